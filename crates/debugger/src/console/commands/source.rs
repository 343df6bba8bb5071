//! Source lines: naming one, listing them, and stepping by them.

use std::ops::Range;

use msx1_machine::text::quote;

use super::looking;
use crate::basic;
use crate::console::context::Context;
use crate::console::run_loop::{Target, TimeDirection, run_to_target};
use crate::console::{Console, Result};
use crate::engine::expression::Expression;
use crate::engine::{StepKind, Trigger};
use crate::memory::Location;
use crate::symbols::source_lines::SourceLine;

/// How many lines `list` shows.
const PAGE: u32 = 10;
const LONGEST_SHOWN: usize = 200;

/// What `FILE:LINE` or `basic LINE` says.
#[derive(Clone, Copy)]
pub enum NamedLine {
    /// A file's index and a line's number.
    Source(usize, u32),
    Basic(u16),
}

impl Console {
    /// The line of the selected call.
    pub(in crate::console) fn current_line(&self) -> Option<&SourceLine> {
        self.program.lines.line_of(self.machine(), self.current_code())
    }

    /// `game.c:12  score++;`
    pub(in crate::console) fn quote_line(&self, line: &SourceLine) -> String {
        let lines = &self.program.lines;
        let text = lines
            .text_of(line.file)
            .and_then(|it| it.lines().nth(line.line.checked_sub(1)? as usize));
        format!("{}  {}", lines.name_of(line), shown(text.unwrap_or_default().trim()))
            .trim_end()
            .into()
    }

    /// The trigger for a line, or for the next in its file that has code, and that line's code.
    pub(crate) fn trigger_for(&self, file: usize, line: u32) -> Option<(Trigger, &SourceLine)> {
        let lines = self.program.lines.code_from(file, line);
        let (first, code) = (*lines.first()?, lines.iter().map(|it| it.location()).collect());
        let (name, slot) =
            (self.program.lines.name_of(first), self.machine().config().cartridge_slots[0]);
        Some((Trigger::SourceLine { name, code, slot }, first))
    }
}

fn shown(text: &str) -> String {
    let text = text.replace('\t', "        ");
    text.chars().take(LONGEST_SHOWN).map(|it| if it.is_control() { ' ' } else { it }).collect()
}

impl<'a> Context<'a> {
    /// Takes `FILE:LINE`, `:LINE` for the present file, or `basic LINE`, if one comes next.
    pub fn named_line(&mut self) -> Result<Option<NamedLine>> {
        let start = self.start();
        let Some((name, digits, length)) = split_file_and_line(self.rest()) else {
            return Ok(None);
        };
        self.position = start + length;
        let span = start..self.position;
        let lower = name.to_ascii_lowercase();
        if lower == "basic"
            || lower.ends_with(".bas") && self.console.program.lines.files().is_empty()
        {
            let number = digits.parse().ok().filter(|&number| number <= basic::LAST_LINE);
            let fault =
                || self.invalid(span, format!("BASIC's lines go up to {}", basic::LAST_LINE));
            return Ok(Some(NamedLine::Basic(number.ok_or_else(fault)?)));
        }
        Ok(Some(NamedLine::Source(
            self.file_named(name, span)?,
            digits.parse().unwrap_or(u32::MAX),
        )))
    }

    fn file_named(&self, name: &str, span: Range<usize>) -> Result<usize> {
        let program = &self.console.program;
        let (lines, fault) = (&program.lines, |message| self.invalid(span.clone(), message));
        program.why_no_lines().map_or(Ok(()), |cause| Err(fault(cause)))?;
        if name.is_empty() {
            let here = self.console.current_line().map(|line| line.file);
            return here.ok_or_else(|| fault("this code has no source; name the file".into()));
        }
        let paths = |files: &[usize]| {
            let listed = files.iter().take(looking::MOST_LISTED);
            Vec::from_iter(listed.map(|&it| lines.files()[it].display().to_string())).join(" ")
        };
        match *lines.files_named(name) {
            [file] => Ok(file),
            [] => {
                let all = paths(&Vec::from_iter(0..lines.files().len()));
                Err(fault(format!("there is no code from {}\nthere is from {all}", quote(name))))
            }
            ref several => {
                Err(fault(format!("give more of the path\nit could be {}", paths(several))))
            }
        }
    }

    /// Takes a named line if one comes next, as what stops there.
    pub fn line_trigger(&mut self) -> Result<Option<Trigger>> {
        let start = self.start();
        Ok(match self.named_line()? {
            None => None,
            Some(NamedLine::Basic(number)) => Some(Trigger::BasicLine(number)),
            Some(NamedLine::Source(file, line)) => {
                let fault =
                    || self.invalid(start..self.position, "there is no code at or after this line");
                Some(self.console.trigger_for(file, line).ok_or_else(fault)?.0)
            }
        })
    }

    /// Takes a named line if one comes next, as the condition that the machine is there.
    pub fn line_condition(&mut self) -> Result<Option<Expression>> {
        Ok(self.line_trigger()?.and_then(|trigger| match trigger {
            Trigger::SourceLine { name, code, slot } => {
                Some(Expression::arrival_in(&code, Some(slot), name))
            }
            Trigger::BasicLine(number) => Some(Expression::at_basic_line(Some(number))),
            _ => None,
        }))
    }
}

/// The name, the digits and the length of a line's name at the start of `text`.
fn split_file_and_line(text: &str) -> Option<(&str, &str, usize)> {
    let word = text.split(char::is_whitespace).next()?;
    let (name, rest) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once("\":")?,
        None if word.eq_ignore_ascii_case("basic") => (word, text[word.len()..].trim_start()),
        // In an expression, a colon follows a question mark.
        None => word
            .rfind(':')
            .filter(|_| !word.contains('?'))
            .map(|at| (&text[..at], &text[at + 1..]))?,
    };
    let digits = rest.split(char::is_whitespace).next()?;
    let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    is_number.then_some((name, digits, text.len() - rest.len() + digits.len()))
}

/// Where there is no source it disassembles, as it does for a count or a range.
pub fn list(cx: &mut Context) -> Result {
    let (position, now) = (cx.position, cx.machine().time());
    let centred = |file: usize, line: u32| (file, line.saturating_sub(PAGE / 2).max(1));
    let around = |line: &SourceLine| centred(line.file, line.line);
    let first = match cx.named_line()? {
        Some(NamedLine::Source(file, line)) => Some(centred(file, line)),
        Some(NamedLine::Basic(_)) => {
            return Err(cx.invalid(position..cx.position, "BASIC lists its own program; type LIST"));
        }
        None if cx.has_more() => {
            let location =
                cx.banked_location(msx1_machine::Space::Memory).ok().filter(|_| !cx.has_more());
            location.and_then(|it| line_for(cx.console, it)).map(around)
        }
        None => {
            let going_on = cx.console.selection.next_listed.filter(|it| it.0 == now).map(|it| it.1);
            going_on.or(cx.console.current_line().map(around))
        }
    };
    let Some((file, first)) = first else {
        cx.position = position;
        return looking::disassemble(cx);
    };
    cx.end()?;
    let lines = cx.console.program.lines.clone();
    let path = lines.files()[file].display();
    let fault = |cause: &str| cx.invalid(cx.line.span.clone(), format!("{path} {cause}"));
    let text = lines
        .text_of(file)
        .ok_or_else(|| fault("was not found\n--source-folder says where to look"))?;
    let here = cx.console.current_line().filter(|line| line.file == file).map(|line| line.line);
    let page = (1..).zip(text.lines()).skip(first as usize - 1).take(PAGE as usize);
    let row = |(number, text)| {
        let row = format!(
            "{:2} {number:>4}  {}",
            if here == Some(number) { "=>" } else { "" },
            shown(text)
        );
        row.trim_end().to_owned() + "\n"
    };
    let rows: String = page.map(row).collect();
    if rows.is_empty() {
        return Err(fault(&format!("ends at line {}", text.lines().count())));
    }
    cx.console.selection.next_listed = Some((now, (file, first + PAGE)));
    cx.say(rows);
    Ok(())
}

/// The line of an address, even before the BIOS has switched the cartridge in.
fn line_for(console: &Console, Location { address, bank }: Location) -> Option<&SourceLine> {
    console.program.lines.at(address, bank.or(console.machine().slots().bank_at(address)))
}

pub fn step(cx: &mut Context, kind: StepKind) -> Result {
    let count = cx.count_or(1)?;
    cx.end()?;
    let direction =
        if kind == StepKind::Back { TimeDirection::Backwards } else { TimeDirection::Forwards };
    let is_basic =
        cx.console.current_line().is_none() && basic::running_line(cx.machine().slots()).is_some();
    let target =
        if is_basic { Target::BasicLines(count) } else { Target::SourceLines(kind, count) };
    run_to_target(cx, direction, &target).map(drop)
}
