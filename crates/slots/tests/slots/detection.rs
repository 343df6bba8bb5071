//! Choosing a mapper, and refusing what is no cartridge.

use msx1_slots::{
    Cartridge, CartridgeError as Error, MAX_IMAGE_SIZE,
    Mapper::{self, Ascii8, Ascii16, Konami, KonamiScc, Mirrored, Plain},
    Reason,
};

use crate::{KB, image, inserted, put, view};

/// An image of `size` bytes whose code has an `LD (nn),A` for each target.
fn storing(size: usize, targets: &[u16]) -> Vec<u8> {
    let mut rom = image(size, &[(0, 0x4100)]);
    for (index, target) in targets.iter().enumerate() {
        let [low, high] = target.to_le_bytes();
        put(&mut rom, 0x100 + 3 * index, &[0x32, low, high]);
    }
    rom
}

fn signed(mut rom: Vec<u8>, offset: usize, signature: &str) -> Vec<u8> {
    put(&mut rom, offset, signature.as_bytes());
    rom
}

fn detected(rom: Vec<u8>) -> (Mapper, Reason) {
    let cartridge = Cartridge::new(rom, None).unwrap();
    (cartridge.mapper(), cartridge.reason())
}

#[test]
fn stores_choose_the_mapper_of_a_large_image() {
    let cases: &[(usize, &[u16], Mapper, usize)] = &[
        (128, &[0x6000, 0x8000, 0xA000], Konami, 3),
        (128, &[0x5000, 0x7000, 0x9000, 0xB000], KonamiScc, 4),
        (128, &[0x6000, 0x6800, 0x7000, 0x7800], Ascii8, 4),
        (128, &[0x7800], Ascii8, 1),
        (128, &[0x6000, 0x7000], Ascii16, 2),
        (128, &[0x6000, 0x7000, 0x6800], Ascii16, 2),
        (128, &[0x6000, 0x77FF], Ascii16, 2),
        (512, &[0x8000, 0xA000, 0x8000, 0x9000, 0xB000], KonamiScc, 2),
        (64, &[0x8000], Konami, 1),
        (4096, &[0x6000, 0x6800, 0x7800], Ascii16, 1),
    ];
    for &(size, targets, mapper, count) in cases {
        let reason =
            if count < 3 { Reason::WeakStores { count } } else { Reason::Stores { count } };
        assert_eq!(detected(storing(size * KB, targets)), (mapper, reason), "{targets:04X?}");
    }
    let blind = Cartridge::new(storing(128 * KB, &[]), None).unwrap();
    assert_eq!((blind.reason(), blind.is_guess()), (Reason::NoEvidence, true));
}

#[test]
fn only_weak_evidence_is_a_guess() {
    let cases: &[(&[u16], bool)] = &[
        (&[0x6000, 0x7000, 0x7000], false),
        (&[0x6000, 0x6800, 0x7000, 0x7800, 0x8000], false),
        (&[0x7000, 0x7000, 0x7000], true),
        (&[0x6000, 0x6000, 0x6000], true),
        (&[0x6000, 0x7000, 0x7000, 0x6800], true),
        (&[0x8000, 0xA000, 0x8000, 0x9000, 0xB000], true),
    ];
    for &(targets, is_guess) in cases {
        let cartridge = Cartridge::new(storing(128 * KB, targets), None).unwrap();
        assert_eq!(cartridge.is_guess(), is_guess, "{targets:04X?}");
    }
}

#[test]
fn an_overdump_works_like_the_clean_image() {
    let shapes = [(8, 0, 0x4010), (16, 0, 0x8010), (32, 0, 0x4010), (64, 0x4000, 0x4010)];
    for (size, offset, init) in shapes {
        let clean = image(size * KB, &[(offset, init)]);
        let expected = view(&mut inserted(clean.clone(), None));
        for total in [64, 128, 1024].into_iter().filter(|&total| total > size) {
            let padded = |filler| [clean.clone(), vec![filler; (total - size) * KB]].concat();
            let repeated = clean.repeat(total / size);
            let with_trailer = [&repeated[..], b"dump"].concat();
            for rom in [repeated, with_trailer, padded(0x00), padded(0xFF)] {
                assert_eq!(detected(rom.clone()), (Mirrored, Reason::Overdump), "{size} {total}");
                assert_eq!(view(&mut inserted(rom, None)), expected, "{size} in {total} KB");
            }
        }
    }
}

#[test]
fn code_that_switches_banks_outranks_padding() {
    let padded = |targets| [storing(32 * KB, targets), vec![0xFF; 96 * KB]].concat();
    assert_eq!(detected(padded(&[0x6000, 0x6800, 0x7800])).0, Ascii8);
    let doubtful = Cartridge::new(padded(&[0x8000]), None).unwrap();
    assert_eq!((doubtful.mapper(), doubtful.is_guess()), (Mirrored, true));
    assert_eq!(detected(storing(256 * KB, &[0x6000, 0x8000, 0xA000]).repeat(2)).0, Konami);
}

#[test]
fn a_tag_in_the_file_name_gives_the_mapper() {
    let cases = [
        ("Game (1987) [a][konamiscc][RC-999].rom", Some(KonamiScc)),
        ("ゲーム [ASCII8SRAM8].ROM", Some(Mapper::Ascii8Sram8)),
        ("[Konami] Game [RType].zip", Some(Mapper::RType)),
        ("Game [SCC+].rom", Some(Mapper::SccPlus)),
        ("[ASCII8]/Game [16KB] [b].rom", None),
        ("Konami] (ASCII8) [ASCII16", None),
    ];
    for (name, mapper) in cases {
        assert_eq!(Mapper::from_file_name(name), mapper, "{name}");
    }
    let tagged = |mapper| {
        let rom = signed(storing(128 * KB, &[]), 0x10, "ROM_ASC8");
        Cartridge::with_reason(rom, mapper, Reason::FileName).unwrap().mapper()
    };
    assert_eq!([tagged(Konami), tagged(Plain)], [Konami, Ascii8]);
}

#[test]
fn small_images_never_get_a_mapper_by_guess() {
    for size in [KB, 8 * KB, 32 * KB, 48 * KB, 48 * KB + 64] {
        let rom = storing(size, &[0x6000, 0x8000, 0xA000]);
        assert_eq!(detected(rom), (Mirrored, Reason::Small), "{size}");
    }
}

#[test]
fn a_header_for_page_1_makes_64_kb_plain() {
    let both = [(0, 0x4010), (0x4000, 0x4010)];
    for (size, headers) in [(64 * KB, &both[1..]), (64 * KB + 16, &both[1..]), (64 * KB, &both)] {
        assert_eq!(detected(image(size, headers)), (Mirrored, Reason::FillsSlot));
        assert_eq!(view(&mut inserted(image(size, headers), None)), "0 8 16 24 32 40 48 56");
    }
}

#[test]
fn a_signature_outranks_size_and_stores() {
    let cases = [
        (128, 0x0010, "ROM_ASC8", Ascii8),
        (32, 0x0010, "ROM_AS16", Ascii16),
        (128, 0x4010, "ROM_KON5", KonamiScc),
        (64, 0x4010, "ROM_NEO8", Mapper::Neo8),
        (64, 0x4010, "ROM_NE16", Mapper::Neo16),
        (64, 0x0010, "ASCII16X", Mapper::Ascii16X),
        (32, 0x0010, "ROM_32P1", Mirrored),
    ];
    for (size, offset, text, mapper) in cases {
        let rom = signed(storing(size * KB, &[0x8000]), offset, text);
        assert_eq!(detected(rom), (mapper, Reason::Signature(text)));
    }
    let rom = signed(image(32 * KB, &[(0, 0x8020)]), 0x10, "ROM_32P1");
    assert_eq!(Cartridge::new(rom, None).unwrap().address_range(), Some(0x4000..=0xBFFF));
}

#[test]
fn a_basic_program_is_not_mirrored() {
    for (init, code, needs_basic) in [(0, 0, true), (0x8010, 0xC9, true), (0x8010, 0xF3, false)] {
        let mut rom = image(16 * KB, &[(0, init)]);
        put(&mut rom, 8, &[0x20, 0x80]);
        rom[0x10] = code;
        let cartridge = Cartridge::new(rom, None).unwrap();
        assert_eq!(cartridge.needs_basic(), needs_basic);
        assert_eq!(cartridge.mapper(), if needs_basic { Plain } else { Mirrored });
        assert_eq!(cartridge.address_range(), Some(0x8000..=0xBFFF));
    }
}

#[test]
fn what_is_no_cartridge_is_refused_with_its_cause() {
    let text = Error::OtherFormat("text");
    let too_large = Error::TooLargeForMapper { mapper: Ascii16, size: 8192 * KB };
    // The last column says whether naming a mapper gets the image accepted.
    let cases = [
        (vec![], Error::Empty, false),
        (vec![0; MAX_IMAGE_SIZE + 1], Error::TooLarge, false),
        (storing(8192 * KB, &[]), too_large, false),
        (b"hello\r\n".to_vec(), text.clone(), false),
        ("ABOUT the café\n".repeat(2000).into(), text.clone(), false),
        (b"AB".to_vec(), text, false),
        (b"\x89PNG\r\n\x1A\n\0\0".to_vec(), Error::OtherFormat("a PNG picture"), false),
        (vec![0x55; 16 * KB], Error::NoHeader, true),
        (image(128 * KB, &[]), Error::NoHeader, true),
        (image(32 * KB, &[(0x2000, 0x4010)]), Error::NoHeader, true),
        (image(48 * KB, &[(0, 0x0010)]), Error::NoHeader, true),
        (image(KB, &[(0, 0x5000)]), Error::Truncated(0x5000), true),
    ];
    for (rom, error, can_be_forced) in cases {
        assert_eq!(Cartridge::new(rom.clone(), Some(Ascii8)).is_ok(), can_be_forced, "{error}");
        assert_eq!(Cartridge::new(rom, None), Err(error));
    }
    assert_eq!(
        Cartridge::new(storing(128 * KB, &[]), Some(Plain)),
        Err(Error::TooLargeForMapper { mapper: Plain, size: 128 * KB })
    );
}

#[test]
fn mapper_names_parse_in_any_spelling() {
    for &mapper in Mapper::ALL {
        assert_eq!(mapper.to_string().parse(), Ok(mapper));
    }
    for (name, mapper) in [(" KonamiSCC ", KonamiScc), ("Konami4", Konami), ("ASCII_16", Ascii16)] {
        assert_eq!(name.parse(), Ok(mapper));
    }
    let message = "sega".parse::<Mapper>().unwrap_err().to_string();
    assert!(message.contains("\"sega\"") && message.contains("konami-scc"), "{message}");
}
