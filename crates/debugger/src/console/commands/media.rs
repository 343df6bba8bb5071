//! `tape` and `disk`. Changing and winding are part of history.

use msx1_machine::{Action, CLOCK_HZ, Drive, Machine, Time};

use crate::console::context::Context;
use crate::console::{ErrorKind, Result};
use crate::views::on_off;

pub fn tape(cx: &mut Context) -> Result {
    if !cx.has_more() {
        cx.say(tape_report(cx.machine()));
        return Ok(());
    }
    let action = if cx.keyword("wind") {
        let length = cx.machine().deck().length().div_ceil(CLOCK_HZ);
        Action::WindTape(cx.number("a number of seconds", 0..=length as i64)? as Time * CLOCK_HZ)
    } else {
        Action::InsertTape(choose(cx, "tape", cx.machine().config().tapes.len())?)
    };
    apply(cx, action)
}

pub fn disk(cx: &mut Context) -> Result {
    if !cx.has_more() {
        cx.say(disk_report(cx.machine()));
        return Ok(());
    }
    let drive = cx.choice(&[("a", Drive::A), ("b", Drive::B)]).unwrap_or(Drive::A);
    let count = cx.machine().floppy().map_or(0, |floppy| floppy.disks().len());
    let disk = choose(cx, "disk", count)?;
    apply(cx, Action::InsertDisk { drive, disk })
}

/// `insert N` or `eject`, as an index into a set of `count`.
fn choose(cx: &mut Context, kind: &str, count: usize) -> Result<Option<u8>> {
    if cx.keyword("eject") {
        Ok(None)
    } else if !cx.keyword("insert") {
        Err(cx.expected("insert or eject"))
    } else if count == 0 {
        Err(cx.error(ErrorKind::Invalid, format!("there is no {kind}; start with --{kind} FILE")))
    } else {
        Ok(Some(cx.number(&format!("a {kind}'s number"), 1..=count as i64)? as u8 - 1))
    }
}

fn apply(cx: &mut Context, action: Action) -> Result {
    cx.end()?;
    cx.console.engine.apply(action);
    Ok(())
}

fn tape_report(machine: &Machine) -> String {
    let (deck, tapes) = (machine.deck(), &machine.config().tapes);
    let seconds = |time: Time| time as f64 / CLOCK_HZ as f64;
    let mut report = match deck.inserted() {
        Some(index) => {
            let (position, length) = (seconds(deck.position()), seconds(deck.length()));
            format!("Tape {} of {} is at {position:.1} of {length:.1} s.", index + 1, tapes.len())
        }
        None => "The deck has no tape.".into(),
    };
    report += &format!(" The motor is {}.", on_off(deck.is_motor_on()));
    for file in deck.inserted().iter().flat_map(|&index| tapes[usize::from(index)].files()) {
        report += &format!("\n{:8.1} s  {file}", seconds(file.start));
    }
    report
}

fn disk_report(machine: &Machine) -> String {
    let Some(floppy) = machine.floppy() else { return "There is no floppy interface.".into() };
    let [a, b] = Drive::ALL.map(|drive| match floppy.inserted(drive) {
        Some(index) => format!("disk {} of {}", index + 1, floppy.disks().len()),
        None => "no disk".into(),
    });
    format!("Drive A has {a}, and B has {b}. The motor is {}.", on_off(floppy.is_motor_on()))
}
