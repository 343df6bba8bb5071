//! Changing a valid settings file, a line at a time.
//!
//! `toml_edit` would refuse some files that we read, and would reorder dotted names and change line
//! endings. Here every byte stays but those of the line in question.

use std::fmt::Write;
use std::ops::Range;

use super::outline::{Outline, Statement};
use super::{Chord, GameNames, Scope, Settings, file};
use crate::choice::fold;
use crate::text_file::{TextFile, tidy};

const GAMES: &str = "cartridge";

/// A settings file that is being changed while one game is played.
#[derive(Clone)]
pub struct Draft<'a> {
    pub(super) source: TextFile,
    pub(super) game: &'a GameNames,
}

impl Draft<'_> {
    /// What it now says for the game.
    pub fn settings(&self) -> Settings {
        file::parse(&self.source, &self.game.aliases()).unwrap_or_default()
    }

    /// Whether `scope`'s own sections have a line for the setting at `path`.
    pub fn has(&self, scope: Scope, path: &[&str]) -> bool {
        let outline = Outline::of(&self.source.text());
        outline.statements.iter().any(|it| self.lies_within(&it.path, scope, path))
    }

    /// Gives the setting at `path` a value, which is TOML. The game gives up its own if that is for
    /// all games.
    pub fn set(&mut self, scope: Scope, path: &[&str], value: &str) {
        if scope == Scope::AllGames {
            self.remove(Scope::ThisGame, path);
        }
        let text = self.source.text();
        let outline = Outline::of(&text);
        let statements = outline.statements.iter().rev();
        let lines: Vec<_> =
            statements.filter(|it| self.lies_within(&it.path, scope, path)).collect();
        for line in &lines {
            self.replace_keeping_comments(&text, &outline, line, line.value.clone(), value);
        }
        if lines.is_empty() {
            self.insert(&text, &outline, scope, path, value);
        }
    }

    /// Removes the setting at `path`, or all that lie under it. The game gives up its own too if
    /// that is for all games.
    pub fn remove(&mut self, scope: Scope, path: &[&str]) {
        loop {
            let text = self.source.text();
            let outline = Outline::of(&text);
            let is_meant = |it: &&Statement| {
                [scope, Scope::ThisGame].iter().any(|&of| self.lies_within(&it.path, of, path))
            };
            let Some(statement) = outline.statements.iter().rfind(is_meant) else { return };
            let mut span = statement.start..statement.value.end;
            if outline.tables[statement.table].is_inline {
                let is_its_own = |&&comma: &&usize| {
                    let is_blank = |at: usize| {
                        text.as_bytes()[at].is_ascii_whitespace()
                            || outline.comments.iter().any(|it| it.contains(&at))
                    };
                    comma >= span.end && (span.end..comma).all(is_blank)
                };
                span.end = outline.commas.iter().find(is_its_own).map_or(span.end, |it| it + 1);
            }
            span.end = text.len() - text[span.end..].trim_start_matches(' ').len();
            let line = line_start(&text, span.start)..line_end(&text, span.end);
            if span.end == line.end && text[line.start..span.start].trim().is_empty() {
                span = line.start..text.len().min(line.end + 1);
            } else if text[span.end..].starts_with('}') {
                // The last of an inline table takes the comma before it.
                let before = text[..span.start].trim_end_matches(' ');
                if let Some(kept) = before.strip_suffix(',') {
                    span = kept.len()..statement.value.end;
                }
            }
            self.replace_keeping_comments(&text, &outline, statement, span, "");
        }
    }

    /// Comments inside a list of several lines move to above it.
    fn replace_keeping_comments(
        &mut self,
        text: &str,
        outline: &Outline,
        statement: &Statement,
        span: Range<usize>,
        new: &str,
    ) {
        let inside = outline.comments.iter().filter(|it| span.contains(&it.start));
        let comments: String = inside.map(|it| self.source.original(it.clone()) + "\n").collect();
        self.source.replace(span, new);
        let above = line_start(text, statement.start);
        self.source.replace(above..above, &comments);
    }

    /// The whole path of a setting, in the game's own section if it is for that.
    fn whole<'p>(&'p self, scope: Scope, path: &[&'p str]) -> Vec<&'p str> {
        match scope {
            Scope::AllGames => path.into(),
            Scope::ThisGame => [&[GAMES, &self.game.key], path].concat(),
        }
    }

    /// How many names at the start of a path in the file mean those of the setting's whole path.
    fn names_shared(&self, found: &[String], scope: Scope, path: &[&str]) -> usize {
        let is_same = |&(index, (found, wanted)): &(usize, (&String, &str))| match (scope, index) {
            (Scope::ThisGame, 1) => self.game.aliases().iter().any(|it| fold(it) == fold(found)),
            _ => {
                fold(found) == fold(wanted)
                    || found.parse::<Chord>().is_ok_and(|chord| wanted.parse() == Ok(chord))
            }
        };
        found.iter().zip(self.whole(scope, path)).enumerate().take_while(is_same).count()
    }

    fn lies_within(&self, found: &[String], scope: Scope, path: &[&str]) -> bool {
        self.names_shared(found, scope, path) == self.whole(scope, path).len()
    }

    /// Adds a line to the table that is nearest to it, or to a new section at the end.
    fn insert(&mut self, text: &str, outline: &Outline, scope: Scope, path: &[&str], value: &str) {
        let whole = self.whole(scope, path);
        let shared = |found: &[String]| self.names_shared(found, scope, path);
        let (index, table) = (outline.tables.iter().enumerate())
            .filter(|(_, table)| shared(&table.path) == table.path.len())
            .max_by_key(|(_, table)| table.path.len())
            .expect("every path begins at the top");
        let depth = table.path.len();
        let statements = || outline.statements.iter().filter(|it| it.table == index);
        let last = statements().next_back().map(|it| it.value.end);
        let line = |from: usize| format!("{} = {value}", dotted(&whole[from..]));
        // A game's lines stay together under one heading, unless the file has more for it already.
        let goes_deeper = |it: &[String]| shared(it) > depth;
        let is_games_own = scope == Scope::ThisGame
            && depth >= 2
            && !outline.tables.iter().any(|it| goes_deeper(&it.path));
        let fits_here = depth + 1 == whole.len()
            || is_games_own
            || statements().any(|it| goes_deeper(&it.path));

        let (position, new) = if table.is_inline {
            match last {
                Some(end) => (end, format!(", {}", line(depth))),
                None => (table.opening.end, format!(" {} ", line(depth))),
            }
        } else if fits_here {
            let later = outline.tables[index + 1..].iter().find(|it| !it.is_inline);
            let end = later.map_or(text.len(), |it| line_start(text, it.opening.start));
            let example = outline.comments.iter().find(|comment| {
                let name = text[(*comment).clone()].trim_start_matches('#').split_once('=');
                (table.opening.end..end).contains(&comment.start)
                    && !statements().any(|it| it.value.contains(&comment.start))
                    && name.is_some_and(|(name, _)| fold(name) == fold(&dotted(&whole[depth..])))
            });
            let heading = (depth > 0).then_some(table.opening.end);
            match example.map(|it| it.end).or(last).or(heading) {
                Some(before) => (line_end(text, before), format!("\n{}", line(depth))),
                None if later.is_some() => (comments_start(text, end), line(depth) + "\n\n"),
                None => (end, format!("{}{}\n", missing_newlines(text, 1), line(depth))),
            }
        } else {
            let has_section = scope == Scope::AllGames || depth >= 2;
            let split = if has_section { whole.len() - 1 } else { 2 };
            let remark = if has_section { String::new() } else { self.game.remark() };
            let (gap, heading) = (missing_newlines(text, 2), dotted(&whole[..split]));
            (text.len(), format!("{gap}[{heading}]{remark}\n{}\n", line(split)))
        };
        self.source.replace(position..position, &new);
    }
}

fn line_start(text: &str, position: usize) -> usize {
    text[..position].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, position: usize) -> usize {
    text[position..].find('\n').map_or(text.len(), |length| position + length)
}

/// Where the comments begin that stand directly above the line at `start`.
fn comments_start(text: &str, start: usize) -> usize {
    let above = text[..start].split_inclusive('\n').rev();
    let comments = above.take_while(|line| line.trim_start().starts_with('#'));
    start - comments.map(str::len).sum::<usize>()
}

/// What makes a text that is not empty end with `count` line endings.
fn missing_newlines(text: &str, count: usize) -> String {
    let present =
        if text.is_empty() { count } else { text.len() - text.trim_end_matches('\n').len() };
    "\n".repeat(count.saturating_sub(present))
}

fn dotted(names: &[&str]) -> String {
    let is_bare = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    let written = |name: &&str| match !name.is_empty() && name.chars().all(is_bare) {
        true => name.to_string(),
        false => quoted(name),
    };
    names.iter().map(written).collect::<Vec<_>>().join(".")
}

/// A TOML string. What reading would tidy away is escaped.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let is_altered = tidy(character) != character.to_ascii_lowercase();
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if is_altered || character.is_control() || character == '\u{FEFF}' => {
                _ = write!(quoted, "\\u{:04X}", u32::from(character));
            }
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
