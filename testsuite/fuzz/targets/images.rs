//! A line with the file's name and a pick, then the file: unpacked, examined and inserted.

#![no_main]

use msx1_machine::Bios;
use msx1_machine::image::{Image, Kind};
use msx1_machine::slots::{Cartridge, MAX_IMAGE_SIZE, Mapper};
use msx1_player::setup::{CartridgeChoices, LoadedCartridge};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(2, |&byte| byte == b'\n');
    let line = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let (name, pick) = line.split_once('/').map_or((&*line, None), |(a, b)| (a, Some(b)));
    let file = Image::new(name, parts.next().unwrap_or_default().into());
    let _ = msx1_machine::media::retroarch::unwrap_state(&file.bytes);
    let kind = [Kind::Cartridge, Kind::Bios, Kind::Patch][name.len() % 3];
    let Ok(image) = file.unpack(kind, pick) else { return };
    assert!(image.bytes.len() <= MAX_IMAGE_SIZE);
    let _ = (image.other_medium().map(|medium| medium.to_string()), image.sign_of_msx2());
    let _ = Bios::new(image.bytes.clone(), None).map(|bios| bios.standard());

    let tag = image.names.iter().find_map(|name| Mapper::from_file_name(name));
    // Short inputs are also stretched to the sizes at which mappers are detected.
    let stretched: Vec<u8> =
        image.bytes.iter().copied().cycle().take(name.len() % 16 * 0x2001).collect();
    for bytes in [image.bytes, stretched] {
        // Trials run the cartridge, which is slow, so only some inputs get them.
        if name.starts_with('t') {
            let image = msx1_machine::media::Image::new(name, bytes.clone());
            let _ = LoadedCartridge::new(image, &CartridgeChoices::default(), None);
        }
        let Ok(cartridge) = Cartridge::new(bytes, tag) else { continue };
        let _ =
            (cartridge.reason().to_string(), cartridge.address_range(), cartridge.needs_basic());
        msx1_fuzz::machine_with(cartridge);
    }
});
