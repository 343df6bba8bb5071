//! The words for where, when and why the machine stopped.

use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Space, Time};

use super::Console;
use super::context::Context;
use crate::basic;
use crate::engine::{Hit, Point, StepStart, Trigger};
use crate::memory::{Location, MemoryView};
use crate::opcodes::{self, OperandRole};
use crate::views::{self, hex_and_decimal};

pub fn when(machine: &Machine, time: Time) -> String {
    format!("{}, T-state {time}", views::frame_and_line(machine, time))
}

pub fn noun(point: &Point) -> &'static str {
    match point.trigger {
        Trigger::Access { space, .. } if space != Space::VdpRegister => "Watchpoint",
        _ => "Breakpoint",
    }
}

pub fn place(console: &Console, space: Space, location: Location) -> String {
    let (address, memory) = (location.address, MemoryView::showing(console.machine(), location));
    match space {
        Space::Memory => views::address(memory, console.symbols(), address),
        Space::Vram => format!("VRAM 0x{address:04x}"),
        Space::Port => format!("port 0x{address:02x}"),
        _ => format!("VDP register {address}"),
    }
}

/// The step as it reads in the memory that is there now.
pub fn step(cx: &Context, step_start: StepStart) -> String {
    let address = place(cx.console, Space::Memory, step_start.pc.into());
    if matches!(step_start.step, Step::Interrupt | Step::Nmi) {
        return format!("the interrupt at {address}");
    }
    let machine = cx.machine();
    let instruction = MemoryView::from(machine).instruction(step_start.pc);
    let operand = opcodes::operand(&instruction)
        .filter(|it| matches!(it.0, OperandRole::Load | OperandRole::Store));
    match operand.and_then(|(_, at)| cx.symbols().name_at(at, machine.slots().bank_at(at))) {
        Some(name) => format!("{address}  {}", instruction.with_name(name)),
        None => format!("{address}  {instruction}"),
    }
}

pub fn access(cx: &Context, access: Access) -> String {
    let place = place(cx.console, access.space, access.address.into());
    let [old, value] = [access.old, access.value].map(|byte| hex_and_decimal(byte.into()));
    match (access.direction, access.space) {
        (Direction::Read, _) => format!("{place} read as {value}"),
        (Direction::Write, Space::Port) => format!("{place} <- {value}"),
        (Direction::Write, _) => format!("{place} {old} -> {value}"),
    }
}

pub fn hit(cx: &Context, hit: &Hit) -> String {
    let title = format!("{} {}", noun(&hit.point), hit.number);
    match (hit.access(), &hit.point.trigger) {
        (Some(it), _) => {
            let mut text = format!("{title}: {}\n  by {}", access(cx, it), step(cx, hit.step));
            text.extend(source_of(cx, hit.step.pc).map(|line| format!("\n  at {line}")));
            let watched =
                cx.console.attachments.by_point.get(&hit.number).and_then(|it| it.watched.as_ref());
            let value = |(name, it): &(String, _)| {
                format!("\n  now {name} = {}", cx.console.values().value(it))
            };
            text + &watched.map(value).unwrap_or_default()
        }
        (_, Trigger::Interrupt) => format!("{title}: interrupt"),
        (_, Trigger::Warning) => (cx.console.engine.warnings_here())
            .fold(format!("{title}: warning"), |text, warning| {
                text + "\n  " + &warning.describe(cx.machine(), cx.symbols())
            }),
        (_, Trigger::BasicLine(number)) => format!("{title}: BASIC line {number}"),
        (_, Trigger::Line(line)) => format!("{title}: line {line}"),
        _ => format!("{title}: {}", place(cx.console, Space::Memory, cx.machine().cpu().pc.into())),
    }
}

/// The time, and the T-states since the stop before.
pub fn clock(cx: &Context) -> String {
    let now = cx.machine().time();
    format!("At {} ({:+})", when(cx.machine(), now), now as i64 - cx.console.last_stop as i64)
}

/// The source line of the code that is now at `address`.
pub fn source_of(cx: &Context, address: u16) -> Option<String> {
    let line = cx.console.program.lines.line_of(cx.machine(), address.into())?;
    Some(cx.console.quote_line(line))
}

/// The next instruction, and below it any source line or line of BASIC that it is part of.
pub fn location(cx: &Context) -> String {
    let of_basic = || basic::line_being_begun(cx.machine()).map(|it| format!("BASIC line {it}"));
    let line = source_of(cx, cx.machine().cpu().pc).or_else(of_basic);
    views::location(cx.machine(), cx.symbols())
        + &line.map(|it| format!("\n{it}")).unwrap_or_default()
}

pub fn clock_and_location(cx: &Context) -> String {
    format!("{}\n{}", clock(cx), location(cx))
}
