//! The host's folders, as the menu browses them.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Result, ensure};
use msx1_machine::Bios;
use msx1_machine::media::FileKind;
use msx1_player::{FolderEntry, Library, Opened};

use crate::files::in_use;
use crate::host_files::HostFiles;
use crate::machine_options::tapes_and_disks;

pub struct HostLibrary {
    /// The file of --battery, which is written for as long as the first game is played.
    pub battery: Option<PathBuf>,
}

impl HostLibrary {
    fn read(&self, path: &Path, bios: &Bios) -> Result<Opened> {
        let (opened, files) = in_use::for_the_menu(|| match path.is_dir() {
            true => tapes_and_disks::open_folder(path, bios).map(|disk| Opened::Media(vec![disk])),
            false => Opened::from_path(&HostFiles::ANY_MEDIUM, path, bios)
                .or_else(|error| error.into_opened(path))
                .map_err(anyhow::Error::msg),
        });
        let opened = opened?;
        let is_battery = |file: &PathBuf| {
            self.battery.iter().any(|it| same_file::is_same_file(it, file).unwrap_or(false))
        };
        ensure!(!files.iter().any(is_battery), "{}: --battery is writing to it", path.display());
        // A state, a replay or the settings file is refused, and is still ours to write.
        let is_ours = |kind| matches!(kind, FileKind::State | FileKind::Replay | FileKind::Text);
        if !matches!(&opened, Opened::Cartridge(image) if is_ours(image.kind())) {
            in_use::protect(files);
        }
        Ok(opened)
    }
}

impl Library for HostLibrary {
    fn places(&self) -> Vec<PathBuf> {
        let drives = ('C'..='Z').filter(|_| cfg!(windows)).map(|it| format!("{it}:\\").into());
        let places = env::current_dir().into_iter().chain(env::home_dir()).chain(drives);
        places.filter(|place: &PathBuf| place.is_dir()).collect()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        fs::read_dir(folder)?.map(|found| found.map(|found| entry(&found))).collect()
    }

    fn open(&self, path: &Path, bios: &Bios) -> Result<Opened, String> {
        self.read(path, bios).map_err(|error| format!("{error:#}"))
    }
}

/// Only a link costs a call to the system, so that a large folder is listed quickly.
fn entry(found: &DirEntry) -> FolderEntry {
    let followed = |kind: fs::FileType| match kind.is_symlink() {
        true => found.path().metadata().map(|target| target.file_type()),
        false => Ok(kind),
    };
    let name = found.file_name();
    match found.file_type().and_then(followed) {
        Ok(kind) if kind.is_dir() => FolderEntry::Folder(name),
        Ok(kind) if kind.is_file() => FolderEntry::File(name),
        Ok(_) => FolderEntry::Unusable(name, "This is a pipe or a device, and no file.".into()),
        Err(error) => FolderEntry::Unusable(name, format!("This link leads nowhere: {error}")),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::symlink;

    use msx1_machine::Standard;
    use msx1_player::storage::Storage;

    use super::*;
    use crate::storage::FileStorage;

    fn open(path: &Path) -> Result<Opened, String> {
        HostLibrary { battery: None }.open(path, &Bios::builtin(Standard::Ntsc))
    }

    #[test]
    fn pipes_and_links_in_loops_are_listed_and_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        nix::unistd::mkfifo(&path("pipe.cas"), nix::sys::stat::Mode::S_IRWXU).unwrap();
        // With a writer that says nothing, reading it would never end.
        let _writer = fs::File::options().read(true).write(true).open(path("pipe.cas")).unwrap();
        symlink("loop.rom", path("loop.rom")).unwrap();
        fs::write(path("list.m3u"), "pipe.cas\n").unwrap();
        let entries = HostLibrary { battery: None }.list(folder.path()).unwrap();
        assert_eq!(entries.iter().filter(|it| matches!(it, FolderEntry::Unusable(..))).count(), 2);
        for (name, cause) in [("pipe.cas", "a pipe"), ("list.m3u", "a pipe"), ("loop.rom", "link")]
        {
            let refusal = open(&path(name)).err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    #[test]
    fn a_file_that_has_been_opened_is_replaced_by_no_output() {
        let folder = tempfile::tempdir().unwrap();
        let [game, link] = ["game.rom", "link.gif"].map(|name| folder.path().join(name));
        let write = |path: &Path, bytes: &[u8]| {
            FileStorage.write(path, &mut |file: &mut dyn Write| file.write_all(bytes))
        };
        write(&game, msx1_roms::TUMBLE).unwrap();
        symlink(&game, &link).unwrap();
        assert!(open(&game).is_ok());
        assert!(write(&link, b"GIF").is_err() && crate::output::write(&game, b"disk").is_err());
        assert!(fs::read(&game).unwrap() == msx1_roms::TUMBLE);
    }
}
