//! Finishing a word, and guessing what a wrong one was meant to be.

use msx1_machine::Switch;

use super::table::{self, Command};
use crate::engine::expression::{Expression, Names};

/// The end of a message, or nothing if no name is close.
pub fn did_you_mean(word: &str, names: impl Iterator<Item = String>) -> String {
    suggestion(nearest(word, names).as_deref())
}

pub fn suggestion(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("; did you mean {}?", name.trim_end_matches('(')))
}

/// The first of the names that are closest to `word`, if they are close.
pub fn nearest<T: AsRef<str>>(word: &str, names: impl Iterator<Item = T>) -> Option<T> {
    let word = word.to_lowercase();
    let distance = |name: &str| match name.to_lowercase() {
        name if word.len() >= 3 && name.starts_with(&word) => 1,
        name if name.len().abs_diff(word.len()) > 3 => usize::MAX,
        name => strsim::osa_distance(&word, name.trim_end_matches('(')),
    };
    let nearest = names.map(|name| (distance(name.as_ref()), name)).min_by_key(|near| near.0);
    nearest.filter(|near| near.0 <= word.len() / 3).map(|near| near.1)
}

/// Where the last word of `text` starts, and the names that start with it.
pub fn complete(text: &str, known: Names) -> (usize, Vec<String>) {
    let command_names = || table::commands().map(|command| command.name().to_owned());
    let first_word = text.trim_start().split_once(char::is_whitespace);
    let command = first_word.and_then(|(name, _)| table::named(name));
    let mentions = |word| command.is_some_and(|command| command.usage.contains(word));
    let is_topic = command.is_some_and(|it| it.name() == "info") && !text.contains("symbol ");
    let is_expression = !is_topic && ["ADDR", "EXPR", "VALUE"].into_iter().any(mentions);

    let mut names: Vec<_> = command.into_iter().flat_map(keywords).collect();
    if first_word.is_none() || mentions("COMMAND") {
        names.extend(command_names());
    } else if mentions("KEY") {
        names.extend(Switch::all().map(|key| key.to_string()));
    } else if is_expression {
        names.extend(Expression::names().chain(known.all().map(String::from)));
    }

    let in_word =
        |c: char| c.is_alphanumeric() || "_.@$'".contains(c) || c == '-' && !is_expression;
    let word = &text[text.trim_end_matches(in_word).len()..];
    let word = word.rsplit("..").next().unwrap_or(word);
    names.retain(|name| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word)));
    names.sort();
    names.dedup();
    (text.len() - word.len(), names)
}

fn keywords(command: &Command) -> impl Iterator<Item = String> {
    let words = command.usage.split(|c: char| !c.is_ascii_lowercase());
    words.filter(|word| word.len() > 1).map(String::from)
}
