//! Lines of commands, and where they came from.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::engine::quoted;

/// The most bytes in a line, without its comment.
pub const LONGEST_LINE: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Line {
    /// None at the prompt.
    pub file: Option<Arc<Path>>,
    pub number: usize,
    pub text: Arc<str>,
    /// The part of the text that is the command, without spaces or a comment.
    pub span: Range<usize>,
}

impl Line {
    pub fn new(file: Option<Arc<Path>>, number: usize, text: &str) -> Self {
        let starts_comment = |previous: char, it| it == '#' && previous.is_whitespace();
        let end = find_unquoted(text, starts_comment).unwrap_or(text.len());
        Self { file, number, text: text.into(), span: 0..0 }.part(0..end)
    }

    /// The lines of a script that have a command, made one at a time.
    pub fn all_of(file: &Arc<Path>, text: &str) -> impl Iterator<Item = Self> {
        let has_command = |text: &str| text.trim_start().starts_with(|first| first != '#');
        let lines = (1..).zip(text.lines()).filter(move |(_, text)| has_command(text));
        lines.map(|(number, text)| Self::new(Some(file.clone()), number, text))
    }

    pub fn code(&self) -> &str {
        &self.text[self.span.clone()]
    }

    /// What paths in it are relative to.
    pub fn folder(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// The commands from byte `start` on, which semicolons separate.
    pub fn split(&self, mut start: usize) -> Vec<Self> {
        let mut parts = Vec::new();
        while start < self.span.end {
            let rest = &self.text[start..self.span.end];
            let end = start + find_unquoted(rest, |_, it| it == ';').unwrap_or(rest.len());
            parts.extend(Some(self.part(start..end)).filter(|part| !part.span.is_empty()));
            start = end + 1;
        }
        parts
    }

    fn part(&self, span: Range<usize>) -> Self {
        let code = self.text[span.clone()].trim_start();
        let start = span.end - code.len();
        Self { span: start..start + code.trim_end().len(), ..self.clone() }
    }
}

/// The first character outside quotes that is wanted, given the one before it. The prime of `af'`,
/// and a quote that is never closed, open nothing.
fn find_unquoted(text: &str, is_wanted: impl Fn(char, char) -> bool) -> Option<usize> {
    let (mut quoted_until, mut previous) = (0, ' ');
    // A longer line is refused, and quotes that never close would make the search slow.
    for (at, character) in text.char_indices().take(2 * LONGEST_LINE) {
        if at >= quoted_until {
            if is_wanted(previous, character) {
                return Some(at);
            }
            if character == '"' || character == '\'' && !previous.is_alphanumeric() {
                // A Windows path may end in a backslash, which then escapes nothing.
                let unescaped = || Some(text[at + 1..].find(character)? + 2);
                quoted_until = at + quoted::length(&text[at..]).or_else(unescaped).unwrap_or(0);
            }
        }
        previous = character;
    }
    None
}
