//! From what a clipboard holds to what the MSX's keys can type.

use msx1_media::program::{self, MAX_LINE_LENGTH};
use msx1_media::text;

use crate::{Error, Result};

/// Several times the longest listing that fits in BASIC's memory.
const MOST_BYTES: usize = 256 << 10;

const TAB_WIDTH: usize = 8;

/// A message names so many characters or lines.
const MOST_NAMED: usize = 5;

/// The text to type, and what the user should know of it.
pub fn prepare(text: &str, has_key: impl Fn(char) -> bool) -> Result<(String, Vec<String>)> {
    if text.len() > MOST_BYTES {
        let limit = MOST_BYTES >> 10;
        return Err(Error::new(format_args!("nothing is pasted: the text is over {limit} KB")));
    }
    let (mut lines, mut missing, mut long_lines) = (Vec::new(), Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text::decode(text.as_bytes()).split('\n')) {
        let line = shortened(without_controls(&text::simplified(line, &has_key, &mut missing)));
        long_lines.extend((line.trim_end().chars().count() > MAX_LINE_LENGTH).then_some(number));
        lines.push(line);
    }
    // The last line of a listing is to be entered like the others, even if the selection ends in it.
    if let [_, .., last] = &lines[..]
        && program::for_msx(last.as_bytes(), |_| Some(b'?')).is_ok()
    {
        lines.push(String::new());
    }
    let text = lines.join("\n");
    if text.is_empty() {
        return Err(Error::new("there is no text to paste"));
    }
    missing.sort_unstable();
    missing.dedup();
    let warnings = [
        named(&missing).map(|characters| format!("? stands for {characters}, which no key types")),
        named::<u32>(&long_lines).map(|numbers| {
            format!("BASIC keeps only {MAX_LINE_LENGTH} characters of the text's line {numbers}")
        }),
    ];
    Ok((text, warnings.into_iter().flatten().collect()))
}

/// Tabs become spaces. The other control characters would be commands to the MSX's editor.
fn without_controls(line: &str) -> String {
    let mut plain = Vec::new();
    for character in line.chars() {
        match character {
            '\t' => plain.resize((plain.len() + 1).next_multiple_of(TAB_WIDTH), ' '),
            _ if character.is_control() => {}
            _ => plain.push(character),
        }
    }
    plain.into_iter().collect()
}

/// A line of BASIC that is too long is shortened as it would be in a file.
fn shortened(line: String) -> String {
    if line.len() <= MAX_LINE_LENGTH || !line.is_ascii() {
        return line;
    }
    let program = program::for_msx(line.as_bytes(), |_| None).unwrap_or_default();
    String::from_utf8_lossy(&program).lines().next().map_or(line, String::from)
}

/// The first few, if there are any.
fn named<T: std::fmt::Debug>(items: &[T]) -> Option<String> {
    let names: Vec<_> = items.iter().take(MOST_NAMED).map(|it| format!("{it:?}")).collect();
    let more = if items.len() > MOST_NAMED { " and others" } else { "" };
    (!items.is_empty()).then(|| names.join(", ") + more)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prepared(text: &str) -> (String, String) {
        let (text, warnings) = prepare(text, |it| it == 'é').unwrap();
        (text, warnings.join("; "))
    }

    #[test]
    fn text_as_people_copy_it_becomes_what_keys_type() {
        let cases = [
            ("\u{FEFF}a\r\nb\rc\n\x1A", "a\nb\nc\n"),
            ("10\tA\x1B\x08\x7F\tB", "10      A       B"),
            ("?\u{A0}“é”−1…", "? \"é\"-1..."),
            ("10 CLS\n20 END", "10 CLS\n20 END\n"),
            ("10 CLS\nRUN", "10 CLS\nRUN"),
            ("10 CLS", "10 CLS"),
        ];
        for (text, expected) in cases {
            assert_eq!(prepared(text), (expected.into(), String::new()));
        }
    }

    #[test]
    fn what_cannot_arrive_whole_is_named() {
        let (text, warning) = prepared("5€ 語€");
        assert_eq!((&*text, &*warning), ("5? ??", "? stands for '€', '語', which no key types"));
        let quoted = format!("20 ?\"{}\"\n", "x".repeat(260));
        let (text, warning) = prepared(&format!("10 {}\n{quoted}", "PRINT : ".repeat(40)));
        assert_eq!(text, format!("10 {}\n{quoted}", "?:".repeat(40)));
        assert_eq!(warning, "BASIC keeps only 254 characters of the text's line 2");
    }

    #[test]
    fn an_empty_or_huge_text_is_refused() {
        let error = |text: &str| prepare(text, |_| false).unwrap_err().to_string();
        assert_eq!(error("\0"), "there is no text to paste");
        assert!(error(&"a".repeat(MOST_BYTES + 1)).contains("over 256 KB"));
    }
}
