//! From the codes in which editors save text to the MSX's.

use super::END_OF_TEXT;
use crate::text;

/// A graphic character is this byte, and then its code plus `GRAPHIC_OFFSET`.
const GRAPHIC_PREFIX: u8 = 1;
const GRAPHIC_OFFSET: u8 = 0x40;

type CodeOf<'a> = &'a dyn Fn(char) -> Option<u8>;

/// The lines in the MSX's code, without their endings.
pub fn lines(file: &[u8], code_of: CodeOf, missing: &mut Vec<char>) -> Vec<Vec<u8>> {
    let bytes = before_end(file);
    match unicode(file, code_of) {
        Some(text) => text.lines().map(|line| encode(line, code_of, missing)).collect(),
        None => {
            let lines = bytes.split(|&byte| byte == b'\n');
            let lines = lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
            let lines = lines.flat_map(|line| line.split(|&byte| byte == b'\r'));
            lines.map(|line| line.iter().copied().filter(|&byte| byte != 0).collect()).collect()
        }
    }
}

/// On a disk, whatever was in the sector may follow the end mark.
fn before_end(file: &[u8]) -> &[u8] {
    &file[..memchr::memchr(END_OF_TEXT, file).unwrap_or(file.len())]
}

/// The text, unless it is in the MSX's own code.
fn unicode(file: &[u8], code_of: CodeOf) -> Option<String> {
    let marked = encoding_rs::Encoding::for_bom(file).map(|(encoding, _)| encoding);
    let encoding = marked.or(match file {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(encoding_rs::UTF_16BE),
        _ => None,
    });
    if let Some(encoding) = encoding {
        return Some(text::decode(before_end(crate::encodings::decode(encoding, file).as_bytes())));
    }
    let text = str::from_utf8(before_end(file)).ok()?;
    // Two katakana can be valid UTF-8 by chance, but then for letters that no MSX has.
    let is_chance = |it: char| ('\u{100}'..'\u{800}').contains(&it) && code_of(it).is_none();
    (!text.chars().all(|it| it.is_ascii() || is_chance(it))).then(|| text::decode(text.as_bytes()))
}

fn encode(line: &str, code_of: CodeOf, missing: &mut Vec<char>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text::simplified(line, |it| code_of(it).is_some(), missing).chars() {
        match if character.is_ascii() { None } else { code_of(character) } {
            None => bytes.push(character as u8),
            Some(code @ ..0x20) => bytes.extend([GRAPHIC_PREFIX, code + GRAPHIC_OFFSET]),
            Some(code) => bytes.push(code),
        }
    }
    bytes
}
