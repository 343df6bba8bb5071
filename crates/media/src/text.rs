//! Text files as editors and shells really save them, and words for messages about them.

/// Decodes a text file, ending every line with `\n`.
///
/// The file is UTF-8, or UTF-16 with a byte order mark, and lines may end in LF, CRLF or CR. NULs
/// are dropped, so the ASCII in UTF-16 without a mark is read too. Anything undecodable, such as a
/// Latin-1 comment, becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = crate::encodings::decode(encoding_rs::UTF_8, bytes);
    // Joining files leaves marks in the middle, and MSX-DOS ends a file with Ctrl-Z.
    text.retain(|character| !matches!(character, '\0' | '\u{FEFF}'));
    text.truncate(text.trim_end_matches('\x1A').len());
    for ending in ["\r\n", "\r"] {
        if text.contains(ending) {
            text = text.replace(ending, "\n");
        }
    }
    text
}

/// The line with only ASCII and the characters that an MSX `has`. Typographic quotes, dashes and
/// spaces become plain ones. Any other character becomes `?`, and is added to `missing`.
pub fn simplified(line: &str, has: impl Fn(char) -> bool, missing: &mut Vec<char>) -> String {
    // Curled quotes stand for BASIC's only in a line that has no straight ones.
    let quote = if line.contains('"') { '\'' } else { '"' };
    let mut plain = String::new();
    for character in line.chars() {
        match character {
            _ if character.is_ascii() || has(character) => plain.push(character),
            '“' | '”' | '„' => plain.push(quote),
            '‘' | '’' => plain.push('\''),
            '‐'..='―' | '−' => plain.push('-'),
            '…' => plain += "...",
            '\u{200B}'..='\u{200D}' => {}
            _ if character.is_whitespace() => plain.push(' '),
            _ => {
                missing.push(character);
                plain.push('?');
            }
        }
    }
    plain
}

/// The lines that say something, trimmed and without `#` comments, each with its number from 1.
pub fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let code = text.lines().map(|line| line.split_once('#').map_or(line, |(code, _)| code).trim());
    (1..).zip(code).filter(|(_, code)| !code.is_empty())
}

/// Quotes a piece of a user's file for a message: short, and with control characters escaped.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A count and its noun: `1 frame`, `2 frames`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "1 press a # é\n\n2 release a\n";
        for ending in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{FEFF}"] {
                let saved = format!("{mark}{}", clean.replace('\n', ending));
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                assert_eq!(decode(saved.as_bytes()), clean);
                let utf16 = if mark.is_empty() { &clean.replace('é', "\u{FFFD}") } else { clean };
                for bytes in [little, big] {
                    assert_eq!(decode(&bytes), utf16, "{bytes:02x?}");
                }
            }
        }
    }

    #[test]
    fn damage_is_marked_and_padding_dropped() {
        assert_eq!(decode(b"# caf\xE9\r\n\x1A\x1A"), "# caf\u{FFFD}\n");
        assert_eq!(decode(b"\xFF\xFEa\0b"), "a\u{FFFD}");
    }

    #[test]
    fn statements_keep_their_line_numbers() {
        let found: Vec<_> = statements("# title\n\n\tone two # why\n  \nthree").collect();
        assert_eq!(found, [(3, "one two"), (5, "three")]);
    }

    #[test]
    fn quotations_are_short_and_harmless() {
        assert_eq!(quote("a\x1B[2J"), r#""a\u{1b}[2J""#);
        assert_eq!(quote(&"é".repeat(99)), format!("\"{}\"...", "é".repeat(40)));
    }
}
