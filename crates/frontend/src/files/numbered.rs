//! Numbered names that never replace an existing file.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Keeps a name within the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 200;

/// Claims the first free `STEM-NNNN.EXTENSION` in `folder` and has `write` fill it.
pub fn create(
    folder: &Path,
    stem: &str,
    extension: &str,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].replace(std::path::is_separator, "_");
    let mut number = 0_u64;
    let path = loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number:04}.{extension}"));
        // Creating is the test, so that two programs cannot claim the same name.
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claim => claim.with_context(|| format!("cannot create {}", path.display()))?,
        };
        break path;
    };
    write(&path).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn existing_files_are_kept_and_a_failure_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("a_b-0001.png"), "old").unwrap();
        create(folder, "a/b", "png", |_| anyhow::bail!("disk full")).unwrap_err();
        let path = create(folder, "a/b", "png", |path| Ok(fs::write(path, "new")?)).unwrap();
        assert_eq!(path, folder.join("a_b-0002.png"));
        assert_eq!(fs::read(folder.join("a_b-0001.png")).unwrap(), b"old");
    }
}
