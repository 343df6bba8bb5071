//! Saving and loading, through the real tape routines.

use crate::{
    common::{deck::Deck, every_byte, signal::*, trials::Tests},
    tests,
};

pub const TESTS: Tests = tests![
    worn_tapes_of_any_speed_load,
    tapion_measures_as_the_original_does,
    tapion_does_not_lock_onto_data,
    the_end_of_a_block_reads_as_one_0xff,
    csave_writes_the_standard_signal_at_both_speeds,
    bsave_writes_its_three_addresses,
    save_writes_text_in_whole_blocks,
    a_recording_loads_back,
    a_search_reports_only_files_of_its_type_and_only_when_direct,
    names_are_cut_at_six_characters_and_at_a_dot,
    cload_relinks_a_program_from_another_address,
    cload_ends_the_running_program,
    cload_compares,
    cload_refuses_a_program_that_does_not_fit,
    cload_keeps_code_after_the_last_line,
    bload_adds_its_offset_and_calls_the_entry,
    loaders_may_call_the_unpublished_entries,
    load_replaces_and_merge_adds,
    run_and_load_r_start_the_program,
    only_r_keeps_files_open,
    a_line_without_a_number_ends_the_load,
    a_data_file_reads_back_over_several_blocks,
    input_splits_items_as_the_red_book_says,
    a_line_is_cut_at_255_characters,
    eof_loses_no_byte,
    a_tape_file_refuses_what_it_cannot_do,
    ctrl_stop_ends_a_search,
    a_broken_cload_leaves_no_program,
    a_broken_save_fails_once,
];

/// `10 PRINT "Hi"` at 0x8001.
pub const PROGRAM: &[u8] = b"\x0C\x80\x0A\x00\x91 \"Hi\"\x00\x00\x00";
pub const LISTING: &str = "10 PRINT \"Hi\"";

const NOTHING: [&str; 0] = [];

fn worn_tapes_of_any_speed_load() {
    let file = binary_file("X", 0xC000, 0, &every_byte());
    // openMSX plays .cas files at the last of these speeds.
    for baud in [1080.0, 1320.0, 2200.0, 2600.0, 3744.0] {
        for (is_inverted, skew) in [(false, 0.15), (true, 0.15), (false, -0.15), (true, -0.15)] {
            let quality = Quality { baud, is_inverted, skew, jitter: 0.05, wow: 0.03 };
            let mut deck = Deck::with_tape(quality.encode(&file));
            assert_eq!(deck.enter("BLOAD\"CAS:\""), ["Found:X"], "{quality:?}");
            assert_eq!(deck.session.bytes(0xC000, 256), every_byte(), "{quality:?}");
            assert!(!deck.is_running());
        }
    }
}

/// LOWLIM and WINWID, as The MSX Red Book has them for the original's own tapes, and
/// andete/zerobas for openMSX's.
fn tapion_measures_as_the_original_does() {
    for (baud, expected) in [(1220.0, [0x31, 0x22]), (3744.0, [13, 10])] {
        let mut deck = Deck::with_tape(Quality::perfect(baud).encode(&[vec![0]]));
        deck.enter("DEFUSR=&HE1:A=USR(0):MOTOR OFF");
        assert_eq!(deck.session.bytes(0xFCA4, 2), expected, "{baud} baud");
    }
}

fn tapion_does_not_lock_onto_data() {
    for byte in [0x00, 0xFF, 0x55] {
        let mut deck = Deck::with_files(&[vec![vec![byte; 600], vec![0x42]]]);
        // TAPION, TAPIN, TAPION, TAPIN, ld (0xC100),a and TAPIOF
        let code = b"\xCD\xE1\0\xCD\xE4\0\xCD\xE1\0\xCD\xE4\0\x32\x00\xC1\xC3\xE7\0";
        deck.session.poke(0xC000, code);
        assert_eq!(deck.enter("DEFUSR=&HC000:A=USR(0):?PEEK(&HC100)"), [" 66"]);
    }
}

/// The assembler Champ writes binary files that are a byte short, and the original loads them.
fn the_end_of_a_block_reads_as_one_0xff() {
    for (next_block, expected) in [(None, &[1, 2, 0xFF][..]), (Some(vec![3]), &[1, 2, 0xFF, 3])] {
        let mut file = binary_file("X", 0xC000, 0, expected);
        file[1].truncate(6 + 2);
        file.extend(next_block);
        let mut deck = Deck::with_files(&[file]);
        deck.session.poke(0xC000, &[0; 4]);
        assert_eq!(deck.enter("BLOAD\"X\""), ["Found:X"]);
        assert_eq!(deck.session.bytes(0xC000, expected.len()), expected);
    }
}

fn recorded_blocks(deck: &Deck) -> Vec<Block> {
    deck.recorded(1200.0).into_iter().map(|(_, block)| block).collect()
}

fn csave_writes_the_standard_signal_at_both_speeds() {
    for (command, baud, leaders) in [
        ("CSAVE\"HELLO\"", 1200.0, [15360, 3840]),
        ("CSAVE\"HELLO\",2", 2400.0, [31744, 7936]),
        ("SCREEN,,,2:CSAVE\"HELLO\"", 2400.0, [31744, 7936]),
        ("SCREEN,,,2:CSAVE\"HELLO\",1", 1200.0, [15360, 3840]),
    ] {
        let mut deck = Deck::with_files(&[]);
        assert_eq!(deck.enter(&format!("{LISTING}\n{command}:?1")), [" 1"]);
        let expected = leaders.into_iter().zip(tokenised_file("HELLO", PROGRAM));
        assert_eq!(deck.recorded(baud), expected.collect::<Vec<_>>(), "{command}");
        assert!(!deck.is_running());
    }
}

fn bsave_writes_its_three_addresses() {
    for (ending, entry) in [("", 0xC000), (",&HC010", 0xC010)] {
        let mut deck = Deck::with_files(&[]);
        deck.session.poke(0xC000, &every_byte());
        assert_eq!(deck.enter(&format!("BSAVE\"cas:Code\",49152,&HC0FF{ending}:?1")), [" 1"]);
        assert_eq!(recorded_blocks(&deck), binary_file("Code", 0xC000, entry, &every_byte()));
    }
}

fn save_writes_text_in_whole_blocks() {
    // The lines, with their CR LF, fill the first block exactly.
    let lines = format!("10 REM {}\n20 REM {}", "a".repeat(119), "b".repeat(119));
    for command in ["SAVE\"CAS:T\"", "SAVE\"T.BAS\",A"] {
        let mut deck = Deck::with_files(&[]);
        assert_eq!(deck.enter(&format!("{lines}\n{command}:?1")), NOTHING);
        let text = format!("{}\r\n", lines.replace('\n', "\r\n"));
        assert_eq!(recorded_blocks(&deck), text_file("T", &text));
    }
}

fn a_recording_loads_back() {
    for speed in [1, 2] {
        let mut deck = Deck::with_files(&[]);
        // The jump leaves an address in the text, which must not reach the tape.
        deck.enter(&format!("10 GOTO 30\n20 ?2\n30 ?3\nRUN\nCSAVE\"P\",{speed}"));
        let mut deck = Deck::with_tape(deck.recordings().to_tape());
        assert_eq!(deck.enter("CLOAD\n5 ?1\nRUN"), ["Found:P", " 1", " 3"]);
    }
}

fn a_search_reports_only_files_of_its_type_and_only_when_direct() {
    let files = [
        binary_file("two", 0xC000, 0, &[1]),
        text_file("TWO", "10 REM\r\n"),
        tokenised_file("TWO", PROGRAM),
        binary_file("TWO", 0xC000, 0, &[2]),
    ];
    for (lines, rows) in [
        ("BLOAD\"TWO\":?PEEK(&HC000)", &["Skip :two", "Found:TWO", " 2"][..]),
        ("BLOAD\"CAS:\":?PEEK(&HC000)", &["Found:two", " 1"]),
        ("1 BLOAD\"TWO\":?PEEK(&HC000)\nRUN", &[" 2"]),
        ("CLOAD\"TWO\"\nLIST", &["Found:TWO", LISTING]),
        ("LOAD\"CAS:\"\nLIST", &["Found:TWO", "10 REM"]),
    ] {
        assert_eq!(Deck::with_files(&files).enter(lines), rows, "{lines}");
    }
}

fn names_are_cut_at_six_characters_and_at_a_dot() {
    let files = ["AB.C", "AB", "LONGER"]
        .map(|name| [tokenised_file(name, PROGRAM), binary_file(name, 0xC000, 0, &[1])].concat());
    for (line, name) in [
        ("BLOAD\"CAS:AB.C\"", "AB"),
        ("BLOAD\"LONGER THAN ELEVEN\"", "LONGER"),
        ("CLOAD\"AB.C\"", "AB.C"),
        ("CLOAD\"LONGER THAN ELEVEN\"", "LONGER"),
    ] {
        let rows = Deck::with_files(&files).enter(line);
        assert_eq!(rows.last().unwrap(), &format!("Found:{name}"));
    }
}

fn cload_relinks_a_program_from_another_address() {
    let program = [b"\x0C\xC0", &PROGRAM[2..]].concat();
    let mut deck = Deck::with_files(&[tokenised_file("A", &program), tokenised_file("B", &[0, 0])]);
    assert_eq!(deck.enter("1 REM\nA=5\nCLOAD\n?A\nLIST"), ["Found:A", " 0", LISTING]);
    assert_eq!(deck.session.bytes(0x8001, PROGRAM.len()), PROGRAM);
    assert_eq!(deck.enter("CLOAD\nLIST"), ["Found:B"]);
}

fn cload_ends_the_running_program() {
    let mut deck = Deck::with_files(&[tokenised_file("A", PROGRAM)]);
    assert_eq!(deck.enter("1 CLOAD:?1\n2 ?2\nRUN\nLIST"), [LISTING]);
}

fn cload_compares() {
    for (line, rows) in [
        (LISTING, &["Found:A"][..]),
        ("10 PRINT \"Ho\"", &["Found:A", "Verify error"]),
        ("10 PRINT", &["Found:A", "Verify error"]),
    ] {
        let mut deck = Deck::with_files(&[tokenised_file("A", PROGRAM)]);
        assert_eq!(deck.enter(&format!("{line}\nCLOAD?\"A\"")), rows);
        assert!(!deck.is_running());
        assert_eq!(deck.enter("LIST"), [line]);
    }
}

fn cload_refuses_a_program_that_does_not_fit() {
    let mut deck = Deck::with_files(&[tokenised_file("BIG", &[1; 2000])]);
    assert_eq!(deck.enter("CLEAR 0,&H8800\nCLOAD\nLIST"), ["Found:BIG", "Out of memory"]);
    assert!(!deck.is_running());
}

fn cload_keeps_code_after_the_last_line() {
    // 10 END, the zero link, three bytes of code, and the zeros that end the file
    let mut deck = Deck::with_files(&[tokenised_file("P", b"\x07\x80\x0A\0\x81\0\0\0abc\0\0\0")]);
    assert_eq!(deck.enter("CLOAD\nA=1:LIST"), ["Found:P", "10 END"]);
    assert_eq!(deck.session.bytes(0x8009, 3), b"abc");
}

fn bload_adds_its_offset_and_calls_the_entry() {
    // After a byte that is skipped: pop hl; push hl; ld (0xE000),hl; ret
    let file = binary_file("R", 0xC000, 0xC001, b"\x76\xE1\xE5\x22\x00\xE0\xC9");
    for (options, start, is_called) in [
        ("", 0xC000, false),
        (",R", 0xC000, true),
        (",256", 0xC100, false),
        (",R,-1", 0xBFFF, true),
    ] {
        let mut deck = Deck::with_files(std::slice::from_ref(&file));
        assert_eq!(deck.enter(&format!("BLOAD\"CAS:\"{options}:?1")), ["Found:R", " 1"]);
        assert_eq!(deck.session.bytes(start, 7), file[1][6..], "{options}");
        assert_eq!(deck.session.word(0xE000), if is_called { 0x6CF3 } else { 0xFFFF });
    }
}

fn loaders_may_call_the_unpublished_entries() {
    // ld hl,0xE000; ld b,3; call 0x72E9; again: call 0x72D4; ld (hl),a; inc hl; djnz again;
    // call TAPIOF; pop hl; jp 0x6CF3
    let code =
        b"\x21\x00\xE0\x06\x03\xCD\xE9\x72\xCD\xD4\x72\x77\x23\x10\xF9\xCD\xE7\0\xE1\xC3\xF3\x6C";
    let mut deck = Deck::with_files(&[binary_file("L", 0xC000, 0xC000, code), vec![vec![7, 8, 9]]]);
    assert_eq!(deck.enter("BLOAD\"L\",R:?1"), ["Found:L", " 1"]);
    assert_eq!(deck.session.bytes(0xE000, 3), [7, 8, 9]);
}

fn load_replaces_and_merge_adds() {
    // A line crosses into the second block, and the last has no end.
    let text = format!("20 A=2\r\n\r\n{}30 A=3\r40 A=4", "25 REM\r\n".repeat(31));
    for (verb, first_lines) in [("LOAD", &[][..]), ("MERGE", &["10 B=1"])] {
        let mut deck = Deck::with_files(&[text_file("T", &text)]);
        let rows = deck.enter(&format!("10 b=1\n20 b=2\n{verb}\"CAS:\":?1\nLIST"));
        let lines = ["20 A=2", "25 REM", "30 A=3", "40 A=4"];
        assert_eq!(rows, [&["Found:T"], first_lines, &lines].concat());
    }
}

fn run_and_load_r_start_the_program() {
    let files = [
        text_file("A", "10 ?\"one\":RUN\"CAS:\"\r\n20 ?0\r\n"),
        text_file("B", "10 ?\"two\":BLOAD\"CAS:\",R:?\"three\"\r\n"),
        binary_file("C", 0xC000, 0xC000, &[0xC9]),
    ];
    for line in ["RUN\"CAS:\"", "LOAD\"CAS:A\",R", "A$=\"A\":RUN A$"] {
        assert_eq!(Deck::with_files(&files).enter(line), ["Found:A", "one", "two", "three"]);
    }
}

fn only_r_keeps_files_open() {
    for (command, row) in
        [("LOAD\"A\",R", "open"), ("RUN\"A\",R", "open"), ("RUN\"A\"", "File not OPEN in 10")]
    {
        let mut deck = Deck::with_files(&[text_file("A", "10 ?#1,\"open\"\r\n")]);
        assert_eq!(deck.enter(&format!("OPEN\"CRT:\"AS1:{command}")), ["Found:A", row]);
        assert_eq!(deck.enter("RUN"), ["File not OPEN in 10"]);
    }
}

fn a_line_without_a_number_ends_the_load() {
    let mut deck = Deck::with_files(&[text_file("A", "10 REM\r\nPRINT 1\r\n20 REM\r\n")]);
    assert_eq!(deck.enter("RUN\"A\"\nLIST"), ["Found:A", "Direct statement in file", "10 REM"]);
}

fn a_data_file_reads_back_over_several_blocks() {
    let mut deck = Deck::with_files(&[]);
    deck.enter("OPEN\"D\"FOR OUTPUT AS1:FOR I=1 TO 60:?#1,I;-I/4:NEXT:CLOSE");
    let mut deck = Deck::with_tape(deck.recordings().to_tape());
    let rows = deck.enter(
        "1 OPEN\"CAS:D\"FOR INPUT AS#1\n\
         2 INPUT#1,A,B:S=S+A:T=T+B:IF NOT EOF(1) THEN 2\n\
         3 ?S;T:INPUT#1,A\n\
         RUN",
    );
    assert_eq!(rows, [" 1830 -457.5", "Input past end in 3"]);
}

/// Opens a tape file of `text` as file 1, and returns what `statements` then print.
fn reading(text: &str, statements: &str) -> Vec<String> {
    let mut deck = Deck::with_files(&[text_file("D", text)]);
    deck.enter(&format!("1 OPEN\"D\"FOR INPUT AS1\n2 {statements}\nRUN"))
}

fn input_splits_items_as_the_red_book_says() {
    const STRINGS: &str = "INPUT#1,A$,B$:?A$\"|\"B$\"|\"EOF(1)";
    const NUMBERS: &str = "INPUT#1,A,B:?A;B;EOF(1)";
    const LINE: &str = "LINE INPUT#1,A$:?LEN(A$);EOF(1)";
    for (text, statements, row) in [
        ("  a b ,c\r\n", STRINGS, "a b |c|-1"),
        ("\" a,b\"  , c\r\nd", STRINGS, " a,b|c| 0"),
        ("\"AB\"CD\r\n", STRINGS, "AB|CD|-1"),
        ("a\rb\"c", STRINGS, "a|b\"c|-1"),
        (",\r\n", STRINGS, "||-1"),
        ("a\n\rb,\"c", STRINGS, "ab|c|-1"),
        (" 1  -2.5E1 \r\n", NUMBERS, " 1 -25 -1"),
        ("&H10 ,\r\n3", NUMBERS, " 16  0  0"),
        (" \"a\",b \r\n", LINE, " 7 -1"),
        ("a\n\rb\r\n\r\n", LINE, " 4  0"),
        ("ab\r\n", "?INPUT$(1,#1);LEN(INPUT$(3,1));EOF(1)", "a 3 -1"),
        ("ab", "A$=INPUT$(3,#1)", "Input past end in 2"),
        ("", "LINE INPUT#1,A$", "Input past end in 2"),
    ] {
        assert_eq!(reading(text, statements), [row], "{text:?}");
    }
}

fn a_line_is_cut_at_255_characters() {
    let mut deck = Deck::with_files(&[text_file("D", &"x".repeat(300))]);
    let lines = "CLEAR 600:OPEN\"D\"FOR INPUT AS1\nLINE INPUT#1,A$:INPUT#1,B$:?LEN(A$)LEN(B$)";
    assert_eq!(deck.enter(lines), ["Found:D", " 255  45"]);
}

/// The zeros lie on both sides of a block's end.
fn eof_loses_no_byte() {
    let statements = "IF EOF(1) THEN ?N ELSE A$=INPUT$(1,1):N=N+1:GOTO 2";
    assert_eq!(reading(&"\0".repeat(300), statements), [" 300"]);
}

fn a_tape_file_refuses_what_it_cannot_do() {
    for (statement, error) in [
        ("?#1,1", "Bad file number"),
        ("?LOC(1)", "Illegal function call"),
        ("?LOF(1)", "Illegal function call"),
        ("?FPOS(1)", "Illegal function call"),
        ("GET#1", "Sequential I/O only"),
    ] {
        assert_eq!(reading("a", statement), [format!("{error} in 2")]);
    }
}

fn ctrl_stop_ends_a_search() {
    for line in ["CLOAD", "BLOAD\"X\"", "LOAD\"X\"", "MERGE\"X\"", "OPEN\"X\"FOR INPUT AS1"] {
        let mut deck = Deck::with_files(&[]);
        assert_eq!(deck.interrupt(line, 1.0), ["Device I/O error"]);
        assert!(!deck.is_running());
        assert_eq!(deck.enter("OPEN\"CRT:\"AS1:?#1,1"), [" 1"]);
    }
    let mut deck = Deck::with_files(&[]);
    deck.enter("1 ON ERROR GOTO 2:BLOAD\"X\"\n2 ?ERR:END");
    assert_eq!(deck.interrupt("RUN", 1.0), [" 19"]);
}

fn a_broken_cload_leaves_no_program() {
    let mut deck = Deck::with_files(&[tokenised_file("A", &[1; 2000])]);
    deck.enter("1 ON ERROR GOTO 2:CLOAD\n2 ?ERR");
    assert_eq!(deck.interrupt("RUN", 4.0), ["Device I/O error"]);
    assert_eq!(deck.enter("LIST"), NOTHING);
}

fn a_broken_save_fails_once() {
    let mut deck = Deck::with_files(&[]);
    deck.enter(LISTING);
    assert_eq!(deck.interrupt("SAVE\"X\"", 11.0), ["Device I/O error"]);
    assert!(!deck.is_running());
    assert_eq!(deck.enter("LIST"), [LISTING]);
}
