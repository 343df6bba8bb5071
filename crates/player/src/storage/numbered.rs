//! Numbered names that never replace an existing file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Storage;
use crate::error::{About, Result};

/// Keeps a name within the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 200;

/// Claims the first free `STEM-NNNN.EXTENSION` in `folder` and has `write` fill it.
pub fn create(
    storage: &dyn Storage,
    folder: &Path,
    (stem, extension): (&str, &str),
    write: impl FnOnce(&Path) -> Result,
) -> Result<PathBuf> {
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].replace(std::path::is_separator, "_");
    let mut number = 0_u64;
    let path = loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number:04}.{extension}"));
        // Creating is the test, so that two programs cannot claim the same name.
        match storage.create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claim => claim.about(format_args!("cannot create {}", path.display()))?,
        };
        break path;
    };
    write(&path).inspect_err(|_| drop(storage.remove(&path)))?;
    Ok(path)
}

/// As [`create`], in the folder and with the stem of another file.
pub fn create_beside(
    storage: &dyn Storage,
    other: &Path,
    extension: &str,
    write: impl FnOnce(&Path) -> Result,
) -> Result<PathBuf> {
    let stem = other.file_stem().unwrap_or_default().to_string_lossy();
    create(storage, &other.with_file_name(""), (&stem, extension), write)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;
    use crate::storage::MemoryStorage;

    #[test]
    fn existing_files_are_kept_and_a_failure_leaves_nothing() {
        let (storage, folder): (&dyn Storage, _) = (&MemoryStorage::default(), Path::new("here"));
        storage.save(&folder.join("a_b-0001.png"), b"old").unwrap();
        create(storage, folder, ("a/b", "png"), |_| Err(Error::new("disk full"))).unwrap_err();
        let path = create(storage, folder, ("a/b", "png"), |path| storage.save(path, b"new"));
        assert_eq!(path, Ok(folder.join("a_b-0002.png")));
        assert_eq!(storage.read(&folder.join("a_b-0001.png")).unwrap(), b"old");
    }
}
