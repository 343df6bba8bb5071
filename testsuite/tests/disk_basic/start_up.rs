//! What Disk BASIC does when it starts, and its ways to and from DOS.

use msx1_machine::{Bios, slots::SlotId};

use crate::{
    common::{disk, session::Session, trials::Tests},
    disks::{self, COUNTER, TOKENISED, binary, run_autoexec, with_files},
    tests,
};

pub const TESTS: Tests = tests![
    a_disk_with_nothing_to_start_shows_its_files,
    an_empty_disk_shows_only_the_title,
    autoexec_runs_a_program_on_a_clear_screen,
    autoexec_runs_a_binary,
    dos_and_basic_start_each_other,
    the_words_work_in_expanded_slots_and_in_less_ram,
    a_bios_without_our_basic_gets_a_message,
];

const TITLE: &str = "msx1 Disk BASIC 1.0";

fn a_disk_with_nothing_to_start_shows_its_files() {
    let session = disks::start(vec![with_files(&[("A.BAS", b"1"), ("B", b"2"), ("C.C", b"3")])]);
    let rows = session.rows();
    assert_eq!(rows[0], TITLE);
    assert_eq!(rows[2..], ["A       .BAS B", "C       .C", "Ok"]);
    let free: u32 = rows[1].strip_suffix(" Bytes free").unwrap().parse().unwrap();
    assert!(free > 23_430, "a National CF-3300 has 23430 bytes free, and this has {free}");
}

fn an_empty_disk_shows_only_the_title() {
    let rows = disks::start(vec![with_files(&[])]).rows();
    assert_eq!((rows[0].as_str(), &rows[2..]), (TITLE, &["Ok".to_owned()][..]));
}

fn autoexec_runs_a_program_on_a_clear_screen() {
    for (program, shown) in [(TOKENISED, "TOKENS"), (b"1 PRINT 5\n", " 5")] {
        let session = run_autoexec("0 RUN\"NAME.BAS\"", &[("NAME.BAS", program)]);
        assert_eq!(session.rows(), [shown, "Ok"]);
    }
}

fn autoexec_runs_a_binary() {
    // It replaces the program that loads it: ld a,'*'; call CHPUT; call CHGET
    let file = binary(0x8000, 0x8000, b"\x3E*\xCD\xA2\x00\xCD\x9F\x00");
    assert_eq!(run_autoexec("0 BLOAD\"NAME.BIN\",R", &[("NAME.BIN", &file)]).rows(), ["*"]);
}

fn dos_and_basic_start_each_other() {
    let mut session = disks::at_prompt();
    session.enter("DEFSTR A:OPEN\"NEW\"FOR OUTPUT AS1:?#1,\"x\";:CALL SYSTEM");
    assert_eq!(session.rows().last().unwrap(), "A>");
    assert_eq!(session.file(0, "NEW"), b"x\x1A");
    session.enter("BASIC TOKENS.BAS");
    assert_eq!(session.rows(), ["TOKENS", "Ok"]);
    session.enter("DEFSTR A:_SYSTEM");
    session.enter("B:");
    session.enter("BASIC");
    assert_eq!(session.rows()[0], TITLE);
    assert_eq!(session.run(&["> ?A:RUN\"LF.BAS\"".into()])[1..], [" 0", " 1", " 2"]);
}

fn the_words_work_in_expanded_slots_and_in_less_ram() {
    let program = "1 POKE&HD000,0:BLOAD\"C\",R:OPEN\"R\"AS1:FIELD1,2ASA$:LSETA$=MKI$(7):PUT1\n\
        2 BSAVE\"V\",0,9,S:COPY\"V\"TO\"W\":?PEEK(&HD000);CVI(A$);LOF(1):KILL\"NONE\"";
    let counter = binary(0xD100, 0xD100, COUNTER);
    let disk = with_files(&[("AUTOEXEC.BAS", program.as_bytes()), ("C", &counter)]);
    for kilobytes in [16, 32, 64] {
        let mut config = disk::config(vec![disk.clone()]);
        config.ram_size = kilobytes * 1024;
        config.ram_slot = SlotId::secondary(3, 0);
        config.floppy.as_mut().unwrap().slot = SlotId::secondary(3, 2);
        let rows = Session::start(config).rows();
        assert_eq!(rows, [" 1  7  256", "File not found in 2", "Ok"], "{kilobytes} KB");
    }
}

fn a_bios_without_our_basic_gets_a_message() {
    const SIGNATURE: usize = 0x7F40;
    let mut config = disk::config(vec![with_files(&[("AUTOEXEC.BAS", b"1 ?1")])]);
    let mut image = config.bios.image().to_vec();
    image[SIGNATURE] ^= 1;
    config.bios = Bios::new(image, None).unwrap();
    let mut session = Session::start(config);
    assert_eq!(session.rows(), ["Disk BASIC needs the built-in BIOS", "Ok"]);
    assert_eq!(session.run_line("FILES"), ["Illegal function call in 1"]);
    assert_eq!(session.run_line("CALL SYSTEM"), ["Syntax error in 1"]);
}
