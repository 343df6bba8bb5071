//! Assembles one instruction, by finding the bytes that the disassembler turns into it. So the two
//! cannot disagree.

use std::ops::Range;

use msx1_machine::text::quote;
use msx1_machine::z80::disassemble;

const KEYWORDS: &str =
    "a b c d e f h l i r af af' bc de hl sp ix iy ixh ixl iyh iyl nz z nc po pe p m";

/// The mnemonics that may be written with or without `a,` before their operand.
const ARITHMETIC: [&str; 8] = ["add", "adc", "sub", "sbc", "and", "xor", "or", "cp"];

/// An instruction's mnemonic and operands with `#` for each number, and those numbers.
struct Statement {
    shape: String,
    numbers: Vec<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Error<E> {
    /// From the evaluation of an operand.
    Operand(E),
    Unknown(String),
}

/// The bytes of `text` at `address`. `evaluate` is given the place in `text` of each expression.
pub fn assemble<E>(
    text: &str,
    address: u16,
    evaluate: impl FnMut(Range<usize>) -> Result<i64, E>,
) -> Result<Vec<u8>, Error<E>> {
    let wanted = Statement::parse(text, evaluate).map_err(Error::Operand)?;
    let mut has_shape = false;
    for bytes in candidates(&wanted.numbers, address) {
        let instruction = disassemble(address, |at| bytes[usize::from(at.wrapping_sub(address))]);
        let text = instruction.to_string();
        let Ok(found) = Statement::parse(&text, |span| number(&text[span])) else { continue };
        if found.shape == wanted.shape && !found.shape.starts_with("db") {
            has_shape = true;
            // A byte or a word may be given as negative, but a displacement has its own sign.
            let wrap = if instruction.word().is_some() { 0x10000 } else { 0x100 };
            let is_same = |(&ours, &theirs): (&i64, &i64)| {
                ours == theirs || (-wrap / 2..0).contains(&ours) && ours + wrap == theirs
            };
            if wanted.numbers.iter().zip(&found.numbers).all(is_same) {
                return Ok(instruction.bytes().into());
            }
        }
    }
    Err(Error::Unknown(match has_shape {
        true if wanted.shape.starts_with("jr") || wanted.shape.starts_with("djnz") => {
            "a relative jump does not reach so far".into()
        }
        true => "an operand is out of range".into(),
        false => format!("the Z80 has no instruction {}", quote(text.trim())),
    }))
}

/// Every opcode, with the numbers after it in each way that one may take them. Of two that mean the
/// same, the documented one comes first.
fn candidates(numbers: &[i64], address: u16) -> impl Iterator<Item = [u8; 5]> {
    let [first, last] = [numbers.first(), numbers.last()].map(|it| it.copied().unwrap_or(0));
    let distance = last.wrapping_sub(i64::from(address) + 2);
    let operands = [[first, last], [last, last >> 8], [distance, 0]].map(|it| it.map(|n| n as u8));
    let prefixes: [&[u8]; 5] = [&[], &[0xCB], &[0xED], &[0xDD], &[0xFD]];
    let plain = prefixes.into_iter().flat_map(move |prefix| {
        let with_operands = move |opcode| operands.map(|it| [prefix, &[opcode], &it].concat());
        (0..=0xFF).flat_map(with_operands)
    });
    // With an index register, the CB opcodes follow their displacement.
    let bit_opcodes = (0..=0xFF).filter(|it| it & 7 == 6).chain(0..=0xFF);
    let indexed = bit_opcodes
        .flat_map(move |it| [0xDD, 0xFD].map(|prefix| vec![prefix, 0xCB, last as u8, it]));
    indexed.chain(plain).map(|bytes| std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)))
}

/// A number as the disassembler writes it.
fn number(text: &str) -> Result<i64, std::num::ParseIntError> {
    i64::from_str_radix(&text.replace("0x", ""), 16)
}

impl Statement {
    fn parse<E>(
        text: &str,
        mut evaluate: impl FnMut(Range<usize>) -> Result<i64, E>,
    ) -> Result<Self, E> {
        let start = text.len() - text.trim_start().len();
        let end =
            text[start..].find(|c: char| !c.is_alphanumeric()).map_or(text.len(), |it| start + it);
        let mnemonic = text[start..end].to_lowercase();
        let (mut shapes, mut numbers) = (Vec::new(), Vec::new());
        for span in operands(text, end) {
            let is_indirect = is_bracketed(&text[span.clone()]);
            let span = if is_indirect { trimmed(text, span.start + 1..span.end - 1) } else { span };
            let inner = text[span.clone()].to_ascii_lowercase();
            let rest = inner.get(2..).unwrap_or_default().trim_start();
            let is_indexed = is_indirect
                && (inner.starts_with("ix") || inner.starts_with("iy"))
                && (rest.starts_with(['+', '-']) || rest.is_empty() && mnemonic != "jp");
            let shape = if is_indexed {
                numbers.push(if rest.is_empty() { 0 } else { evaluate(span.start + 2..span.end)? });
                format!("{}+#", &inner[..2])
            } else if KEYWORDS.split(' ').any(|keyword| keyword == inner) {
                inner
            } else {
                numbers.push(evaluate(span)?);
                "#".into()
            };
            shapes.push(if is_indirect { format!("({shape})") } else { shape });
        }
        if ARITHMETIC.contains(&mnemonic.as_str()) && shapes.len() == 1 {
            shapes.insert(0, "a".into());
        }
        Ok(Self { shape: format!("{mnemonic} {}", shapes.join(",")), numbers })
    }
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = text[span.clone()].trim_start();
    let start = span.end - rest.len();
    start..start + rest.trim_end().len()
}

/// Where the operands are, from byte `first` on.
fn operands(text: &str, first: usize) -> Vec<Range<usize>> {
    let is_quoted = |at: usize| text[..at].ends_with('\'') && text[at + 1..].starts_with('\'');
    let commas = text.match_indices(',').map(|(at, _)| at).filter(|&at| !is_quoted(at));
    let ends = commas.chain([text.len()]).filter(|_| !text[first..].trim().is_empty());
    let mut start = first;
    ends.map(|end| trimmed(text, std::mem::replace(&mut start, end + 1)..end)).collect()
}

/// Whether one pair of brackets holds all of it, unlike in `(1+2)*(3+4)`.
fn is_bracketed(operand: &str) -> bool {
    let mut depth = 0;
    let closing = operand.find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    });
    operand.starts_with('(') && closing == Some(operand.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(text: &str) -> Result<Vec<u8>, Error<std::num::ParseIntError>> {
        assemble(text, 0x4000, |span| number(text[span].replace(' ', "").as_str()))
    }

    #[test]
    fn instructions_have_the_bytes_of_zilogs_manual() {
        let cases: [(&str, &[u8]); 20] = [
            ("NOP", &[0x00]),
            ("ld a, -1", &[0x3E, 0xFF]),
            ("ld hl,(0xE050)", &[0x2A, 0x50, 0xE0]),
            ("ld (0xE050),de", &[0xED, 0x53, 0x50, 0xE0]),
            ("ld bc,-2", &[0x01, 0xFE, 0xFF]),
            ("ld (IX - 3), 7", &[0xDD, 0x36, 0xFD, 0x07]),
            ("ld a,(iy)", &[0xFD, 0x7E, 0x00]),
            ("jp (ix)", &[0xDD, 0xE9]),
            ("bit 7,(ix+5)", &[0xDD, 0xCB, 0x05, 0x7E]),
            ("set 0,a", &[0xCB, 0xC7]),
            ("jr c,0x4000", &[0x38, 0xFE]),
            ("djnz 0x4081", &[0x10, 0x7F]),
            ("sub a,b", &[0x90]),
            ("add 5", &[0xC6, 0x05]),
            ("rst 0x38", &[0xFF]),
            ("im 1", &[0xED, 0x56]),
            ("neg", &[0xED, 0x44]),
            ("out (0x98),a", &[0xD3, 0x98]),
            ("ex af,af'", &[0x08]),
            ("call nz,0x00A2", &[0xC4, 0xA2, 0x00]),
        ];
        for (text, expected) in cases {
            assert_eq!(bytes(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_encoded_is_refused() {
        let cases = [
            ("jr 0x4082", "does not reach"),
            ("ld a,0x100", "out of range"),
            ("ld a,(ix+0x80)", "out of range"),
            ("rst 5", "out of range"),
            ("ld (hl),(hl)", "no instruction"),
            ("", "no instruction"),
        ];
        for (text, cause) in cases {
            assert!(matches!(bytes(text), Err(Error::Unknown(it)) if it.contains(cause)), "{text}");
        }
    }
}
