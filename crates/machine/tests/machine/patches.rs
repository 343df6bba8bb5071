//! IPS and BPS patches, put together by hand from the formats' descriptions.

use msx1_machine::patch::{PatchError, apply};
use msx1_machine::slots::MAX_IMAGE_SIZE;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn crc(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

fn number(value: usize) -> Vec<u8> {
    match value >> 7 {
        0 => vec![0x80 | value as u8],
        rest => [vec![value as u8 & 0x7F], number(rest - 1)].concat(),
    }
}

fn action(kind: usize, length: usize) -> Vec<u8> {
    number((length - 1) << 2 | kind)
}

fn bps(source: &[u8], size: usize, actions: &[u8], target: &[u8]) -> Vec<u8> {
    let head = [b"BPS1".into(), number(source.len()), number(size), number(2), b"hi".into()];
    let patch = [&head.concat(), actions, &crc(source), &crc(target)].concat();
    [&patch[..], &crc(&patch)].concat()
}

#[test]
fn ips_writes_fills_extends_and_shortens() {
    let cases: [(&[u8], &[u8]); 5] = [
        (b"PATCH\0\0\x01\0\x02XYEOF", b"aXYd"),
        (b"PATCH\0\0\x02\0\0\0\x03!EOF", b"ab!!!"),
        (b"PATCH\0\0\x06\0\x01ZEOF", b"abcd\0\0Z"),
        (b"PATCHEOF\0\0\x02", b"ab"),
        (b"PATCHEOF\x1A\x1A\x1A\x1A", b"abcd"),
    ];
    for (patch, expected) in cases {
        assert_eq!(apply(patch, b"abcd").as_deref(), Ok(expected));
    }
    assert!(matches!(apply(b"PATCH\0\0\x01\0\x02XY", b"abcd"), Err(PatchError::Damaged(_))));
    assert_eq!(apply(b"UPS1", b"abcd"), Err(PatchError::NotAPatch));
}

#[test]
fn bps_has_four_actions_and_explains_its_checksums() {
    assert_eq!(number(128), [0x00, 0x80]);
    let (source, target) = (b"123456789", b"12xy783xy783xy7");
    let actions = [
        action(0, 2),
        [action(1, 2), b"xy".into()].concat(),
        [action(2, 2), number(6 << 1)].concat(),
        [action(2, 1), number(6 << 1 | 1)].concat(),
        [action(3, 8), number(2 << 1)].concat(),
    ];
    let mut patch = bps(source, target.len(), &actions.concat(), target);
    assert_eq!(apply(&patch, source).unwrap(), target);
    assert_eq!(apply(&patch, b"123456789 and a trailer").unwrap(), target);
    assert_eq!(apply(&patch, target), Err(PatchError::AlreadyApplied));
    let message = apply(&patch, b"another").unwrap_err().to_string();
    assert!(message.contains("9 bytes with CRC-32 cbf43926, and this one has 7"), "{message}");

    let liar = bps(source, target.len(), &actions.concat(), b"something else");
    assert!(apply(&liar, source).unwrap_err().to_string().contains("promises"));
    patch[10] ^= 1;
    assert!(apply(&patch, source).unwrap_err().to_string().contains("its own checksum"));
}

#[test]
fn a_patch_that_writes_too_much_is_refused() {
    assert_eq!(apply(&bps(b"", MAX_IMAGE_SIZE + 1, b"", b""), b""), Err(PatchError::TooLarge));
    let runs = [&b"PATCH"[..], &b"\0\0\0\0\0\xFF\xFF!".repeat(1025), b"EOF"].concat();
    assert_eq!(apply(&runs, b""), Err(PatchError::TooLarge));
}

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_patch_made_from_two_images_gives_the_second(
        source in vec(0..3_u8, 0..400),
        target in vec(0..3_u8, 1..400),
    ) {
        let (mut records, mut actions) = (b"PATCH".to_vec(), Vec::new());
        for (offset, &byte) in target.iter().enumerate() {
            if source.get(offset) == Some(&byte) {
                actions.extend(action(0, 1));
            } else {
                actions.extend([action(1, 1), vec![byte]].concat());
                records.extend([0, (offset >> 8) as u8, offset as u8, 0, 1, byte]);
            }
        }
        records.extend([b'E', b'O', b'F', 0, (target.len() >> 8) as u8, target.len() as u8]);
        prop_assert_eq!(apply(&records, &source), Ok(target.clone()));
        prop_assert_eq!(apply(&bps(&source, target.len(), &actions, &target), &source), Ok(target));
    }

    #[test]
    fn any_actions_give_the_promised_image_or_an_error(actions in vec(0x70..0xA0_u8, 0..12)) {
        let image = [7; 8];
        match apply(&bps(&image, 8, &actions, &image), &image) {
            Ok(patched) => prop_assert_eq!(patched, image),
            Err(error) => prop_assert!(matches!(error, PatchError::Damaged(_))),
        }
    }
}
