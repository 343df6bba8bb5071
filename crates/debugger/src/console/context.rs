//! What a command works with: the console, the host, and the arguments that it has yet to take.

use std::cell::Cell;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use msx1_machine::Machine;

use super::completion::did_you_mean;
use super::line::Line;
use super::table::{self, Command};
use super::{Console, Error, ErrorKind, Result};
use crate::Host;
use crate::engine::expression::{self, Expression, Names, Scope};
use crate::engine::quoted;
use crate::symbols::Symbols;

/// A command takes all its arguments and calls [`end`](Self::end) before it does anything.
pub struct Context<'a> {
    pub console: &'a mut Console,
    pub host: &'a mut dyn Host,
    pub line: &'a Line,
    pub command: &'static Command,
    /// The byte of the line's text at which the last argument taken ends.
    pub position: usize,
    /// The byte at which the arguments that are left end.
    pub end: usize,
    /// Whether an argument has depended on registers or memory.
    pub has_read_machine: Cell<bool>,
}

/// An argument, and the bytes of the line that gave it.
pub type Spanned<T> = (T, Range<usize>);

/// Places a fault in an expression that starts at byte `start` of `line`.
pub fn expression_error(line: &Line, start: usize, error: &expression::Error) -> Error {
    let span = start + error.span.start..start + error.span.end;
    Error::at(ErrorKind::Invalid, line, span, &error.message)
}

impl<'a> Context<'a> {
    /// A context whose next argument is the first after the name of the line's command.
    pub fn new(console: &'a mut Console, host: &'a mut dyn Host, line: &'a Line) -> Result<Self> {
        let ((command, position), end) = (table::command_of(line)?, line.span.end);
        Ok(Self { console, host, line, command, position, end, has_read_machine: Cell::new(false) })
    }

    pub fn machine(&self) -> &Machine {
        self.console.machine()
    }

    pub fn symbols(&self) -> &Symbols {
        self.console.symbols()
    }

    pub fn say(&mut self, text: impl Display) {
        self.host.print(&format!("{}\n", text.to_string().trim_end()));
    }

    pub fn invalid(&self, span: Range<usize>, message: impl Display) -> Error {
        Error::at(ErrorKind::Invalid, self.line, span, &message.to_string())
    }

    /// An error of the whole command.
    pub fn error(&self, kind: ErrorKind, message: impl Display) -> Error {
        Error::at(kind, self.line, self.line.span.clone(), &message.to_string())
    }

    /// An error at the next word.
    pub fn expected(&self, what: impl Display) -> Error {
        let span = self.start()..self.start() + self.next_word().len();
        self.invalid(span, format!("expected {what} here\nusage: {}", self.command.synopsis()))
    }

    pub fn rest(&self) -> &'a str {
        self.line.text[self.position..self.end].trim_start()
    }

    /// Where the next argument starts.
    pub fn start(&self) -> usize {
        self.end - self.rest().len()
    }

    pub fn has_more(&self) -> bool {
        !self.rest().is_empty()
    }

    pub fn end(&self) -> Result {
        match self.rest() {
            "" => Ok(()),
            rest if rest.starts_with('=') => {
                Err(self.expected("no =").note("to compare, write =="))
            }
            _ => Err(self.expected("the end of the line")),
        }
    }

    pub fn next_word(&self) -> &'a str {
        self.rest().split(char::is_whitespace).next().unwrap_or_default()
    }

    fn take(&mut self, length: usize) -> Range<usize> {
        let start = self.start();
        self.position = start + length;
        start..self.position
    }

    /// Takes `keyword` if it is the next word.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        let is_next = self.next_word().eq_ignore_ascii_case(keyword);
        is_next.then(|| self.take(keyword.len())).is_some()
    }

    /// Takes `text` if it comes next, with or without a space after it.
    pub fn punctuation(&mut self, text: &str) -> bool {
        let is_next = self.rest().get(..text.len()).is_some_and(|it| it.eq_ignore_ascii_case(text));
        is_next.then(|| self.take(text.len())).is_some()
    }

    /// Takes the keyword of `choices` that comes next, if one does.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|choice| self.keyword(choice.0)).map(|choice| choice.1)
    }

    /// Takes the letters, digits and primes that come next.
    pub fn name(&mut self) -> Spanned<&'a str> {
        let rest = self.rest();
        let in_name = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '_');
        let length = rest.find(|c| !in_name(c)).unwrap_or(rest.len());
        (&rest[..length], self.take(length))
    }

    /// A word, or any text in quotes. There are no escapes, so that Windows paths work.
    pub fn text(&mut self, what: &str) -> Result<Spanned<&'a str>> {
        let (rest, word) = (self.rest(), self.next_word());
        match rest.chars().next() {
            None => Err(self.expected(what)),
            Some(mark @ ('"' | '\'')) => match rest[1..].split_once(mark) {
                Some(("", _)) => Err(self.expected(what)),
                Some((text, _)) => Ok((text, self.take(text.len() + 2))),
                None => Err(self.invalid(self.start()..self.end, "this quote is not closed")),
            },
            Some(_) => Ok((word, self.take(word.len()))),
        }
    }

    /// Text in quotes, with escapes.
    pub fn quoted_text(&mut self) -> Result<Spanned<String>> {
        if !self.rest().starts_with(['"', '\'']) {
            return Err(self.expected("text in quotes"));
        }
        let parsed = quoted::parse(self.rest());
        let (text, length) = parsed.map_err(|cause| self.invalid(self.start()..self.end, cause))?;
        Ok((text, self.take(length)))
    }

    /// Takes the last argument as a path, and lets `others` take those before it. An expression
    /// among them cannot then run on into a path such as `/tmp/a.bin`.
    pub fn arguments_and_path<T>(
        &mut self,
        others: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Spanned<PathBuf>)> {
        let (rest, end) = (self.rest(), self.end);
        let opening = |mark| rest.strip_suffix(mark)?.rfind(mark);
        let word = || rest.trim_end_matches(|c: char| !c.is_whitespace()).len();
        let before = rest[..opening('"').or(opening('\'')).unwrap_or_else(word)].trim_end();
        self.end = if before.is_empty() { self.position } else { self.start() + before.len() };
        let taken = others(self);
        self.end = end;
        Ok((taken?, self.last_path()?))
    }

    pub fn path(&mut self) -> Result<Spanned<PathBuf>> {
        let (name, span) = self.text("a file name")?;
        Ok((self.line.folder().join(name), span))
    }

    /// A path that is the last argument.
    pub fn last_path(&mut self) -> Result<Spanned<PathBuf>> {
        let path = self.path()?;
        self.end().map_err(|error| error.note("put quotes round a name with spaces"))?;
        Ok(path)
    }

    fn explain(&self, mut error: expression::Error) -> Error {
        let word = &self.rest()[error.span.clone()];
        if error.is_unknown_name {
            let names = self.console.names().all().map(String::from).chain(Expression::names());
            error.message += &did_you_mean(word, names);
        }
        expression_error(self.line, self.start(), &error)
    }

    /// One of several arguments, or if `is_last` the rest of the line.
    pub fn expression(&mut self, is_last: bool) -> Result<Spanned<Expression>> {
        self.expression_with(is_last, |names| names)
    }

    /// As [`expression`](Self::expression), for a place where other names are seen.
    pub fn expression_with(
        &mut self,
        is_last: bool,
        adapt: impl FnOnce(Names) -> Names,
    ) -> Result<Spanned<Expression>> {
        let names = adapt(self.console.names());
        let parsed = match self.rest() {
            "" => return Err(self.expected("a value")),
            rest if is_last => Expression::parse(rest, names).map(|it| (it, rest.len())),
            rest => Expression::parse_argument(rest, names),
        };
        let (expression, length) = parsed.map_err(|error| self.explain(error))?;
        Ok((expression, self.take(length)))
    }

    pub fn check_needs_no_access(&self, (expression, span): &Spanned<Expression>) -> Result {
        let checked = expression.check_needs_no_access();
        checked.map_err(|error| expression_error(self.line, span.start, &error))
    }

    pub fn evaluate(&self, expression: &Spanned<Expression>) -> Result<i64> {
        let mut scope = self.scope();
        let value = expression.0.evaluate(&mut scope);
        self.has_read_machine
            .update(|it| it || scope.inputs.volatile || !scope.inputs.memory.is_empty());
        value.map_err(|error| expression_error(self.line, expression.1.start, &error))
    }

    pub fn scope(&self) -> Scope<'_> {
        self.console.scope()
    }

    /// A value in `range`, and any comma after it. `what` is such as "a byte".
    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64> {
        Ok(self.number_and_bank(what, range, Expression::with_globals_as_symbols)?.0)
    }

    /// `meaning` says what the variables in it stand for.
    pub fn number_and_bank(
        &mut self,
        what: &str,
        range: RangeInclusive<i64>,
        meaning: fn(Expression) -> Expression,
    ) -> Result<(i64, Option<u16>)> {
        if !self.has_more() {
            return Err(self.expected(what));
        }
        let expression = self.expression(false).map(|(it, span)| (meaning(it), span))?;
        let value = self.evaluate(&expression)?;
        if !range.contains(&value) {
            let bounds = match range.into_inner() {
                (first, i64::MAX) => format!("{first} or more"),
                (0, last @ 0x3FFF..) => format!("from 0 to {last:#x}"),
                (first, last) => format!("from {first} to {last}"),
            };
            return Err(self.invalid(expression.1, format!("{what} is {bounds}, not {value}")));
        }
        self.punctuation(",");
        Ok((value, expression.0.bank()))
    }

    pub fn count(&mut self) -> Result<u64> {
        Ok(self.number("a count", 0..=i64::MAX)? as u64)
    }

    pub fn count_or(&mut self, default: u64) -> Result<u64> {
        if self.has_more() { self.count() } else { Ok(default) }
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.number("a byte", -0x80..=0xFF)? as u8)
    }

    /// The rest of the line: bytes, `word N` and `"text"`, and at least one of them.
    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.is_empty() || self.has_more() {
            if self.rest().starts_with('"') {
                let (text, span) = self.text("some text")?;
                if !text.is_ascii() {
                    return Err(self.invalid(span, "text must be ASCII; give others as numbers"));
                }
                bytes.extend(text.bytes());
                self.punctuation(",");
            } else if self.keyword("word") {
                bytes.extend((self.number("a word", -0x8000..=0xFFFF)? as u16).to_le_bytes());
            } else {
                bytes.push(self.byte()?);
            }
        }
        Ok(bytes)
    }
}
