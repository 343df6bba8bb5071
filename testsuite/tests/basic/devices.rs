//! Devices beyond the screen and the tape: the printer, cartridges, and the hooks of a disk ROM.

use msx1_machine::{Standard, slots::SlotId};

use crate::{
    common::{
        cartridge,
        session::{self, Session},
        trials::Tests,
    },
    tests,
};

pub const TESTS: Tests = tests![
    lpt_and_lprint_reach_the_printer,
    a_cartridge_is_asked_each_function_of_its_device,
    a_cartridge_may_print_to_a_file,
    a_drive_is_asked_each_function_through_a_hook,
    each_disk_word_calls_its_hook,
    a_disk_rom_can_take_over_a_statement,
    four_keys_restart_basic_if_enstop_allows,
];

/// Where a test's routine lies, and the count and the bytes that it records.
const ROUTINE: u16 = 0xC000;
const LOG: u16 = 0xC100;

const H_NULO: u16 = 0xFE5D;
const H_NODE: u16 = 0xFEB7;
const H_POSD: u16 = 0xFEBC;
const H_LPTO: u16 = 0xFFB6;

/// Adds A to the log: push hl; ld hl,LOG; inc (hl); ld l,(hl); ld (hl),a; pop hl
const RECORD: &[u8] = b"\xE5\x21\x00\xC1\x34\x6E\x77\xE1";

/// A device that records each function, and the byte or mode with those that have one. It reads
/// as `7` for ever, and its answer to LOC, LOF, EOF and FPOS is the function's code.
fn device() -> Vec<u8> {
    let answer = b"\x6F\x26\x00\x22\xF8\xF7\x3E\x02\x32\x63\xF6"; // A to DAC, as an integer
    [
        RECORD,
        b"\xB7\x20\x03\x7B\x18\x05", // or a; jr nz,+3; ld a,e; jr +5
        b"\xFE\x06\x20\x09\x79",     // cp 6; jr nz,+9; ld a,c
        RECORD,
        b"\xFE\x08\x20\x03\x3E\x37\xC9", // cp 8; jr nz,+3; ld a,'7'; ret
        b"\xFE\x0A\xD8",                 // cp 10; ret c
        answer,
        b"\xC9",
    ]
    .concat()
}

/// Uses every function but the putting back of a byte, and what a device then records.
const USE_FILE: &str = "?#1,\"A\";:A$=INPUT$(2,1):?A$;LOC(1);LOF(1);EOF(1);FPOS(1):GET#1:CLOSE";
const USE_SHOWS: &str = "77 10  12  14  16";
const USE_RECORDS: &[u8] = &[0, 4, 6, b'A', 8, 8, 10, 12, 14, 16, 4, 2];

fn with_routine(code: &[u8], hooks: impl IntoIterator<Item = u16>) -> Session {
    let mut session = Session::basic(Standard::Ntsc);
    session.poke(LOG, &[0]);
    session.poke(ROUTINE, code);
    for hook in hooks {
        session.poke(hook, &[&[0xC3], &ROUTINE.to_le_bytes()[..]].concat());
    }
    session
}

fn run(session: &mut Session, statements: &str) -> Vec<String> {
    session.poke(LOG, &[0]);
    session.run_line(statements)
}

fn log(session: &Session) -> Vec<u8> {
    session.bytes(LOG + 1, session.byte(LOG).into())
}

fn lpt_and_lprint_reach_the_printer() {
    // The hook takes the place of LPTOUT: inc sp; inc sp; or a; ret
    let mut session = with_routine(&[RECORD, b"\x33\x33\xB7\xC9"].concat(), [H_LPTO]);
    for statements in ["OPEN\"lpt:\"FOR OUTPUT AS1:?#1,\"a\"CHR$(9)1", "LPRINT\"a\"CHR$(9)1"] {
        assert!(run(&mut session, statements).is_empty());
        assert_eq!(log(&session), b"a        1 \r\n");
    }
    run(&mut session, "SAVE\"LPT:\"");
    assert_eq!(log(&session), b"1 SAVE\"LPT:\"\r\n");
}

fn a_cartridge_is_asked_each_function_of_its_device() {
    // Claims names that begin with D as its device 2:
    // cp 0xFF; jr nz,+10; ld a,(PROCNM); cp 'D'; scf; ret nz; xor 'D' ^ 2; ret
    let naming = b"\xFE\xFF\x20\x0A\x3A\x89\xFD\xFE\x44\x37\xC0\xEE\x46\xC9";
    for (slot, base, code) in
        [(SlotId::primary(2), 0x4000, "134"), (SlotId::secondary(2, 3), 0x8000, "186")]
    {
        let mut config = session::config(Standard::Ntsc);
        config.cartridge_slots[1] = slot;
        config.cartridges = [
            cartridge(0x4000, [0, 0, 0x4010, 0], &[0x37, 0xC9]), // declines
            cartridge(base, [0, 0, base + 16, 0], &[naming, &device()[..]].concat()),
        ];
        let mut session = Session::start(config);
        assert_eq!(run(&mut session, &format!("OPEN\"dev1:x\"AS1:{USE_FILE}")), [USE_SHOWS]);
        assert_eq!(log(&session), USE_RECORDS);
        let rows = run(&mut session, "OPEN\"D:\"AS1:?PEEK(VARPTR(#1)+4);PEEK(&HFD99)");
        assert_eq!(rows, [format!(" {code}  2")]);
        assert_eq!(run(&mut session, "OPEN\"E:\"AS1"), ["Bad file name in 1"]);
    }
}

/// The cartridge is in page 1, where BASIC's file routines are.
fn a_cartridge_may_print_to_a_file() {
    // push hl; ld hl,(NULBUF); ld de,256; add hl,de; ld (PTRFIL),hl; ld a,'*'; rst OUTDO;
    // ld hl,0; ld (PTRFIL),hl; pop hl; or a; ret
    let handler =
        b"\xE5\x2A\x62\xF8\x11\x00\x01\x19\x22\x64\xF8\x3E*\xDF\x21\0\0\x22\x64\xF8\xE1\xB7\xC9";
    let mut config = session::config(Standard::Ntsc);
    config.cartridges[0] = cartridge(0x4000, [0, 0x4010, 0, 0], handler);
    assert_eq!(run(&mut Session::start(config), "OPEN\"CRT:\"AS1:CALL STAR:?1"), ["* 1"]);
}

fn a_drive_is_asked_each_function_through_a_hook() {
    // H.NULO, NTFL, DGET, LOC and LOF
    let hooks = [H_NULO, 0xFE62, 0xFE80, 0xFE99, 0xFE9E];
    for (hook, name) in [(H_NODE, "name.ext"), (H_POSD, "b:name.ext")] {
        let mut session = with_routine(&device(), hooks);
        session.poke(hook, &[0x3E, 2, 0xC9]); // ld a,2; ret
        let statements = format!("OPEN\"{name}\"AS1:?LOC(1);LOF(1):GET#1:CLOSE");
        assert_eq!(run(&mut session, &statements), [" 10  12"]);
        assert_eq!(log(&session), [0, 4, 10, 12, 4, 2]);
        assert_eq!(session.bytes(0xF866, 11), b"name    ext");
    }
}

fn each_disk_word_calls_its_hook() {
    let statements = "DSKO$,SET,NAME,KILL,IPL,COPY,CMD,?DSKF(0),?DSKI$,?ATTR$,LSET,RSET,FIELD,\
        ?MKI$(0),?MKS$(0),?MKD$(0),?CVI(\"\"),?CVS(\"\"),?CVD(\"\")";
    let hooks = (0xFDEF..).step_by(5).zip(statements.split(','));
    for (hook, statement) in hooks.chain([(0xFE7B, "FILES"), (0xFE7B, "LFILES")]) {
        let mut session = with_routine(&[b"\x7B", RECORD, b"\xC9"].concat(), [hook]); // ld a,e
        assert_eq!(run(&mut session, statement), ["Illegal function call in 1"], "{statement}");
        assert_eq!(log(&session), [hook.to_le_bytes()[0]], "{statement}");
    }
}

fn a_disk_rom_can_take_over_a_statement() {
    // Drops the way to the error, and records a byte from the text: pop bc; call GETBYT
    let code = [b"\xC1\xCD\x1C\x52", RECORD, b"\xC9"].concat();
    let mut session = with_routine(&code, [0xFE0D]); // H.CMD
    assert_eq!(run(&mut session, "CMD 5:?1"), [" 1"]);
    assert_eq!(log(&session), [5]);
}

fn four_keys_restart_basic_if_enstop_allows() {
    for enstop in [0, 1] {
        let mut session = with_routine(&[0x18, 0xFE], []); // jr $
        session.type_text(&format!("POKE&HFBB0,{enstop}:DEFUSR=&HC000:A=USR(0)\r"));
        session.run_frames(30);
        session.tap("shift ctrl graph code");
        assert_eq!(session.waits_within(60), enstop == 1);
    }
}
