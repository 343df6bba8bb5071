//! Cuts an expression into numbers, names and punctuation.

use std::ops::Range;

use super::Error;

/// The longer before the shorter that they start with.
const PUNCTUATION: [&str; 29] = [
    "->", "::", "[", "]", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "..", "+", "-", "*", "/",
    "%", "&", "|", "^", "~", "!", "<", ">", "(", ")", "?", ":",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number(i64),
    Name(&'a str),
    Punctuation(&'static str),
    /// A character that no expression has.
    Other,
    End,
}

/// The token at or after byte `from`.
pub(super) fn next(text: &str, from: usize) -> Result<(Token<'_>, Range<usize>), Error> {
    let rest = text[from..].trim_start();
    let start = text.len() - rest.len();
    let span = |length: usize| start..start + length;
    let Some(first) = rest.chars().next() else { return Ok((Token::End, span(0))) };

    if let Some(punctuation) = PUNCTUATION.into_iter().find(|&it| rest.starts_with(it)) {
        return Ok((Token::Punctuation(punctuation), span(punctuation.len())));
    }
    if let [b'\'', character @ b' '..=b'~', b'\'', ..] = *rest.as_bytes() {
        return Ok((Token::Number(character.into()), span(3)));
    }
    let word = &rest[..word_length(rest)];
    let token = match first {
        _ if word.is_empty() => return Ok((Token::Other, span(first.len_utf8()))),
        '0'..='9' | '$' => Token::Number(number(word).ok_or_else(|| {
            Error::at(
                span(word.len()),
                "this is not a number; write 16421, 0x4025, $4025, 4025h or 0b101",
            )
        })?),
        _ => Token::Name(word),
    };
    Ok((token, span(word.len())))
}

/// Assemblers put dots, `@` and `$` in their labels, and a prime ends `af'`.
fn word_length(text: &str) -> usize {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '@' | '$');
    let end = text.find(|c| !in_word(c)).unwrap_or(text.len());
    let end = text[..end].find("..").unwrap_or(end);
    end + usize::from(end > 0 && text[end..].starts_with('\''))
}

pub(super) fn number(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase().replace('_', "");
    let hex = word.strip_prefix("0x").or(word.strip_prefix('$')).or(word.strip_suffix('h'));
    let (digits, radix) = match (hex, word.strip_prefix("0b")) {
        (Some(digits), _) => (digits, 16),
        (_, Some(digits)) => (digits, 2),
        _ => (word.as_str(), 10),
    };
    i64::from_str_radix(digits, radix).ok()
}
