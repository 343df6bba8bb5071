//! BLOAD, BSAVE and COPY of large and awkward blocks, and what reaches the printer.

use crate::{
    common::trials::Tests,
    disks::{self, binary, run_autoexec},
    tests,
};

pub const TESTS: Tests = tests![
    vram_is_saved_and_loaded_with_much_or_no_free_memory,
    bsave_saves_what_peek_finds,
    bload_reaches_the_ram_in_page_1,
    bload_may_end_just_below_the_stack,
    a_binary_that_covers_the_stack_can_only_be_run,
    bload_keeps_out_of_the_disk_variables,
    copy_moves_more_than_memory_holds,
    lfiles_prints_a_name_on_each_line,
];

const HIMEM: u16 = 0xFC4A;
const STKTOP: u16 = 0xF674;

fn noise(size: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(size as u64);
    (0..size).map(|_| random.u8(..)).collect()
}

fn vram_is_saved_and_loaded_with_much_or_no_free_memory() {
    for (clear, size) in [("", 0x2FFF), ("CLEAR 0,&H8500:", 1000)] {
        let file = binary(0x0F01, 0x0F01, &noise(size));
        let last = 0x1001 + size - 1;
        let program = format!("1 {clear}BLOAD\"IN\",S,256:BSAVE\"OUT\",&H1001,{last},S");
        let session = run_autoexec(&program, &[("IN", &file)]);
        assert_eq!(session.rows(), ["Ok"]);
        assert!(session.machine.vdp().vram()[0x1001..=last] == file[7..]);
        assert!(session.file(0, "OUT") == binary(0x1001, 0x1001, &file[7..]));
    }
}

fn bsave_saves_what_peek_finds() {
    let session = run_autoexec("1 BSAVE\"ROM\",&H3F00,&H4900,1", &[]);
    assert!(session.file(0, "ROM") == binary(0x3F00, 1, &session.bytes(0x3F00, 0xA01)));
}

fn bload_reaches_the_ram_in_page_1() {
    // Copies 0x7800-0x7FFF of the RAM to 0xC000: di; call RAM_IN; ld hl,..; ld de,..; ld bc,..;
    // ldir; ld a,(EXPTBL); ld h,0x40; jp ENASLT
    let fetch = b"\xF3\xCD\x6B\xF3\x21\x00\x78\x11\x00\xC0\x01\x00\x08\xED\xB0\x3A\xC1\xFC\x26\x40\xC3\x24\x00";
    let bytes = noise(0x800);
    let files = [("DATA", binary(0x7800, 0, &bytes)), ("FETCH", binary(0xD000, 0xD000, fetch))];
    let files = files.each_ref().map(|(name, file)| (*name, &file[..]));
    let session = run_autoexec("1 BLOAD\"DATA\":BLOAD\"FETCH\",R", &files);
    assert!(session.bytes(0xC000, 0x800) == bytes);
}

fn bload_may_end_just_below_the_stack() {
    // The stack goes on from where it was once the load is over, with room for an interrupt.
    const USED_AFTERWARDS: usize = 80;
    let bytes = [b"\xF3\x18\xFE", &noise(3000)[..]].concat(); // di; jr $
    for gap in (20..USED_AFTERWARDS).step_by(8) {
        let first = disks::at_prompt().word(STKTOP) - (gap + bytes.len()) as u16;
        let file = binary(first, first, &bytes);
        let mut session = disks::start(vec![disks::with_files(&[("F", &file)])]);
        session.type_text("BLOAD\"F\",R\r");
        session.run_frames(100);
        assert_eq!(session.machine.cpu().pc, first + 1, "{gap}");
        let whole = bytes.len() + gap - USED_AFTERWARDS;
        assert!(session.bytes(first, whole) == bytes[..whole], "{gap}");
    }
}

fn a_binary_that_covers_the_stack_can_only_be_run() {
    let bytes = [b"\xCD\x9F\x00\xC9", &noise(3000)[..]].concat(); // call CHGET; ret
    let first = disks::at_prompt().word(HIMEM) - bytes.len() as u16;
    let mut session =
        disks::start(vec![disks::with_files(&[("F", &binary(first, first, &bytes))])]);
    assert_eq!(session.run_line("BLOAD\"F\""), ["Out of memory in 1"]);
    session.enter("BLOAD\"F\",R");
    assert!(session.bytes(first, bytes.len()) == bytes);
    session.enter("");
    assert_eq!(session.run_line("?LEN(MKD$(1))"), [" 8"]);
}

fn bload_keeps_out_of_the_disk_variables() {
    let mut session = disks::start(vec![disks::with_files(&[("F", &binary(0, 0, b"ab"))])]);
    let bottom = session.word(HIMEM);
    for first in [bottom - 1, bottom + 100, 0xF37F] {
        assert_eq!(session.run_line(&format!("BLOAD\"F\",R,{first}")), ["Out of memory in 1"]);
    }
    for first in [bottom - 2, 0xF975] {
        assert!(session.run_line(&format!("CLEAR 9,&HD000:BLOAD\"F\",{first}")).is_empty());
        assert_eq!(session.bytes(first, 2), b"ab");
    }
}

fn copy_moves_more_than_memory_holds() {
    let bytes = noise(9000);
    let mut session =
        disks::start(vec![disks::with_files(&[("F", &bytes)]), disks::with_files(&[])]);
    assert!(session.run_line("CLEAR 0,&H9000:COPY\"F\"TO\"B:\"").is_empty());
    assert!(session.file(1, "F") == bytes);
    assert_eq!(session.run_line("CLEAR 0,&H8400:COPY\"F\"TO\"G\""), ["Out of memory in 1"]);
}

fn lfiles_prints_a_name_on_each_line() {
    const H_LPTO: u16 = 0xFFB6;
    // Takes the place of LPTOUT, and adds A to the counted text at 0xC100:
    // push hl; ld hl,0xC100; inc (hl); ld l,(hl); ld (hl),a; pop hl; inc sp; inc sp; or a; ret
    let mut session = disks::at_prompt();
    session.poke(0xC000, b"\xE5\x21\x00\xC1\x34\x6E\x77\xE1\x33\x33\xB7\xC9");
    session.poke(0xC100, &[0]);
    session.poke(H_LPTO, b"\xC3\x00\xC0");
    assert_eq!(session.run_line("LFILES\"*.BAS\":?1"), [" 1"]);
    assert_eq!(session.bytes(0xC100, 31), b"\x1ETOKENS  .BAS \r\nTEXT    .BAS \r\n");
}
