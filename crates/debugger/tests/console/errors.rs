use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rig::{Rig, has};

#[test]
fn an_error_shows_the_place() {
    let report = Rig::new().fails("# title\n\tprint 1 + scroe # why", 2);
    let expected =
        "t.msxtest:2:12: \"scroe\" is no register, symbol or function; did you mean score?
   print 1 + scroe # why
             ^^^^^";
    assert_eq!(report, expected);
}

#[test]
fn a_bad_command_is_refused_whole() {
    let cases = [
        ("frames 1\ncontineu", "2:1: unknown command \"contineu\"; did you mean continue?"),
        ("fid", "did you mean find?"),
        ("step_ovr", "did you mean next?"),
        ("frames 1\ncommands\nprint 1", "2:1: these commands have no end"),
        ("frames 1\ncommands 1 continue; print 1", "2:22: this would never run"),
        ("frames 1\nend", "2:1: there is no list"),
        ("step 1 2", "1:8: expected the end of the line"),
        ("reset now", "1:7: expected the end of the line"),
        ("assert a = 1", "1:10: to compare, write =="),
        ("print score[1]", "1:12: no type is known"),
        ("poke score 1 256", "1:14: a byte is from -128 to 255, not 256"),
        ("poke 0x4000 1", "0x4000 is ROM"),
        ("poke 0xFFFF 1 2", "past the end"),
        ("set a=1 b=300", "1:11: a value for b"),
        ("press a spcae", "1:9: unknown key \"spcae\"; did you mean space?"),
        ("break bump if value", "1:15: this has a value only in a watchpoint"),
        ("break bump slot 4", "1:17: expected a slot"),
        ("watch 5..4", "1:10: the range ends before it starts"),
        ("delete 7", "1:8: there is no breakpoint 7"),
        ("call double sp=0x4100", "not RAM"),
        ("save \"a b", "1:6: this quote is not closed"),
        ("source loop", "loop:1:8: scripts may be 16 deep"),
        ("symbols bad.sym", "bad.sym:2:"),
    ];
    let mut rig = Rig::new();
    rig.host.put("loop", "source loop");
    rig.host.put("bad.sym", "one EQU 01H\ntwo EQU 0ZZH\n");
    let before = rig.state();
    for (script, message) in cases {
        has(&rig.fails(script, 2), &[message]);
        assert!(rig.state() == before, "{script}");
    }
    has(&rig.ok("info b"), &["No breakpoints"]);
}

#[test]
fn a_condition_that_fails_later_is_blamed_where_it_was_written() {
    let report = Rig::new().fails("break bump if 1 / peek(score)\ncontinue", 2);
    has(&report, &["t.msxtest:1:19: division by zero"]);
}

#[test]
fn a_false_assertion_gives_its_values_and_ends_the_script() {
    let mut rig = Rig::new();
    let report = rig.fails("poke score 5\nassert peek(score) == 6 || pc == 0\necho on", 1);
    has(&report, &["t.msxtest:2:1:", "peek(score) = 0x05 (5)", "pc = 0x4010 (16400)"]);
    assert_eq!(rig.host.output, "");
}

#[test]
fn a_script_of_too_many_commands_is_refused_before_any_runs() {
    let mut rig = Rig::new();
    has(&rig.fails(&"echo\n".repeat(1_000_001), 2), &["t.msxtest:1000001:1:", "at most 1000000"]);
    assert_eq!(rig.host.output, "");
}

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "0", "1", "2", "-1", "7", "score", "bump", "pc", "hl=", "sp=", "..", "0..9", "vram", "port", "if",
    "slot", "3-2", "bank", "line", "vdp", "word", "screen", "start", "changed", "by", "off", "value",
    "peek(", ")", "/", "/4i", "\"", "'", "é", "#", ";", ",", "*", "continue", "rs", "end", "space",
    "game.rom", "game.sym", "0xFFFF", "0x3FFF", "9223372036854775807",
];

fn lines() -> impl Strategy<Value = Vec<String>> {
    let mut names = Rig::new().console.complete("", 0).1;
    names.retain(|name| name != "quit" && name != "limit");
    let word = prop_oneof![9 => select(WORDS).prop_map(String::from), 1 => "\\PC{0,4}"];
    let words = prop::collection::vec((select(&[" ", " ", " ", "\t", ""][..]), word), 0..5);
    let command = (select(names), words).prop_map(|(name, words)| {
        words.into_iter().fold(name, |line, (gap, word)| line + gap + &word)
    });
    prop::collection::vec(prop_oneof![19 => command, 1 => ".{0,20}"], 250)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_line_causes_a_panic(lines in lines()) {
        let mut rig = Rig::new();
        rig.host.breaks_in = true;
        for (index, line) in lines.iter().enumerate() {
            let (start, _) = rig.console.complete(line, index % 16);
            prop_assert!(line.is_char_boundary(start));
            let outcome = if index % 8 == 0 { rig.script(line).map(drop) } else { rig.type_in(line) };
            prop_assert!(outcome.err().is_none_or(|error| error.to_string().contains('^')));
        }
    }
}
