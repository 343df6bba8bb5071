//! Reading another emulator's screenshots of the picture tests.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use msx1_testsuite::pictures::{self, Scene, Screenshot};

use crate::files;

/// Each scene that has a `NAME.png` in `folder`, in any case, with that picture.
pub fn read(folder: &Path) -> Result<Vec<(Scene, Screenshot)>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    let mut found = Vec::new();
    for scene in pictures::scenes() {
        let name = format!("{}.png", scene.name);
        let has_name =
            |path: &&_| Path::file_name(path).is_some_and(|it| it.eq_ignore_ascii_case(&name));
        let Some(path) = paths.iter().map(AsRef::as_ref).find(has_name) else { continue };
        let picture = msx1_debugger::pictures::read(&files::read(path, "a PNG file")?);
        let (size, pixels) = picture.with_context(|| path.display().to_string())?;
        let too_small =
            || format!("{}: a screenshot has at least 256 x 192 pixels", path.display());
        found.push((scene, Screenshot::new(size, pixels).with_context(too_small)?));
    }
    ensure!(
        !found.is_empty(),
        "{}: no file has a scene's name, such as graphics-1.png; --export writes the list",
        folder.display()
    );
    Ok(found)
}
