//! The lines of a symbol file as words, each of which can point an error at itself.

use msx1_machine::text::quote;

use super::SymbolError;

pub const EQUATES: [&str; 4] = ["equ", "%equ", ".equ", "="];

/// No format has more on a line, so the rest of a longer one is not split.
const MOST_WORDS: usize = 100;

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The text up to its comment, split at blanks and around `:`, `=` and `|`.
    pub words: Vec<Word<'a>>,
    /// What follows a semicolon.
    pub comment: &'a str,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    line: usize,
    start: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        const MARKS: [char; 3] = [':', '=', '|'];
        let (code, comment) = text.split_once(';').unwrap_or((text, ""));
        let mut words = Vec::new();
        let mut rest = code.trim_start_matches(is_blank);
        // `#` begins a comment except where it marks a hexadecimal value.
        let expects_value = |words: &[Word]| words.last().is_some_and(|w| w.is_any(&EQUATES));
        while !rest.is_empty()
            && !rest.starts_with("//")
            && (!rest.starts_with('#') || expects_value(&words))
            && words.len() < MOST_WORDS
        {
            let end = rest.find(|c: char| c.is_whitespace() || MARKS.contains(&c));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()).max(1));
            words.push(Word { text: word, line: number, start: code.len() - rest.len() });
            rest = after.trim_start();
        }
        Self { number, text, words, comment: comment.trim() }
    }

    /// An error at the whole line.
    pub fn error(&self, message: String) -> SymbolError {
        SymbolError { line: self.number, span: 0..self.text.len(), message }
    }
}

/// `Symbols::load` takes text from any caller, which may have left a byte order mark in it.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{FEFF}'
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether `text` starts with these words, in any case and with any spacing.
pub fn starts_with(text: &str, expected: &[&str]) -> bool {
    let mut words = split(text);
    expected.iter().all(|it| words.next().is_some_and(|word| word.eq_ignore_ascii_case(it)))
}

/// Whether `text` is these words and no more.
pub fn are(text: &str, expected: &[&str]) -> bool {
    starts_with(text, expected) && split(text).nth(expected.len()).is_none()
}

/// Fails if anything follows a definition.
pub fn expect_end(extra: &[Word]) -> Result<(), SymbolError> {
    extra.first().map_or(Ok(()), |word| Err(word.unexpected("the end of the line")))
}

impl<'a> Word<'a> {
    pub fn is_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.text.eq_ignore_ascii_case(keyword))
    }

    pub fn is_numeric(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
            || (self.text.len() >= 4 && self.number(16).is_ok())
    }

    pub fn is_hex_digits(&self) -> bool {
        self.text.chars().all(|digit| digit.is_ascii_hexdigit())
    }

    pub fn name(&self) -> Result<&'a str, SymbolError> {
        let is_name = self.text.chars().all(|c| c.is_alphanumeric() || "_.@$?!#'>-".contains(c));
        if is_name { Ok(self.text) } else { Err(self.unexpected("a name")) }
    }

    /// Reads a number of at most 32 bits, which is in `radix` unless it is marked otherwise.
    pub fn number(&self, radix: u32) -> Result<i64, SymbolError> {
        let text = self.text.to_ascii_lowercase();
        let (sign, text) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
        let prefixed = ["0x", "$", "#", "&h"].iter().find_map(|prefix| text.strip_prefix(prefix));
        let binary = text.strip_prefix('%').or(text.strip_prefix("0b").filter(|_| radix == 10));
        let (digits, radix) = match (prefixed.or(text.strip_suffix('h')), binary) {
            (Some(digits), _) => (digits, 16),
            (_, Some(digits)) => (digits, 2),
            _ => (text, radix),
        };
        match u32::from_str_radix(digits, radix) {
            Ok(magnitude) => Ok(sign * i64::from(magnitude)),
            Err(_) => Err(self.unexpected("a 32-bit number such as 4010h or 0x4010")),
        }
    }

    pub fn address(&self) -> Result<u16, SymbolError> {
        u16::try_from(self.number(16)?).map_err(|_| self.unexpected("a 16-bit address"))
    }

    pub fn unexpected(&self, expected: &str) -> SymbolError {
        self.error(super::expected(expected, self.text))
    }

    pub fn missing(&self, expected: &str) -> SymbolError {
        self.error(format!("expected {expected} after {}", quote(self.text)))
    }

    pub fn error(&self, message: String) -> SymbolError {
        SymbolError { line: self.line, span: self.start..self.start + self.text.len(), message }
    }
}
