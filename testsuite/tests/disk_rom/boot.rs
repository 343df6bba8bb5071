//! INIT, and what starts after it.

use std::fs;

use msx1_machine::{
    Action, Bios, Config, Standard,
    fdc::{Disk, Geometry},
    slots::SlotId,
};

use crate::{
    common::{cartridge, path},
    rig::*,
};

const HIMEM: u16 = 0xFC4A;
const AUTOEXEC_BAS: (&str, &[u8]) = ("AUTOEXEC.BAS", b"1 PRINT \"from BAS\"\r\n");
const AUTOEXEC_BAT: (&str, &[u8]) = ("AUTOEXEC.BAT", b"ECHO from BAT");
/// Each would stop the machine if it ran.
const SYSTEM_FILES: [(&str, &[u8]); 2] =
    [("MSXDOS.SYS", &[0xF3, 0x76]), ("COMMAND.COM", &[0xF3, 0x76])];

/// Boot code that loads a file to 0x0100 and jumps there, or starts BASIC if there is none.
fn loader(name: &str) -> Vec<u8> {
    #[rustfmt::skip]
    let mut code = vec![
        0xD0,                                           // ret nc
        0x11, 0x60, 0xC0, 0x0E, 0x0F, 0xCD, 0x7D, 0xF3, // open
        0x3C, 0xCA, 0x22, 0x40,                         // inc a; jp z,0x4022
        0x11, 0x00, 0x01, 0x0E, 0x1A, 0xCD, 0x7D, 0xF3, // set the DTA
        0x21, 0x01, 0x00, 0x22, 0x6E, 0xC0,             // records of one byte
        0x11, 0x60, 0xC0, 0x26, 0xB0, 0x0E, 0x27, 0xCD, 0x7D, 0xF3,
        0xCD, 0x6B, 0xF3, 0xC3, 0x00, 0x01,             // RAM in page 1
    ];
    code.resize(0x60 - 0x1E, 0);
    [code, fcb_name(name), vec![0; 25]].concat()
}

fn booting(code: &[u8], files: &[(&str, &[u8])]) -> Config {
    config(vec![disk(with_boot_code(image_of(files), code))])
}

fn start_holding(key: &str, config: Config) -> Rig {
    let mut rig = Rig::power_on(config);
    rig.press(key);
    rig.wait();
    rig
}

#[test]
fn the_files_on_a_disk_decide_what_starts() {
    let [system, shell] = SYSTEM_FILES;
    let usual = loader("MSXDOS.SYS");
    let cases: [(&[u8], &[_], &str); 9] = [
        (&[0xC9], &[("GAME.BAS", &b""[..])], "GAME    .BAS"),
        (&[0xC9], &[AUTOEXEC_BAS, AUTOEXEC_BAT], "from BAS"),
        (&[0xC9], &[AUTOEXEC_BAT], "\nfrom BAT\nA>"),
        (&usual, &[], "Bytes free"),
        (&usual, &[AUTOEXEC_BAS], "from BAS"),
        (&usual, &[AUTOEXEC_BAT], "\nfrom BAT\nA>"),
        (&usual, &[system, shell, AUTOEXEC_BAS], "msx1 DOS 1.0\nA>"),
        (&usual, &[system, shell, AUTOEXEC_BAS, AUTOEXEC_BAT], "\nfrom BAT\nA>"),
        (&usual, &[system, shell, ("AUTOEXEC.BAT", b"COMMAND")], "A>COMMAND\nA>"),
    ];
    for (code, files, text) in cases {
        Rig::start(booting(code, files)).assert_shows(text);
    }
}

#[test]
fn without_a_readable_disk_basic_starts() {
    let unformatted = vec![disk(vec![0xE5; 737_280])];
    for disks in [Vec::new(), unformatted] {
        let rig = Rig::start(config(disks));
        // 28,815 bytes are free without a disk ROM.
        let free = format!("{} Bytes free", 28_815 - (0xF380 - rig.word(HIMEM)));
        assert_eq!(rig.rows(), ["msx1 Disk BASIC 1.0", &free, "Ok"]);
    }
}

#[test]
fn a_sector_that_does_not_begin_with_a_jump_is_not_run() {
    for (first, is_run) in [(0xEB, true), (0xE9, true), (0x00, false), (0xEA, false)] {
        let mut image = with_boot_code(image_of(&[]), &SPIN);
        image[0] = first;
        let mut rig = Rig::power_on(config(vec![disk(image)]));
        assert_eq!(rig.waits_within(300), !is_run, "{first:02X}");
    }
}

#[test]
fn boot_code_is_called_with_the_bios_and_then_with_ram() {
    for config in in_every_layout(&booting(&[0x30, 0xFE, 0x18, 0xFE], &[])) {
        let interface = config.floppy.as_ref().unwrap().slot;
        let mut rig = Rig::power_on(config);
        rig.run_to_spin(0xC01E);
        assert_eq!(rig.machine.peek(7), 0x98, "the BIOS");
        rig.poke(0xC01E, &[0xD0, 0x00]);
        rig.run_to_spin(0xC020);
        let cpu = rig.machine.cpu();
        assert_eq!((cpu.af() >> 8, cpu.de(), cpu.hl()), (0, 0xF368, 0xF323));
        let slots = [0, 0x4000].map(|page| rig.machine.slots().slot_at(page));
        assert_eq!(slots, [rig.machine.config().ram_slot, interface]);
        assert_eq!(rig.ram(0, 8), [0; 8]);
    }
}

#[test]
fn boot_code_loads_a_game_by_name() {
    let game = [&SPIN[..], &pattern(0x9000)].concat();
    for config in in_every_layout(&booting(&loader("GAME.COM"), &[("GAME.COM", &game)])) {
        let mut rig = Rig::power_on(config);
        rig.run_frames(60);
        rig.run_to_spin(0x100);
        assert_same(&rig.bytes(0x100, game.len()), &game);
    }
}

#[test]
fn boot_code_loads_sectors_at_its_first_call() {
    let set_dta = [0x11, 0x00, 0x90, 0x0E, 0x1A, 0xCD, 0x7D, 0xF3];
    let read = [0x11, 100, 0, 0x21, 0, 4, 0x0E, 0x2F, 0xCD, 0x7D, 0xF3, 0xC3, 0x00, 0x90];
    // One side, and no FAT to say so.
    let mut image = pattern(368_640);
    (image[0], image[0x15]) = (0xEB, 0xF8);
    image[100 * 512..][..2].copy_from_slice(&SPIN);
    let image = with_boot_code(image, &[&set_dta[..], &read].concat());
    let disk = Disk::new(image.clone().into(), Geometry::new(80, 1, 9)).unwrap();
    let mut rig = Rig::power_on(config(vec![disk]));
    rig.run_to_spin(0x9000);
    assert_same(&rig.ram(0x9000, 2048), &image[100 * 512..][..2048]);
}

#[test]
fn the_variables_that_programs_read_are_set() {
    let config = in_every_layout(&booting(&[0xC9], &[])).nth(3).unwrap();
    let rig = Rig::start(config);
    assert_eq!(rig.ram(0xF341, 4), [0x8B; 4]);
    assert_eq!([rig.ram(0xF347, 2), rig.ram(0xFB21, 2)], [[2, 0x87]; 2]);
    assert_eq!([rig.ram(0xFFA7, 2), rig.ram(0xFFAC, 2)], [[0xF7, 0x87]; 2]);
    assert_eq!([rig.ram(0xF195, 2), rig.ram(0xF1AA, 2)], [[0, 0xF9], [1, 0xF9]]);
    assert_eq!(rig.ram(0xF24E, 0xB0), [0xC9; 0xB0]);
    assert_eq!(rig.word(0xF33B), 4 * 365 + 1);
    // A National CF-3300 leaves 0xDE77.
    assert!(rig.word(HIMEM) >= 0xE500);
}

#[test]
fn keys_change_the_start() {
    let config = booting(&[0xC9], &[AUTOEXEC_BAS]);
    let rig = start_holding("shift", config.clone());
    assert_eq!((rig.word(HIMEM), rig.machine.peek(0xFFA7)), (0xF380, 0xC9));

    let mut rig = start_holding("ctrl", config);
    rig.assert_shows("from BAS");
    assert_eq!([rig.call(0x18), rig.call_on(function::OPEN, "B:X")], [1, 0xFF]);

    let rig = start_holding("graph", booting(&SPIN, &[AUTOEXEC_BAS]));
    assert_eq!(rig.rows().len(), 3);
    rig.assert_shows("Disk BASIC");
}

#[test]
fn less_ram_means_no_dos_or_no_disk() {
    for (kilobytes, text) in
        [(48, "from BAS"), (32, "from BAS"), (16, "from BAS"), (8, "msx1 BASIC")]
    {
        let mut config = booting(&loader("MSXDOS.SYS"), &[SYSTEM_FILES[0], AUTOEXEC_BAS]);
        config.ram_size = kilobytes * 1024;
        Rig::start(config).assert_shows(text);
    }
}

#[test]
fn the_rom_stays_out_if_the_top_of_ram_is_taken() {
    let mut config = booting(&SPIN, &[]);
    let lower_himem = [0x21, 0x00, 0xF3, 0x22, 0x4A, 0xFC, 0xC9];
    config.cartridges[0] = cartridge(0x4000, [0x4010, 0, 0, 0], &lower_himem);
    let rig = Rig::start(config);
    assert_eq!((rig.word(HIMEM), rig.machine.peek(0xFFA7)), (0xF300, 0xC9));
}

#[test]
fn a_cartridge_that_claims_h_stke_starts_with_the_disk_ready() {
    // Copies `rst CALLF; db slot; dw 0x4021` to the hook.
    let claim = [0x21, 0x1C, 0x40, 0x11, 0xDA, 0xFE, 0x01, 5, 0, 0xED, 0xB0, 0xC9];
    for (slot, interface) in [(1, 2), (2, 1)] {
        let mut config = booting(&SPIN, &[("F", b"f")]);
        let code = [&claim[..], &[0xF7, slot, 0x21, 0x40, 0xC9], &SPIN].concat();
        config.cartridges[usize::from(slot) - 1] = cartridge(0x4000, [0x4010, 0, 0, 0], &code);
        config.floppy.as_mut().unwrap().slot = SlotId::primary(interface);
        let mut rig = Rig::power_on(config);
        rig.run_to_spin(0x4021);
        assert!(rig.machine.cpu().sp < rig.word(HIMEM));
        assert_eq!(rig.call_on(function::OPEN, "F"), 0);
    }
}

#[test]
fn a_cartridge_with_a_basic_program_runs_with_the_disk_words() {
    let mut config = booting(&SPIN, &[("F", b"f")]);
    // 10 FILES
    let text = [0, 0x17, 0x80, 10, 0, 0xB7, 0, 0, 0];
    config.cartridges[0] = cartridge(0x8000, [0, 0, 0, 0x8010], &text);
    assert_eq!(Rig::start(config).rows()[0].trim_end_matches([' ', '.']), "F");
}

#[test]
fn a_reset_boots_again() {
    let mut rig = Rig::start(booting(&[0xC9], &[AUTOEXEC_BAT]));
    rig.enter("CLS");
    rig.machine.apply(Action::Reset);
    rig.run_frames(10);
    rig.wait();
    rig.assert_shows("\nfrom BAT");
}

#[test]
fn the_released_bios_boots_disks_and_ends_at_dos() {
    boots_disks_without_basic(&Bios::builtin_1(Standard::Ntsc));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Debian's cbios package")]
fn c_bios_boots_disks_and_ends_at_dos() {
    let read = |name| {
        fs::read(format!("/usr/share/cbios/cbios_{name}_msx1.rom")).expect("this test needs cbios")
    };
    boots_disks_without_basic(&Bios::new(read("main"), Some(read("logo"))).unwrap());
}

fn boots_disks_without_basic(bios: &Bios) {
    let game: (_, &[u8]) = ("GAME.COM", &SPIN);
    let with_bios = |mut config: Config| {
        config.bios = bios.clone();
        Rig::power_on(config)
    };
    let mut rig = with_bios(booting(&loader("GAME.COM"), &[game]));
    rig.run_frames(600);
    rig.run_to_spin(0x100);

    let mut rig = with_bios(booting(&loader("MSXDOS.SYS"), &[game]));
    rig.run_frames(600);
    rig.assert_shows("This BIOS has no BASIC");
    rig.type_text("CLS\rDIR\rBASIC\r");
    rig.run_frames(120);
    rig.assert_shows("GAME     COM");
    rig.assert_shows("This BIOS has no BASIC");
}

/// The built-in BIOS without its mark stands in for a maker's, which cannot be tried.
#[test]
fn another_basic_starts_without_the_disk_words_and_dos_works() {
    let mut config = booting(&loader("MSXDOS.SYS"), &[SYSTEM_FILES[0], AUTOEXEC_BAT]);
    let mut image = fs::read(path("../roms/bios/bios-ntsc.rom")).unwrap();
    let mark = image.windows(4).position(|bytes| bytes == b"mdb1").unwrap();
    image[mark] = 0;
    config.bios = Bios::new(image, None).unwrap();
    let mut rig = Rig::start(config);
    rig.assert_shows("\nfrom BAT");
    rig.enter("BASIC");
    rig.enter("A$=\"a\"+\"b\":PRINT A$:FILES");
    rig.assert_shows("ab\nIllegal function call");
    rig.begin_bdos(function::READ_SECTORS, 0, 0x0101);
    rig.wait();
    rig.assert_shows("Device I/O error");
}
