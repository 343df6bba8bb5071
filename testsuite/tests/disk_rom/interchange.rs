//! Disks that pass between this ROM and mtools.

use std::fs;

use msx1_machine::fdc::{Disk, Geometry};
use tempfile::TempDir;

use crate::{common::disk::mtools, rig::*};

#[test]
fn a_disk_from_mtools_is_read_and_changed_and_goes_back() {
    for (kilobytes, geometry) in [("720", (80, 2, 9)), ("360", (40, 2, 9)), ("160", (40, 1, 8))] {
        let folder = TempDir::new().unwrap();
        let (path, bytes) = (folder.path().join("disk.dsk"), pattern(30_001));
        fs::write(folder.path().join("data"), &bytes).unwrap();
        fs::write(folder.path().join("batch"), "del small\r\ncopy data.bin copy.bin\r\n").unwrap();
        mtools(&folder, "mformat", &["-C", "-f", kilobytes, "-v", "LABEL", "::"]);
        for (from, to) in [("batch", "::small"), ("data", "::data.bin"), ("batch", "::A long name")]
        {
            mtools(&folder, "mcopy", &[from, to]);
        }
        mtools(&folder, "mcopy", &["batch", "::autoexec.bat"]);

        let geometry = Geometry::new(geometry.0, geometry.1, geometry.2);
        let disk = Disk::new(fs::read(&path).unwrap().into(), geometry).unwrap();
        fs::write(&path, Rig::start(config(vec![disk])).image(0)).unwrap();
        assert_same(&mtools(&folder, "mtype", &["::COPY.BIN"]), &bytes);
        let names = String::from_utf8(mtools(&folder, "mdir", &["-b"])).unwrap();
        assert_eq!(names, "::/COPY.BIN\n::/data.bin\n::/A long name\n::/autoexec.bat\n");
    }
}

#[test]
fn a_disk_that_is_formatted_here_works_in_mtools_and_boots() {
    for (sides, free) in [(1, "362 496"), (2, "730 112")] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("disk.dsk");
        let as_disk =
            |image: Vec<u8>| Disk::new(image.into(), Geometry::new(80, sides, 9)).unwrap();
        let old = as_disk(pattern(usize::from(sides) * 368_640));
        let mut rig = Rig::shell(config(vec![disk(image_of(&[])), old]));
        rig.type_text(&format!("FORMAT\rb{sides} "));
        assert!(rig.waits_within(10_000));
        rig.assert_shows("Format complete");
        assert!(rig.image(1)[DATA..].iter().all(|&byte| byte == 0xE5));
        fs::write(&path, rig.image(1)).unwrap();
        let listing = String::from_utf8(mtools(&folder, "mdir", &[])).unwrap();
        assert!(listing.contains(&format!("{free} bytes free")), "{listing}");

        Rig::start(config(vec![as_disk(rig.image(1))])).assert_shows("Disk BASIC");
        fs::write(folder.path().join("MSXDOS.SYS"), [0x76]).unwrap();
        mtools(&folder, "mcopy", &["MSXDOS.SYS", "::"]);
        Rig::start(config(vec![as_disk(fs::read(&path).unwrap())])).assert_shows("A>");
    }
}
