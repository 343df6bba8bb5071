//! A patch for a fixed image: as it is, and with the checksums that guard a BPS patch mended.

#![no_main]

use msx1_fuzz::checksum;
use msx1_machine::patch;
use msx1_machine::slots::MAX_IMAGE_SIZE;

fn apply(patch: &[u8], image: &[u8]) {
    match patch::apply(patch, image) {
        Ok(patched) => assert!(patched.len() <= MAX_IMAGE_SIZE),
        Err(error) => _ = error.to_string(),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let image: Vec<u8> = (0..100).collect();
    apply(data, &image);
    if data.starts_with(b"BPS1") {
        let mut mended = [data, &checksum(&image), &checksum(&image)].concat();
        mended.extend(checksum(&mended));
        apply(&mended, &image);
    }
});
