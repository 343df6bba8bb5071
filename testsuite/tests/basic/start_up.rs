//! Start-up, and cartridges that use BASIC.

use msx1_machine::{Bios, Config, Machine, Standard};

use crate::{
    common::{
        cartridge,
        session::{self, Session},
        trials::Tests,
    },
    tests,
};

pub const TESTS: Tests = tests![
    start_up_matches_the_release,
    the_prompt_has_the_original_free_memory,
    a_text_cartridge_runs,
    call_reaches_a_statement_cartridge,
    init_can_run_a_program,
    a_program_that_init_leaves_is_kept,
    a_reset_erases_the_program,
];

/// Says how to set the delay in `boot.asm`. The BIOS's tests compare the moment of INIT itself.
fn start_up_matches_the_release() {
    let config = session::config(Standard::Ntsc);
    let mut old_config = config.clone();
    old_config.bios = Bios::builtin_1(Standard::Ntsc);
    let [(new_time, new_r), (old_time, old_r)] = [config, old_config].map(first_sound);
    assert!(
        (new_time, new_r) == (old_time, old_r),
        "in boot.asm, add {} to SPARE_T_STATES; once that is 0, add {} to SPARE_FETCHES",
        old_time.cast_signed() - new_time.cast_signed(),
        old_r.wrapping_sub(new_r) & 0x7F,
    );
}

/// The time and R when the PSG's mixer is first set, soon after the delay in `boot.asm`.
fn first_sound(config: Config) -> (u64, u8) {
    let mut machine = Machine::new(config).unwrap();
    while machine.psg_registers()[7] != 0xB8 {
        assert!(machine.frame() < 60, "the PSG was not set up");
        machine.step();
    }
    (machine.time(), machine.cpu().r)
}

fn the_prompt_has_the_original_free_memory() {
    let mut session = Session::basic(Standard::Ntsc);
    session.enter("?FRE(0)");
    assert_eq!(session.rows()[2..], ["28815 Bytes free", "Ok", "?FRE(0)", " 28815", "Ok"]);
}

/// `10 A=7:PRINT A`, with the zero before it, for address `start`.
fn program(start: u16) -> Vec<u8> {
    let link = (start + 12).to_le_bytes();
    [&[0][..], &link, &[10, 0], b"A\xEF\x18:\x91A", &[0, 0, 0]].concat()
}

fn a_text_cartridge_runs() {
    let mut config = session::config(Standard::Ntsc);
    config.cartridges[1] = cartridge(0x8000, [0, 0, 0, 0x8010], &program(0x8010));
    let mut session = Session::start(config);
    session.enter("?HEX$(VARPTR(A))");
    assert_eq!(session.rows(), [" 7", "Ok", "?HEX$(VARPTR(A))", "C003", "Ok"]);
    assert_eq!(session.machine.peek(0xFCAF), 1, "SCRMOD");
}

fn call_reaches_a_statement_cartridge() {
    // Takes any name that begins with P, and prints the character whose code follows in brackets.
    let handler = [
        &[0x3A, 0x89, 0xFD, 0xFE, b'P', 0x37, 0xC0][..], // ld a,(PROCNM); cp 'P'; scf; ret nz
        &[0xDD, 0x21, 0x1C, 0x52, 0xCD, 0x59, 0x01],     // GETBYT through CALBAS
        &[0xDF, 0xB7, 0xC9],                             // rst OUTDO; or a; ret
    ];
    let mut config = session::config(Standard::Ntsc);
    config.cartridges[0] = cartridge(0x4000, [0, 0x4010, 0, 0], &[0x37, 0xC9]); // declines
    config.cartridges[1] = cartridge(0x4000, [0, 0x4010, 0, 0], &handler.concat());
    let lines = ["10 call put (60+5):_P(66):PRINT", "20 CALL OTHER"].map(String::from);
    assert_eq!(Session::start(config).run(&lines), ["AB", "Syntax error in 20"]);
}

/// Many cartridges copy a program to RAM and run it without returning from INIT.
fn init_can_run_a_program() {
    let init = [
        &[0x21, 0x30, 0x40, 0x11, 0x00, 0x80, 0x01, 14, 0, 0xED, 0xB0][..], // copies it to 0x8000
        &[0xED, 0x53, 0xC2, 0xF6],                                          // ld (VARTAB),de
        &[0xDD, 0x21, 0xAC, 0x73, 0xC3, 0x59, 0x01],                        // RUN through CALBAS
        &[0; 10],
        &program(0x8000),
    ];
    let mut config = session::config(Standard::Ntsc);
    config.cartridges[0] = cartridge(0x4000, [0x4010, 0, 0, 0], &init.concat());
    assert_eq!(Session::start(config).rows(), [" 7", "Ok"]);
}

/// Others copy it and return, and start it later from a hook or the key buffer.
fn a_program_that_init_leaves_is_kept() {
    let init = [
        &[0x21, 0x20, 0x40, 0x11, 0x00, 0x80, 0x01, 14, 0, 0xED, 0xB0][..], // copies it to 0x8000
        &[0xED, 0x53, 0xC2, 0xF6, 0xC9],                                    // ld (VARTAB),de; ret
        &program(0x8000),
    ];
    let mut config = session::config(Standard::Ntsc);
    config.cartridges[0] = cartridge(0x4000, [0x4010, 0, 0, 0], &init.concat());
    assert_eq!(Session::start(config).run(&[]), [" 7"]);
}

fn a_reset_erases_the_program() {
    let mut session = Session::basic(Standard::Ntsc);
    session.enter("10 PRINT 1");
    session.enter("DEFUSR=0:A=USR(0)");
    assert_eq!(session.run(&["> LIST".to_owned()]), ["LIST"]);
}
