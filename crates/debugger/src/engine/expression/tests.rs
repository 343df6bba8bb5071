use msx1_machine::{Action, Config, Machine, Standard};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn symbols() -> crate::Symbols {
    let mut symbols = crate::Symbols::default();
    symbols.load("game.score equ 0xE000\nframe equ 0xE100\ncarry equ 0xE100").unwrap();
    symbols
}

fn machine() -> Machine {
    let mut machine = Machine::new(Config::new(Standard::Ntsc)).unwrap();
    machine.apply(Action::SetRegister(Register::Hl, 0x0006));
    machine.apply(Action::SetRegister(Register::Af2, 0x1234));
    machine
}

fn evaluate(text: &str) -> Result<i64, Error> {
    Expression::parse(text, (&symbols()).into())?.evaluate(&mut Scope::new(&machine(), None))
}

#[test]
fn values_are_those_of_c() {
    let cases = [
        ("16421 + 0x4025 + $4025 + 4025H", 4 * 16421),
        ("C000h + 0b101 + 'A' + 010", 0xC000 + 5 + 65 + 10),
        ("1 + 2 * 3 - 8 / 4 % 3", 5),
        ("10 - 3 - 2", 5),
        ("1 << 2 + 1", 8),
        ("6 & 3 == 2", 0),
        ("1 | 6 ^ 3 & 2", 5),
        ("-7 / 2", -3),
        ("!5 + ~0 + -(-2)", 1),
        ("0 && 1 / 0", 0),
        ("2 || 1 / 0", 1),
        ("1 < 2 ? 0 ? 3 : 4 : 5", 4),
        ("PEEK(HL) + peek16(hl)", 0x98 + 0x9898),
        ("af' + zf + frame", 0x1235),
        ("game.score+1", 0xE001),
        ("&frame - carry", 0),
        ("signed(0xFE) + bcd(0x1234)", 1232),
    ];
    for (text, value) in cases {
        assert_eq!(evaluate(text), Ok(value), "{text}");
    }
}

#[test]
fn errors_point_at_the_place() {
    let cases = [
        ("1 + scroe", "scroe", "no register"),
        ("12x + 1", "12x", "not a number"),
        ("99999999999999999999", "99999999999999999999", "not a number"),
        ("a = 1", "=", "=="),
        ("(1 + 2", "", "expected )"),
        ("1 +", "", "expected a number"),
        ("1 é", "é", "operator"),
        ("4 / (a - a)", "(a - a)", "zero"),
        ("vpeek(0x4000)", "0x4000", "0x3fff"),
        ("value", "value", "watchpoint"),
    ];
    for (text, place, phrase) in cases {
        let error = evaluate(text).unwrap_err();
        assert!(
            &text[error.span.clone()] == place && error.message.contains(phrase),
            "{text}: {error:?}"
        );
    }
    for (piece, limit) in [("(", "64 deep"), ("peek(", "64 deep"), ("-", "400"), ("1?", "400")] {
        assert!(evaluate(&piece.repeat(100_000)).unwrap_err().message.contains(limit), "{piece}");
    }
}

#[test]
fn an_argument_ends_where_the_next_begins() {
    for (text, first) in [
        ("hl + 1 2", "hl + 1"),
        ("hl -1", "hl"),
        ("hl-1 -1", "hl-1"),
        ("(hl -1) 2", "(hl -1)"),
        ("1..2", "1"),
        ("pc if a", "pc"),
        ("5 1.png", "5"),
    ] {
        assert_eq!(
            Expression::parse_argument(text, (&symbols()).into()).unwrap().1,
            first.len(),
            "{text}"
        );
    }
}

#[test]
fn readings_explain_a_result() {
    let expression = Expression::parse("peek(hl) == 1 || hl == 2", (&symbols()).into()).unwrap();
    assert_eq!(
        expression.readings(&mut Scope::new(&machine(), None)),
        [("peek(hl)", 0x98), ("hl", 6)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(80), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_value_or_an_error_inside_it(text in "(peek|hl|[-+*/%<>=!&|^~?:().$' 0-9a-fhxé]){0,24}") {
        if let Err(error) = evaluate(&text) {
            prop_assert!(text.get(error.span).is_some());
        }
    }
}
