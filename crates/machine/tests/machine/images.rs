//! Archives, and files that are no cartridges.

use std::io::{Cursor, Write};

use flate2::{Compression, GzBuilder};
use msx1_machine::image::{Image, ImageError, Kind, MAX_ENTRIES, Medium};
use msx1_machine::slots::MAX_IMAGE_SIZE;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use zip::write::SimpleFileOptions;

fn rom(mark: u8) -> Vec<u8> {
    padded(&[b'A', b'B', 0x10, 0x40, 0, 0, 0, 0, 0, 0, mark], 0x2000)
}

fn padded(start: &[u8], size: usize) -> Vec<u8> {
    [start, &vec![0; size - start.len()]].concat()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzBuilder::new().filename("inner.rom").write(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn unpack(file: &[u8], pick: Option<&str>) -> Result<Vec<u8>, ImageError> {
    Ok(Image::new("file", file.into()).unpack(Kind::Cartridge, pick)?.bytes)
}

#[test]
fn the_cartridge_is_found_among_what_comes_with_it() {
    for name in ["Game/GAME.ROM", "game.bin", "Игра/ゲーム", "dos\\game.mx1"] {
        let file = zipped(&[
            ("Game/", b""),
            ("ABOUT", b"ABOUT THIS GAME\r\nIt is good.\r\n"),
            ("readme.txt", &rom(2)),
            ("cover.xyz", b"\0\x01"),
            ("game.dsk", b"\xEB\xFE"),
            ("__MACOSX/Game/._GAME.ROM", b"\0\x05\x16\x07"),
            ("._game.rom", b"\0\x05\x16\x07"),
            (".DS_Store", b"\0\0\0\x01Bud1"),
            (name, &rom(1)),
        ]);
        assert_eq!(unpack(&file, None), Ok(rom(1)), "{name}");
    }
    let documents = zipped(&[("README", b"Hello"), ("a.png", b"\0")]);
    assert_eq!(unpack(&documents, None), Err(ImageError::Nothing));
    assert_eq!(unpack(&zipped(&[]), None), Err(ImageError::Nothing));
}

#[test]
fn one_of_several_has_to_be_picked() {
    let file = zipped(&[("set/Zap.rom", &rom(2)), ("set/Ace.rom", &rom(1)), ("a.txt", b"Hi")]);
    let names = vec!["set/Ace.rom".to_string(), "set/Zap.rom".into()];
    assert_eq!(unpack(&file, None), Err(ImageError::Several(names.clone())));
    for pick in ["set/Zap.rom", "SET\\zap.ROM", "zap.rom", "2", "za"] {
        assert_eq!(unpack(&file, Some(pick)), Ok(rom(2)), "{pick}");
    }
    assert_eq!(unpack(&file, Some("rom")), Err(ImageError::Several(names.clone())));
    assert_eq!(unpack(&file, Some("3")), Err(ImageError::NoSuchFile(names)));
    assert_eq!(unpack(&rom(1), Some("1")), Err(ImageError::NotAnArchive));
}

#[test]
fn each_kind_finds_its_own() {
    let bios = padded(b"\xF3\xC3\0\0\0\0\x98\x98", 0x8000);
    let file = zipped(&[("main.rom", &bios), ("game.rom", &rom(1)), ("fix.ips", b"PATCHEOF")]);
    let kinds = [(Kind::Bios, "main.rom"), (Kind::Cartridge, "game.rom"), (Kind::Patch, "fix.ips")];
    for (kind, name) in kinds {
        let image = Image::new("some/all.zip", file.clone()).unpack(kind, None).unwrap();
        assert_eq!(image.names, ["all.zip", name]);
    }
}

#[test]
fn gzip_may_be_joined_padded_and_nested() {
    let image = rom(1);
    let joined = [gzipped(&image[..99]), gzipped(&image[99..]), vec![0; 50]].concat();
    assert_eq!(unpack(&joined, None), Ok(image.clone()));
    let nested = gzipped(&zipped(&[("game.rom.gz", &gzipped(&image))]));
    assert_eq!(unpack(&nested, None), Ok(image));
    assert_eq!(unpack(&gzipped(&nested), None), Err(ImageError::Nested));
}

#[test]
fn what_passes_a_limit_is_refused() {
    let bomb = gzipped(&vec![0; 1 << 20]).repeat((MAX_IMAGE_SIZE >> 20) + 1);
    assert_eq!(unpack(&bomb, None), Err(ImageError::TooLarge));

    let mut file = zipped(&[("game.rom", &rom(1))]);
    let size = file.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    file[size..size + 4].copy_from_slice(&(MAX_IMAGE_SIZE as u32 + 1).to_le_bytes());
    assert_eq!(unpack(&file, None), Err(ImageError::TooLarge));
    file[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
    assert!(matches!(unpack(&file, None), Err(ImageError::Damaged(_))), "it understates its size");

    file.extend(b"PK\x01\x02".repeat(MAX_ENTRIES));
    assert_eq!(unpack(&file, None), Err(ImageError::Crowded));
}

#[test]
fn other_media_are_told_from_cartridges() {
    let cases = [
        ("x", padded(b"\xEB\xFE\x90MSX_DOS \0\x02", 327_680), Some(Medium::Disk)),
        ("x", vec![0; 737_280], Some(Medium::Disk)),
        ("X.DSK", vec![0; 5000], Some(Medium::Disk)),
        ("x", b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74\xD0".into(), Some(Medium::Tape)),
        ("x", b"ZXTape!\x1A\x01\x15".into(), Some(Medium::Tape)),
        ("x", b"RIFF\0\0\0\0WAVEfmt ".into(), Some(Medium::Recording)),
        ("x.bas", b"\xFF\x09\x80".into(), Some(Medium::BasicFile)),
        ("x", b"\x20\x00-lh5-".into(), Some(Medium::Archive("LHA"))),
        ("x", b"PATCHEOF".into(), Some(Medium::Patch)),
        ("misnamed.dsk", rom(1), None),
        ("converted disk", padded(&rom(1), 737_280), None),
    ];
    for (name, bytes, medium) in cases {
        assert_eq!(Image::new(name, bytes).other_medium(), medium, "{name}");
    }
}

#[test]
fn an_msx2_is_suspected_from_the_name_or_the_code() {
    let suspects = |name, code: &[u8]| {
        Image::new(name, [&rom(1), code, &[0; 8]].concat()).sign_of_msx2().is_some()
    };
    assert!(suspects("game.MX2", b"") && suspects("Game (MSX2).rom", b""));
    assert!(suspects("game.rom", b"\x3E\x05\xCD\x5F\x00"), "SCREEN 5");
    assert!(!suspects("game.rom", b"\x3E\x02\xCD\x5F\x00"), "SCREEN 2");
    assert!(!suspects("msx2/game.rom", b"") && !suspects("Game (MSX1, MSX2).rom", b""));
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn an_archive_gives_its_image_or_an_error(
        tail in vec(any::<u8>(), 0..300),
        is_zip: bool,
        (place, byte, cuts) in any::<(prop::sample::Index, u8, bool)>(),
    ) {
        let image = [&rom(1)[..16], &tail].concat();
        let mut file = if is_zip { zipped(&[("game.rom", &image)]) } else { gzipped(&image) };
        prop_assert_eq!(unpack(&file, None), Ok(image.clone()));

        // Past the first bytes, without which it is no archive.
        let place = 4 + place.index(file.len() - 4);
        if cuts { file.truncate(place) } else { file[place] = byte }
        if let Ok(unpacked) = unpack(&file, None) {
            prop_assert_eq!(unpacked, image);
        }
    }
}
