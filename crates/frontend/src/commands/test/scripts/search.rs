//! Finding the scripts.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The files that are named and the scripts in the folders, each once, in a fixed order.
pub fn scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut scripts = Vec::new();
    for path in paths {
        let name = path.display();
        ensure!(
            path.exists(),
            "{name}: no such file; expected a script, a folder, or a suite from `msx1 test --help`"
        );
        let before = scripts.len();
        if path.is_dir() {
            search(path, &mut BTreeSet::new(), &mut scripts)?;
        } else {
            scripts.push(path.clone());
        }
        ensure!(
            scripts.len() > before,
            "{name}: there is no .msxtest file in this folder or below"
        );
    }
    let mut seen = BTreeSet::new();
    scripts.retain(|path| seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.clone())));
    Ok(scripts)
}

/// Links are followed, and `visited` ends their loops. Hidden files and folders are passed over.
fn search(folder: &Path, visited: &mut BTreeSet<PathBuf>, found: &mut Vec<PathBuf>) -> Result<()> {
    let cannot_read = || format!("cannot search {}", folder.display());
    if !visited.insert(fs::canonicalize(folder).with_context(cannot_read)?) {
        return Ok(());
    }
    let names: io::Result<BTreeSet<_>> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    for name in names.with_context(cannot_read)? {
        let path = folder.join(&name);
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        } else if path.is_dir() {
            search(&path, visited, found)?;
        } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("msxtest")) {
            found.push(path);
        }
    }
    Ok(())
}
