//! What is saved to tape comes back with no set-up, in the same run and in the next.

use msx1_machine::{Action, Recordings};

use crate::common::{deck::Deck, signal::*};

const NOTHING: [&str; 0] = [];

/// Sets 2400 baud and short leaders, to save time.
fn with_quick_saves(mut deck: Deck) -> Deck {
    deck.enter("SCREEN,,,2:POKE&HF40A,7");
    deck
}

fn empty() -> Deck {
    with_quick_saves(Deck::new(Vec::new(), Recordings::default()))
}

/// The machine switched on again, with the same tapes and what was saved.
fn next_run(deck: &Deck) -> Deck {
    let recordings = Recordings::from_bytes(&deck.recordings().to_bytes()).unwrap();
    Deck::new(deck.session.machine.config().tapes.clone(), recordings)
}

/// Enters the lines after a pause, as a person would.
fn later(deck: &mut Deck, lines: &str) -> Vec<String> {
    deck.session.run_frames(200);
    deck.enter(lines)
}

#[test]
fn programs_come_back_by_name_or_newest_first() {
    let mut deck = empty();
    for (line, name) in [("1 REM old", "X"), ("1 REM y", "Y"), ("1 REM new", "X")] {
        later(&mut deck, &format!("{line}\nCSAVE\"{name}\""));
    }
    assert_eq!(deck.enter("CLOAD?"), ["Found:X"]);
    for deck in [&mut next_run(&deck), &mut deck] {
        assert_eq!(later(deck, "CLOAD\"Y\"\nLIST"), ["Skip :X", "Found:Y", "1 REM y"]);
        assert_eq!(deck.enter("CLOAD\"X\"\nLIST"), ["Found:X", "1 REM new"]);
        assert_eq!(later(deck, "1 REM not\nCLOAD?"), ["Found:X", "Verify error"]);
        assert_eq!(later(deck, "CLOAD\nLIST"), ["Found:X", "1 REM new"]);
        deck.session.run_frames(200);
        assert_eq!(deck.interrupt("CLOAD\"Z\"", 20.0), ["Skip :X", "Skip :Y", "Device I/O error"]);
        assert_eq!(deck.enter("CLOAD\"Y\""), ["Skip :X", "Found:Y"]);
    }
}

#[test]
fn files_of_each_type_come_back_in_any_order() {
    let mut deck = empty();
    later(&mut deck, "1 REM text\nSAVE\"CAS:F\"");
    later(&mut deck, "POKE&HC000,5:BSAVE\"CAS:F\",&HC000,&HC000");
    later(&mut deck, "1 REM tokens\nCSAVE\"F\"");
    for deck in [&mut next_run(&deck), &mut deck] {
        assert_eq!(deck.enter("LOAD\"CAS:\"\nLIST"), ["Found:F", "1 REM text"]);
        assert_eq!(deck.enter("POKE&HC000,0:BLOAD\"CAS:F\":?PEEK(&HC000)"), ["Found:F", " 5"]);
        assert_eq!(deck.enter("CLOAD\nLIST"), ["Found:F", "1 REM tokens"]);
    }
}

#[test]
fn the_parts_of_one_save_keep_their_order_even_with_one_name() {
    let mut deck = empty();
    for round in [10, 20] {
        let saving = format!("FOR I=1 TO 2:POKE&HC000,{round}+I:BSAVE\"G\",&HC000,&HC000:NEXT");
        later(&mut deck, &saving);
    }
    let loading = "1 FOR I=1 TO 2:BLOAD\"G\":?PEEK(&HC000):FOR J=0 TO 3000:NEXT J,I\nRUN";
    for _ in 0..2 {
        assert_eq!(deck.enter(loading), [" 21", " 22"]);
    }
}

#[test]
fn a_data_file_is_one_save_however_slowly_it_is_written_and_read() {
    const WAIT: &str = "TIME=0:FOR W=0 TO 1:W=TIME\\250:NEXT";
    let mut deck = empty();
    for value in [1, 2] {
        let records = format!("FOR I=1 TO 3:{WAIT}:?#1,{value};SPACE$(190):NEXT");
        later(&mut deck, &format!("1 OPEN\"CAS:D\"FOR OUTPUT AS1:{records}:CLOSE\nRUN"));
    }
    assert_eq!(deck.recordings().len(), 2);
    // The first reading leaves the file before its end.
    for (records, sum) in [(1, " 2"), (3, " 6")] {
        let records =
            format!("FOR I=1 TO {records}:{WAIT}:LINE INPUT#1,A$:S=S+VAL(A$):A$=\"\":NEXT");
        let reading = format!("1 CLEAR 600:OPEN\"CAS:D\"FOR INPUT AS1:{records}:CLOSE:?S\nRUN");
        assert_eq!(later(&mut deck, &reading), [sum]);
    }
}

#[test]
fn a_save_that_is_broken_off_does_not_replace_the_whole_one() {
    let mut deck = empty();
    deck.enter("BSAVE\"G\",0,99");
    deck.session.run_frames(200);
    assert_eq!(deck.interrupt("BSAVE\"G\",0,9999", 6.0), ["Device I/O error"]);
    let files = deck.recordings().to_tape().files();
    assert!(files.iter().map(|file| file.fault.is_some()).eq([false, true]), "{files:?}");
}

/// Gives `USR0` and `USR1` a game's routines, which save and load the byte at 0xC100 with no header.
fn install_bare_routines(deck: &mut Deck) {
    // xor a; call TAPOON; ld a,(0xC100); call TAPOUT; jp TAPOOF
    deck.session.poke(0xC000, b"\xAF\xCD\xEA\0\x3A\x00\xC1\xCD\xED\0\xC3\xF0\0");
    // call TAPION; call TAPIN; ld (0xC100),a; jp TAPIOF
    deck.session.poke(0xC010, b"\xCD\xE1\0\xCD\xE4\0\x32\x00\xC1\xC3\xE7\0");
    deck.enter("DEFUSR0=&HC000:DEFUSR1=&HC010");
}

const LOAD_BARE: &str = "POKE&HC100,0:A=USR1(0):?PEEK(&HC100)";

#[test]
fn a_game_with_no_headers_always_gets_its_newest_save() {
    let mut deck = empty();
    install_bare_routines(&mut deck);
    for value in 1..=3 {
        later(&mut deck, &format!("POKE&HC100,{value}:A=USR0(0)"));
    }
    for deck in [&mut next_run(&deck), &mut deck] {
        install_bare_routines(deck);
        for _ in 0..3 {
            assert_eq!(later(deck, LOAD_BARE), [" 3"]);
        }
    }
}

fn game_with_levels() -> Deck {
    let file = |name, value| binary_file(name, 0xC100, 0, &[value]);
    let files = [file("GAME", 0), file("L1", 1), file("L2", 2), file("L3", 3), file("L4", 4)];
    with_quick_saves(Deck::with_files(&files))
}

#[track_caller]
fn assert_loads(deck: &mut Deck, name: &str, value: u8) {
    assert_eq!(later(deck, &format!("1 BLOAD\"{name}\"\nRUN")), NOTHING);
    assert_eq!(deck.session.bytes(0xC100, 1), [value], "{name}");
}

#[test]
fn a_game_from_tape_finds_its_save_and_then_its_next_level() {
    let mut deck = game_with_levels();
    assert_loads(&mut deck, "L1", 1);
    later(&mut deck, "POKE&HC100,9:BSAVE\"SAVE\",&HC100,&HC100");
    // With no name, the next file must be the next level.
    for (name, value) in [("L2", 2), ("SAVE", 9), ("CAS:", 3), ("SAVE", 9), ("L4", 4), ("SAVE", 9)]
    {
        assert_loads(&mut deck, name, value);
    }
    let mut deck = next_run(&deck);
    for (name, value) in [("CAS:", 0), ("SAVE", 9), ("SAVE", 9), ("CAS:", 1)] {
        assert_loads(&mut deck, name, value);
    }
}

#[test]
fn a_game_at_the_end_of_its_tape_gets_a_save_with_no_header() {
    let mut deck = game_with_levels();
    install_bare_routines(&mut deck);
    deck.enter("POKE&HC100,9:A=USR0(0)");
    let mut deck = next_run(&deck);
    assert_loads(&mut deck, "L4", 4);
    install_bare_routines(&mut deck);
    for _ in 0..2 {
        assert_eq!(later(&mut deck, LOAD_BARE), [" 9"]);
    }
}

#[test]
fn a_motor_that_is_left_on_loses_neither_the_save_nor_the_next_level() {
    let mut deck = game_with_levels();
    let leave_on = |deck: &mut Deck| {
        deck.enter("MOTOR ON");
        deck.session.run_frames(30 * 60);
    };
    assert_loads(&mut deck, "L1", 1);
    leave_on(&mut deck);
    assert_loads(&mut deck, "CAS:", 2);
    leave_on(&mut deck);
    deck.enter("POKE&HC100,9:BSAVE\"SAVE\",&HC100,&HC100");
    for value in [9, 3] {
        leave_on(&mut deck);
        assert_loads(&mut deck, "CAS:", value);
    }
    assert_eq!(deck.recordings().len(), 1);
}

#[test]
fn winding_turns_from_the_saves_to_the_tape() {
    let mut deck = game_with_levels();
    deck.enter("POKE&HC100,9:BSAVE\"SAVE\",&HC100,&HC100");
    deck.session.machine.apply(Action::WindTape(0));
    assert_loads(&mut deck, "CAS:", 0);
}

#[test]
fn the_stated_size_of_any_data_fits_in_one_save() {
    let mut deck = empty();
    let mut random = fastrand::Rng::with_seed(1);
    deck.session.poke(0x9000, &(0..0x4000).map(|_| random.u8(..)).collect::<Vec<_>>());
    deck.session.type_text("BSAVE\"BIG\",&H9000,&HCFFF\r");
    assert!(deck.session.waits_within(10_000));
    let size = deck.recordings().to_bytes().len();
    assert!(3 * size < Recordings::MAX_SAVE_SIZE, "16 KB take {size} bytes");
}
