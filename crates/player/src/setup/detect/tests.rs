//! Small programs on boards that their code does not give away.

use msx1_machine::slots::Mapper::{self, Ascii8, Ascii16, Konami, KonamiScc, Mirrored};
use msx1_machine::slots::{CartridgeError, Reason};

use super::{Detection, KnownCartridge};

const KB: usize = 1024;
/// `JR $`
const STOP: &[u8] = &[0x18, 0xFE];
/// `LD A,C`, `LD H,0x80` and `CALL ENASLT`, which put the cartridge in page 2 as well.
const SELECT_PAGE_2: &[u8] = &[0x79, 0x26, 0x80, 0xCD, 0x24, 0x00];

fn with_address(opcode: u8, address: u16) -> Vec<u8> {
    [&[opcode], &address.to_le_bytes()[..]].concat()
}

/// A write through HL, which no scan of the code can see.
fn poke(address: u16, value: u8) -> Vec<u8> {
    [with_address(0x21, address), vec![0x36, value]].concat()
}

/// A write with `LD (nn),A`.
fn store(address: u16, value: u8) -> Vec<u8> {
    [vec![0x3E, value], with_address(0x32, address)].concat()
}

fn read(address: u16) -> Vec<u8> {
    with_address(0x3A, address)
}

fn out(port: u8, value: u8) -> Vec<u8> {
    vec![0x3E, value, 0xD3, port]
}

fn set_vdp(register: u8, value: u8) -> Vec<u8> {
    [out(0x99, value), out(0x99, 0x80 | register)].concat()
}

/// An image of 0xFF that runs `code`, and in which each later 8 KB starts and ends with its number.
fn image(kilobytes: usize, code: &[Vec<u8>]) -> Vec<u8> {
    let mut image = vec![0xFF; kilobytes * KB];
    for (number, block) in image.chunks_mut(8 * KB).enumerate() {
        (block[0], block[8 * KB - 1]) = (number as u8, number as u8);
    }
    let start = [b"AB\x10\x40", &[0; 12][..], SELECT_PAGE_2, &code.concat(), STOP].concat();
    image[..start.len()].copy_from_slice(&start);
    image
}

/// The image as it is, and as overdumps of 256 KB.
fn dumps(image: Vec<u8>) -> [Vec<u8>; 4] {
    let padded = |filler| [image.clone(), vec![filler; 256 * KB - image.len()]].concat();
    [image.repeat(256 * KB / image.len()), padded(0x00), padded(0xFF), image]
}

fn detected(image: &[u8]) -> (Mapper, bool) {
    let cartridge = Detection::of_image(&image.to_vec().into()).unwrap().cartridge;
    (cartridge.mapper(), cartridge.is_guess())
}

#[test]
fn switches_through_hl_show_the_mapper() {
    let cases = [
        (Ascii8, vec![poke(0x7000, 5), poke(0x7800, 2), read(0x9FFF), read(0xBFFF)]),
        (Ascii8, vec![poke(0x6800, 3), read(0x6000)]),
        (Ascii16, vec![poke(0x7000, 2), read(0xBFFF)]),
        (Ascii16, vec![poke(0x77FF, 3), read(0x8000)]),
        (Konami, vec![poke(0x8000, 5), poke(0xA000, 6), read(0x8000), read(0xA000)]),
        (Konami, vec![poke(0x6000, 4), read(0x7FFF)]),
        (KonamiScc, vec![poke(0x9000, 5), poke(0xB000, 6), read(0x8000), read(0xA000)]),
        (KonamiScc, vec![poke(0x7000, 4), read(0x6000)]),
    ];
    for (mapper, code) in cases {
        for dump in [64, 128].into_iter().flat_map(|size| dumps(image(size, &code))) {
            assert_eq!(detected(&dump), (mapper, false), "{code:02X?} in {} bytes", dump.len());
        }
    }
}

#[test]
fn one_store_makes_64_kb_banked() {
    let code = [store(0x7000, 2), read(0x8000)];
    let mut with_blank_end = image(64, &code);
    with_blank_end[48 * KB..].fill(0xFF);
    let mut with_two_headers = image(64, &code);
    with_two_headers.copy_within(..KB, 16 * KB);
    for dump in [image(64, &code), with_blank_end, with_two_headers].into_iter().flat_map(dumps) {
        // ASCII8 would do the same so far, so it stays a guess.
        assert_eq!(detected(&dump), (Ascii16, true), "{} bytes", dump.len());
    }
}

#[test]
fn code_in_a_bank_tells_the_size_of_banks() {
    for (mapper, bank_size) in [(Ascii8, 8 * KB), (Ascii16, 16 * KB)] {
        let mut image = image(128, &[poke(0x7000, 3), with_address(0xC3, 0x8100)]);
        image[3 * bank_size + 0x100..][..2].copy_from_slice(STOP);
        assert_eq!(detected(&image), (mapper, false));
    }
}

#[test]
fn a_switch_after_a_key_press_is_seen() {
    const CHGET: u16 = 0x009F;
    let code = [with_address(0xCD, CHGET), poke(0xA000, 9), read(0xA000)];
    assert_eq!(detected(&image(128, &code)), (Konami, false));
}

#[test]
fn writes_to_a_rom_without_banks_give_it_none() {
    let cases = [
        vec![],
        // A search for RAM, one for an SCC, and a write that would spoil a copy in RAM.
        vec![poke(0x8000, 0xFD), read(0x8000), poke(0x8000, 2), read(0x8000)],
        vec![poke(0x9000, 0x3F), poke(0x9800, 1), read(0x9800)],
        vec![store(0x4000, 0), store(0x5123, 0xC9), read(0x8000)],
    ];
    for code in cases {
        for dump in dumps(image(32, &code)) {
            assert_eq!(detected(&dump).0, Mirrored, "{code:02X?} in {} bytes", dump.len());
        }
    }
}

#[test]
fn a_small_image_gets_banks_if_it_crashes_without() {
    let mut image = image(32, &[store(0x8000, 3), read(0x8000), with_address(0xC3, 0x8100)]);
    image[24 * KB + 0x100..][..2].copy_from_slice(STOP);
    assert_eq!(detected(&image), (Konami, false));
}

#[test]
fn a_clear_vote_needs_no_trials_unless_the_program_crashes() {
    let unused = [0x5000, 0x9000, 0xB000].map(|address| store(address, 0)).concat();
    let mut image = image(128, &[poke(0x7800, 7), read(0xA000)]);
    image[KB..][..unused.len()].copy_from_slice(&unused);
    let detection = Detection::of_image(&image.clone().into()).unwrap();
    assert_eq!((detection.cartridge.mapper(), detection.trials.len()), (KonamiScc, 0));

    let jump = image.windows(2).position(|code| code == STOP).unwrap();
    image[jump..][..3].copy_from_slice(&with_address(0xC3, 0xA100));
    image[56 * KB + 0x100..][..2].copy_from_slice(STOP);
    assert_eq!(detected(&image), (Ascii8, false));
}

#[test]
fn a_program_that_writes_past_its_banks_gets_sram() {
    let save = |select| [poke(0x7000, select), poke(0x8010, 0x42), read(0x8010)].concat();
    let ascii8 = [poke(0x7800, 1), read(0xA000)].concat();
    let cases = [
        (Mapper::Ascii8Sram8, [ascii8.clone(), save(0x10)]),
        (Mapper::Wizardry, [ascii8, save(0x80)]),
        (Mapper::Ascii16Sram8, [[poke(0x7000, 1), read(0xBFFF)].concat(), save(0x10)]),
    ];
    for (mapper, code) in cases {
        assert_eq!(detected(&image(128, &code)), (mapper, false));
    }
}

#[test]
fn a_rare_board_is_found_when_no_common_one_will_do() {
    let mut generic16 = image(128, &[poke(0x8000, 5), with_address(0xC3, 0x8100)]);
    generic16[5 * 16 * KB + 0x100..][..2].copy_from_slice(STOP);
    assert_eq!(detected(&generic16), (Mapper::Generic16, false));

    // R-Type starts in its last bank.
    let mut r_type = image(384, &[poke(0x7000, 2), read(0x8000)]);
    r_type.rotate_left(16 * KB);
    assert_eq!(detected(&r_type).0, Mapper::RType);
    assert_eq!(
        Detection::of_image(&vec![0; 384 * KB].into()).err(),
        Some(CartridgeError::NoHeader)
    );
}

#[test]
fn the_trials_say_what_was_seen() {
    let image = image(64, &[poke(0x7000, 5), poke(0x7800, 2), read(0x9FFF), read(0xBFFF)]);
    let Detection { cartridge, trials, .. } = Detection::of_image(&image.clone().into()).unwrap();
    let told = |mapper| trials.iter().find(|it| it.mapper() == mapper).unwrap().to_string();
    assert_eq!((cartridge.reason(), trials[0].mapper()), (Reason::Trial, Ascii8));
    assert_eq!(
        told(Ascii8),
        "switched through 0x7000 0x7800, used its banks at 0x8000 0xA000, kept running"
    );
    assert_eq!(
        told(Ascii16),
        "switched through 0x7000, selected a bank past the end, wrote in vain to 0x7800, kept running"
    );
    assert_eq!(Detection::of_image(&image.clone().into()).unwrap().trials, trials);
}

#[test]
fn only_a_program_that_drives_a_v9938_needs_an_msx2() {
    let screen = |mode| [vec![0x3E, mode], with_address(0xCD, 0x005F)].concat();
    // LD A,(0x002D), OR A, and JR Z over the next five bytes.
    let if_msx2 = [read(0x002D), vec![0xB7, 0x28, 5]].concat();
    let command = [set_vdp(17, 45), out(0x9B, 0), out(0x9B, 0xC0)];
    let cases = [
        (true, vec![screen(5)]),
        (true, vec![set_vdp(9, 0x80), set_vdp(0, 0x06)]),
        (true, vec![set_vdp(36, 0), set_vdp(46, 0x80)]),
        (true, command.into()),
        (false, vec![screen(2)]),
        (false, vec![if_msx2, screen(8)]),
        (false, vec![set_vdp(16, 0), out(0x9A, 0x77), set_vdp(14, 0), set_vdp(0, 0x02)]),
        (false, vec![set_vdp(15, 1), set_vdp(46, 0), set_vdp(15, 0)]),
    ];
    for (needs_msx2, code) in cases {
        let sign = Detection::of_image(&image(16, &code).into()).unwrap().msx2_sign;
        assert_eq!(sign.is_some(), needs_msx2, "{code:02X?}");
    }
}

#[test]
fn a_known_board_is_taken_and_outlasts_a_patch_that_fits_it() {
    let listed = |line| KnownCartridge::parse(line).unwrap();
    let chosen = |detection: Option<Detection>| {
        detection.map(|it| (it.cartridge.mapper(), it.cartridge.reason()))
    };
    let (sram, konami) = (listed("0\t1\tascii8-sram8\tA"), listed("0\t1\tkonami\tB"));
    let game = image(128, &[store(0x6800, 1), store(0x7000, 2), store(0x7800, 3), read(0xA000)]);
    assert_eq!(
        chosen(Detection::of_known(&game.clone().into(), sram)),
        Some((Mapper::Ascii8Sram8, Reason::Known))
    );
    assert_eq!(chosen(Detection::of_known(&game.clone().into(), listed("0\t1\tfmpac\tC"))), None);
    assert_eq!(
        chosen(Detection::of_patched(&game.clone().into(), sram)),
        Some((Mapper::Ascii8Sram8, Reason::KnownOriginal))
    );

    let code =
        [store(0x5000, 0), store(0x7000, 4), store(0x9000, 5), store(0xB000, 6), read(0x8000)];
    let with_scc = image(128, &code);
    assert_eq!(
        chosen(Detection::of_patched(&with_scc.clone().into(), konami)),
        Some((KonamiScc, Reason::Trial))
    );

    let basic = [&b"AB\0\0\0\0\0\0\x10\x80"[..], &[0; 0x1FF6]].concat();
    let plain = Some((Mapper::Plain, Reason::BasicProgram));
    assert_eq!(
        chosen(Detection::of_known(&basic.clone().into(), listed("0\t1\tmirrored\tD"))),
        plain
    );
}
