//! Scripted input: lines of these forms, in any order and letter case.
//!
//! ```text
//! FRAME press|release KEY
//! FRAME move mouse1|mouse2 RIGHT DOWN
//! FRAME reset
//! FRAME insert tape|disk-a|disk-b NUMBER   # its place in the set, from 1
//! FRAME eject tape|disk-a|disk-b
//! FRAME wind SECONDS                       # from the tape's start
//! FRAME freeze ADDRESS VALUE
//! FRAME unfreeze ADDRESS
//! ```
//!
//! ```
//! use msx1_machine::{Standard, input_file};
//!
//! let events = input_file::parse("10 press space  # start\n12 release space", Standard::Ntsc)?;
//! assert_eq!(events[0].0, 10 * Standard::Ntsc.frame_length());
//! # Ok::<(), input_file::ParseError>(())
//! ```

use crate::text::{quote, statements};
use crate::{Action, CLOCK_HZ, Drive, FrozenByte, Port, Standard, Switch, Time, freeze};

/// Parts of a second in a `wind` line: seven decimals, which tell every T-state from the next.
const TICKS_HZ: u128 = 10_000_000;

/// A line that is not an input event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line's number, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub problem: String,
}

/// Returns the events in order of time. Those of one frame keep the order of their lines.
///
/// Bytes from a file should go through [`text::decode`](crate::text::decode) first.
pub fn parse(text: &str, standard: Standard) -> Result<Vec<(Time, Action)>, ParseError> {
    let mut events = statements(text)
        .map(|(line, statement)| {
            event(statement, standard).map_err(|problem| ParseError { line, problem })
        })
        .collect::<Result<Vec<_>, _>>()?;
    events.sort_by_key(|&(time, _)| time);
    Ok(events)
}

fn event(statement: &str, standard: Standard) -> Result<(Time, Action), String> {
    let expected = |form| format!("expected FRAME {form}, found {}", quote(statement));
    let is = |verb: &str, name| verb.eq_ignore_ascii_case(name);
    let words: Vec<&str> = statement.split_whitespace().take(6).collect();
    let action = match words[..] {
        [_, verb, ref rest @ ..] if is(verb, "move") => {
            movement(rest).ok_or_else(|| expected("move mouse1|mouse2 RIGHT DOWN"))?
        }
        [_, verb, ref rest @ ..] if is(verb, "insert") => insertion(rest)
            .ok_or_else(|| expected("insert tape|disk-a|disk-b NUMBER, from 1 to 256"))?,
        [_, verb, ref rest @ ..] if is(verb, "eject") => {
            ejection(rest).ok_or_else(|| expected("eject tape|disk-a|disk-b"))?
        }
        [_, verb, ref rest @ ..] if is(verb, "wind") => {
            winding(rest).ok_or_else(|| expected("wind SECONDS"))?
        }
        [_, verb, ref rest @ ..] if is(verb, "freeze") => {
            let [address, value] = rest else { return Err(expected("freeze ADDRESS VALUE")) };
            Action::Freeze(FrozenByte::from_words(address, value).map_err(|it| it.to_string())?)
        }
        [_, verb, ref rest @ ..] if is(verb, "unfreeze") => {
            let [address] = rest else { return Err(expected("unfreeze ADDRESS")) };
            Action::Unfreeze(freeze::parse_address(address).map_err(|it| it.to_string())?)
        }
        [_, verb] if is(verb, "reset") => Action::Reset,
        [_, verb, key] if is(verb, "press") => Action::Press(switch(key)?),
        [_, verb, key] if is(verb, "release") => Action::Release(switch(key)?),
        [_, verb, _] => return Err(format!("expected press or release, found {}", quote(verb))),
        _ => return Err(expected("press|release KEY")),
    };
    Ok((start_of(words[0], standard)?, action))
}

fn switch(key: &str) -> Result<Switch, String> {
    key.to_ascii_lowercase().parse().map_err(|_| format!("unknown key {}", quote(key)))
}

/// What follows the frame number on the line for `action`, if a line can hold it.
pub(crate) fn words(action: Action) -> Option<String> {
    match action {
        Action::Press(switch) => Some(format!("press {switch}")),
        Action::Release(switch) => Some(format!("release {switch}")),
        Action::MoveMouse { port, right, down } => {
            Some(format!("move mouse{} {right} {down}", port as u8 + 1))
        }
        Action::Reset => Some("reset".into()),
        Action::InsertTape(tape) => Some(change_words("tape", tape)),
        Action::InsertDisk { drive: Drive::A, disk } => Some(change_words("disk-a", disk)),
        Action::InsertDisk { drive: Drive::B, disk } => Some(change_words("disk-b", disk)),
        Action::WindTape(position) => {
            let ticks = (u128::from(position) * TICKS_HZ).div_ceil(CLOCK_HZ.into());
            let seconds = format!("{}.{:07}", ticks / TICKS_HZ, ticks % TICKS_HZ);
            Some(format!("wind {}", seconds.trim_end_matches('0').trim_end_matches('.')))
        }
        Action::Freeze(FrozenByte { address, value }) => {
            Some(format!("freeze 0x{address:04X} {value}"))
        }
        Action::Unfreeze(address) => Some(format!("unfreeze 0x{address:04X}")),
        Action::Poke { .. }
        | Action::Write { .. }
        | Action::PokeVram { .. }
        | Action::SetRegister(..) => None,
    }
}

fn movement(words: &[&str]) -> Option<Action> {
    let [mouse, right, down] = words else { return None };
    let port = match mouse.to_ascii_lowercase().as_str() {
        "mouse1" => Port::One,
        "mouse2" => Port::Two,
        _ => return None,
    };
    Some(Action::MoveMouse { port, right: right.parse().ok()?, down: down.parse().ok()? })
}

fn change_words(place: &str, index: Option<u8>) -> String {
    match index {
        Some(index) => format!("insert {place} {}", u16::from(index) + 1),
        None => format!("eject {place}"),
    }
}

fn change(place: &str, index: Option<u8>) -> Option<Action> {
    match place.to_ascii_lowercase().as_str() {
        "tape" => Some(Action::InsertTape(index)),
        "disk-a" => Some(Action::InsertDisk { drive: Drive::A, disk: index }),
        "disk-b" => Some(Action::InsertDisk { drive: Drive::B, disk: index }),
        _ => None,
    }
}

fn insertion(words: &[&str]) -> Option<Action> {
    let [place, number] = words else { return None };
    change(place, Some(number.parse::<u16>().ok()?.checked_sub(1)?.try_into().ok()?))
}

fn ejection(words: &[&str]) -> Option<Action> {
    let [place] = words else { return None };
    change(place, None)
}

fn winding(words: &[&str]) -> Option<Action> {
    let [seconds] = words else { return None };
    let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, ""));
    if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let ticks = u128::from(whole.parse::<u64>().ok()?) * TICKS_HZ
        + format!("{fraction:0<7.7}").parse::<u128>().ok()?;
    let position = ticks * u128::from(CLOCK_HZ) / TICKS_HZ;
    Some(Action::WindTape(position.try_into().unwrap_or(Time::MAX)))
}

fn start_of(frame: &str, standard: Standard) -> Result<Time, String> {
    if !frame.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("expected a frame number in plain digits, found {}", quote(frame)));
    }
    let time =
        frame.parse::<u64>().ok().and_then(|frame| frame.checked_mul(standard.frame_length()));
    time.ok_or_else(|| format!("frame {} is too large", quote(frame)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_sorted_by_frame_and_then_by_line() {
        let text = "2 release a\n\t2  PRESS\tA # again\n001 Press Joy1-Up";
        let (a, up) = ("a".parse().unwrap(), "joy1-up".parse().unwrap());
        for (standard, frame) in [(Standard::Ntsc, 59_736), (Standard::Pal, 71_364)] {
            let expected = [
                (frame, Action::Press(up)),
                (2 * frame, Action::Release(a)),
                (2 * frame, Action::Press(a)),
            ];
            assert_eq!(parse(text, standard).unwrap(), expected);
        }
    }

    #[test]
    fn changes_of_media_are_written_as_they_are_read() {
        let cases = [
            ("insert tape 1", Action::InsertTape(Some(0))),
            ("eject tape", Action::InsertTape(None)),
            ("insert disk-a 256", Action::InsertDisk { drive: Drive::A, disk: Some(255) }),
            ("eject disk-b", Action::InsertDisk { drive: Drive::B, disk: None }),
            ("wind 0", Action::WindTape(0)),
            ("wind 100", Action::WindTape(357_954_500)),
            ("wind 1.2", Action::WindTape(4_295_454)),
        ];
        for (line, action) in cases {
            assert_eq!(event(&format!("0 {line}").to_uppercase(), Standard::Pal), Ok((0, action)));
            assert_eq!(words(action).unwrap(), line);
        }
        for action in (0..5000).flat_map(|it| [it, Time::MAX - it]).map(Action::WindTape) {
            let line = format!("0 {}", words(action).unwrap());
            assert_eq!(event(&line, Standard::Pal), Ok((0, action)));
        }
    }

    #[test]
    fn a_bad_line_is_named_with_its_fault() {
        let cases = [
            ("1 press", "expected FRAME press|release KEY, found \"1 press\""),
            ("1 press a b", "expected FRAME press|release KEY, found \"1 press a b\""),
            ("1 move a", "expected FRAME move mouse1|mouse2 RIGHT DOWN, found \"1 move a\""),
            ("1 wind -2", "expected FRAME wind SECONDS, found \"1 wind -2\""),
            ("1 eject", "expected FRAME eject tape|disk-a|disk-b, found \"1 eject\""),
            (
                "1 insert tape 0",
                "expected FRAME insert tape|disk-a|disk-b NUMBER, from 1 to 256, found \"1 insert tape 0\"",
            ),
            ("1 freeze 5", "expected FRAME freeze ADDRESS VALUE, found \"1 freeze 5\""),
            ("1 unfreeze x", "expected an address from 0x0000 to 0xFFFF, found \"x\""),
            ("1 tap a", "expected press or release, found \"tap\""),
            ("1 press Spcae", "unknown key \"Spcae\""),
            ("-1 press a", "expected a frame number in plain digits, found \"-1\""),
            ("1.000 press a", "expected a frame number in plain digits, found \"1.000\""),
            ("999999999999999999 press a", "frame \"999999999999999999\" is too large"),
        ];
        for (line, problem) in cases {
            let error = parse(&format!("# title\n{line}"), Standard::Ntsc).unwrap_err();
            assert_eq!(error.to_string(), format!("line 2: {problem}"));
        }
    }
}
