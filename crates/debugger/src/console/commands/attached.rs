//! The commands that run when a point stops the machine.

use std::collections::BTreeMap;

use super::points;
use crate::console::context::Context;
use crate::console::line::Line;
use crate::console::table::Role;
use crate::console::{Error, ErrorKind, Result, table};
use crate::engine::Hit;
use crate::engine::expression::Event;
use crate::memory::Location;

/// The most commands in a script, so that a file that is no script is refused in a moment.
const LONGEST_SCRIPT: usize = 1_000_000;

/// What the console keeps about points, beyond what the engine needs to stop at them.
#[derive(Default)]
pub struct Attachments {
    pub by_point: BTreeMap<u32, Attachment>,
    /// The commands between `commands` and an `end` that has yet to come.
    pub unfinished_list: Option<UnfinishedList>,
    /// Whether a point's commands are running.
    pub is_running: bool,
    /// What set off that point.
    pub event: Option<Event>,
}

/// The text that belongs to a point.
#[derive(Default)]
pub struct Attachment {
    /// The line that gave its condition, and the byte at which that starts.
    pub condition: Option<(Line, usize)>,
    /// The code from which that condition was typed, whose locals it may use.
    pub seen_from: Option<Location>,
    pub commands: Vec<Line>,
    pub typed: Option<points::Typed>,
    /// The variable that it watches, and what that was called.
    pub watched: Option<points::Watched>,
}

pub struct UnfinishedList {
    number: u32,
    commands: Vec<Line>,
}

fn is_word(line: &Line, word: &str) -> bool {
    line.code().eq_ignore_ascii_case(word)
}

fn is_continue(line: &Line) -> bool {
    table::command_of(line).is_ok_and(|(command, _)| command.role == Role::Continue)
}

fn invalid(line: &Line, message: &str) -> Error {
    Error::at(ErrorKind::Invalid, line, line.span.clone(), message)
}

/// Adds `line` to a list of attached commands, if it can stand there.
fn append(list: &mut Vec<Line>, line: &Line) -> Result {
    if list.last().is_some_and(is_continue) {
        return Err(invalid(line, "this would never run, since it follows continue"));
    }
    if !is_word(line, "silent") {
        match table::command_of(line)? {
            (command, _) if matches!(command.role, Role::OpensList | Role::ClosesList) => {
                return Err(invalid(line, "this cannot be an attached command"));
            }
            (command, end) if command.role == Role::Continue && end < line.span.end => {
                return Err(invalid(line, "an attached continue takes no arguments"));
            }
            _ => {}
        }
    }
    list.push(line.clone());
    Ok(())
}

/// The commands that follow `commands [N]` on its own line, unless none do.
fn inline_commands(line: &Line) -> Result<Option<Vec<Line>>> {
    let rest = line.text[table::command_of(line)?.1..line.span.end].trim_start();
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut parts = line.split(line.span.end - rest.len());
    if parts.is_empty() {
        return Ok(None);
    }
    parts.pop_if(|last| is_word(last, "end"));
    let mut list = Vec::new();
    parts.iter().try_for_each(|part| append(&mut list, part))?;
    Ok(Some(list))
}

/// Checks the name of every command, their number, and that `commands` and `end` pair up.
pub fn check_script(lines: impl Iterator<Item = Line>) -> Result {
    // The line that opened a list, and the last command in it.
    let mut open_list: Option<(Line, Vec<Line>)> = None;
    for (index, line) in lines.enumerate() {
        if index == LONGEST_SCRIPT {
            let message = format!("a script may have at most {LONGEST_SCRIPT} commands");
            return Err(invalid(&line, &message));
        }
        match &mut open_list {
            Some(_) if is_word(&line, "end") => open_list = None,
            Some((_, list)) => {
                append(list, &line)?;
                list.drain(..list.len() - 1);
            }
            None => match table::command_of(&line)?.0.role {
                Role::ClosesList => return Err(invalid(&line, STRAY_END)),
                Role::OpensList if inline_commands(&line)?.is_none() => {
                    open_list = Some((line, Vec::new()));
                }
                _ => {}
            },
        }
    }
    open_list.map_or(Ok(()), |(line, _)| Err(invalid(&line, "these commands have no end")))
}

const STRAY_END: &str = "there is no list of commands to end";

pub fn end(cx: &mut Context) -> Result {
    Err(invalid(cx.line, STRAY_END))
}

pub fn commands(cx: &mut Context) -> Result {
    let number = if cx.rest().starts_with(|c: char| c.is_ascii_digit()) {
        let (digits, span) = cx.name();
        let number = digits.parse().map_err(|_| cx.invalid(span.clone(), "expected a number"))?;
        points::existing(cx, number, span)?
    } else {
        let newest = cx.console.engine.points.keys().next_back().copied();
        newest.ok_or_else(|| invalid(cx.line, "there is no breakpoint to attach commands to"))?
    };
    cx.position = cx.line.span.end;
    match inline_commands(cx.line)? {
        Some(list) => cx.console.attachments.by_point.entry(number).or_default().commands = list,
        None => {
            cx.console.attachments.unfinished_list =
                Some(UnfinishedList { number, commands: Vec::new() });
            if cx.console.script_depth == 0 {
                cx.say(format!("Type the commands for {number}, one a line, and then end."));
            }
        }
    }
    Ok(())
}

impl Attachments {
    pub fn add_to_unfinished_list(&mut self, line: &Line) -> Result {
        if let Some(UnfinishedList { number, commands }) =
            self.unfinished_list.take_if(|_| is_word(line, "end"))
        {
            self.by_point.entry(number).or_default().commands = commands;
        }
        self.unfinished_list
            .as_mut()
            .map_or(Ok(()), |unfinished_list| append(&mut unfinished_list.commands, line))
    }

    /// A stop within attached commands sets off no others, so nothing recurses.
    fn commands_for(&self, hit: &Hit) -> &[Line] {
        let attachment = self.by_point.get(&hit.number).filter(|_| !self.is_running);
        attachment.map_or(&[], |attachment| &attachment.commands)
    }

    pub fn is_silent(&self, hit: &Hit) -> bool {
        self.commands_for(hit).iter().any(|line| is_word(line, "silent"))
    }
}

/// Runs the commands of each hit. Returns whether they all say to go on.
pub fn run(cx: &mut Context, hits: &[Hit]) -> Result<bool> {
    let mut goes_on = true;
    for hit in hits {
        let mut lines = cx.console.attachments.commands_for(hit).to_vec();
        goes_on &= lines.pop_if(|last| is_continue(last)).is_some();
        lines.retain(|line| !is_word(line, "silent"));
        if !lines.is_empty() {
            let console = &mut *cx.console;
            (console.attachments.is_running, console.attachments.event) = (true, hit.event);
            let outcome = lines.iter().try_for_each(|line| console.perform(line, cx.host));
            (console.attachments.is_running, console.attachments.event) = (false, None);
            outcome?;
        }
    }
    Ok(goes_on && !cx.console.has_quit)
}
