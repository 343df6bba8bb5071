//! Disks, a machine with drives for them, and mtools, which shares no code with this project.

use std::{fs, path::Path, process::Command};

use msx1_machine::{
    Config, DiskRom, Floppy, Standard,
    fdc::{Disk, Geometry},
    media::disk::{DiskFile, DiskImage},
};

use super::{computer::Computer, path, session};

/// A 720 KB image whose boot sector only returns.
pub fn image_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files: Vec<_> = files.iter().map(|&(name, bytes)| DiskFile::new(name, bytes)).collect();
    DiskImage::from_files(&files).unwrap().bytes().to_vec()
}

pub fn disk(image: Vec<u8>) -> Disk {
    Disk::new(image.into(), Geometry::new(80, 2, 9)).unwrap()
}

/// The first two disks are in the drives.
pub fn config(disks: Vec<Disk>) -> Config {
    let mut floppy = Floppy::new(disks);
    floppy.rom = DiskRom::new(fs::read(path("../roms/disk/disk.rom")).unwrap()).unwrap();
    floppy.drives = [Some(0), Some(1)];
    let mut config = session::config(Standard::Ntsc);
    config.floppy = Some(floppy);
    config
}

impl Computer {
    pub fn image(&self, disk: usize) -> Vec<u8> {
        self.machine.floppy().unwrap().disks()[disk].image()
    }

    /// The files of a disk, as another reader of FATs finds them.
    pub fn files(&self, disk: usize) -> Vec<(String, Vec<u8>)> {
        let files = DiskImage::read(&self.image(disk)).unwrap().files().unwrap();
        files.into_iter().map(|file| (file.name, file.bytes)).collect()
    }

    #[track_caller]
    pub fn file(&self, disk: usize, name: &str) -> Vec<u8> {
        self.files(disk).into_iter().find(|(found, _)| found == name).expect(name).1
    }
}

/// Runs one of the mtools on `disk.dsk` in `folder`, and returns what it prints.
pub fn mtools(folder: impl AsRef<Path>, tool: &str, arguments: &[&str]) -> Vec<u8> {
    let mut command = Command::new(tool);
    command.current_dir(folder).args(["-i", "disk.dsk"]).args(arguments);
    let output = command.output().expect("this test needs the package mtools");
    assert!(output.status.success(), "{tool}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
