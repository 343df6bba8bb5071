//! What the loaders of published tapes do, each as a whole tape.

use crate::{
    common::{deck::Deck, signal::*, trials::Tests},
    tests,
};

pub const TESTS: Tests = tests![
    a_text_loader_chains_binary_files,
    a_loader_runs_the_next_loader,
    loaded_code_finds_the_original_stack,
    loaded_code_may_reach_the_stack,
    loaded_code_replaces_the_program,
    a_loader_may_move_the_program,
    code_after_a_tokenised_program_outlasts_its_variables,
];

/// `inc (0xE000)`, which starts as 0xFF.
const COUNT: &[u8] = b"\x21\x00\xE0\x34\xC9";

fn loader(lines: &str) -> Vec<Block> {
    text_file("LOADER", &(lines.replace('\n', "\r\n") + "\r\n"))
}

fn run(files: &[Vec<Block>]) -> Vec<String> {
    let mut rows = Deck::with_files(files).enter("RUN\"CAS:\"");
    rows.retain(|row| row != "Found:LOADER");
    rows
}

fn a_text_loader_chains_binary_files() {
    let loader = loader(concat!(
        "10 CLEAR 100,34815!:COLOR 15,1,1:KEY OFF:SCREEN 2:POKE -1,170\n",
        "20 FOR I=2 TO 3:N$=\"PART\"+CHR$(48+I):GOSUB 50:NEXT\n",
        "30 BLOAD\"CAS:\":DEFUSR=&H8800:A=USR(0)\n",
        "40 SCREEN 0:PRINT PEEK(&HE000):END\n",
        "50 BLOAD\"cas:\"+N$,R:RETURN",
    ));
    let [one, two, three, four] =
        ["PART1", "PART2", "PART3", "LAST"].map(|name| binary_file(name, 0x8800, 0x8800, COUNT));
    assert_eq!(run(&[loader, one, two, three, four]), [" 2"]);
}

fn a_loader_runs_the_next_loader() {
    let files = [
        loader("10 CLEAR 50,&HD000:A=1:GOSUB 20\n20 RUN\"CAS:\""),
        loader("10 MAXFILES=0:LOAD\"CAS:\",R"),
        loader("30 PRINT A;FRE(\"\");HEX$(PEEK(&HFC4B))"),
    ];
    assert_eq!(run(&files), [" 0  50 D0"]);
}

/// Below STKTOP lie a zero word, the statement's return, the text pointer and 0x6CF3.
fn loaded_code_finds_the_original_stack() {
    let code = binary_file("SP", 0xC000, 0xC000, b"\xED\x73\x00\xE0\xC9"); // ld (0xE000),sp; ret
    let mut deck = Deck::with_files(&[code]);
    deck.enter("BLOAD\"CAS:\",R");
    assert_eq!(deck.session.word(0xE000), 0xF0A0 - 8);
}

/// A simple statement takes 79 bytes of the original's stack, and strings and files lie above it.
fn loaded_code_may_reach_the_stack() {
    let ends_at = |last: u16| binary_file("FILL", last - 63, 0, &[0xAA; 64]);
    let loader = loader("10 BLOAD\"CAS:\":BLOAD\"CAS:\":PRINT PEEK(&HF050);PEEK(&HF37F)");
    assert_eq!(run(&[loader, ends_at(0xF0A0 - 80), ends_at(0xF37F)]), [" 170  170"]);
}

fn loaded_code_replaces_the_program() {
    // A zero, `10 A=7:PRINT A;PEEK(&H8020)` with its end, and a byte that no variable may take.
    let mut image = b"\0\x14\x80\x0A\0A\xEF\x18:\x91A;\xFF\x97(\x0C\x20\x80)\0\0\0".to_vec();
    image.resize(0x20, 0);
    // ld hl,0x8030; ld (VARTAB),hl; jp 0x73AC
    image.extend(b"\x2A\x21\x30\x80\x22\xC2\xF6\xC3\xAC\x73");
    let files = [loader("10 BLOAD\"CAS:\",R"), binary_file("GAME", 0x8000, 0x8021, &image)];
    assert_eq!(run(&files), [" 7  42"]);
}

fn a_loader_may_move_the_program() {
    let files = [
        loader("10 POKE &HF677,&HC0:POKE &HC000,0:RUN\"CAS:\""),
        loader("10 BLOAD\"CAS:\",R:PRINT PEEK(&HE000);PEEK(&HC003)"),
        binary_file("CODE", 0x8000, 0x8000, COUNT),
    ];
    assert_eq!(run(&files), [" 0  10"]);
}

fn code_after_a_tokenised_program_outlasts_its_variables() {
    // `10 A=1:PRINT PEEK(&H8014)` with its end, a byte more, and the zeros that end a load
    let program = b"\x12\x80\x0A\0A\xEF\x12:\x91\xFF\x97(\x0C\x14\x80)\0\0\0\x2A\0\0\0";
    let mut deck = Deck::with_files(&[tokenised_file("GAME", program)]);
    assert_eq!(deck.enter("CLOAD\nRUN"), ["Found:GAME", " 42"]);
}
