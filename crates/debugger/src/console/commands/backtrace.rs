//! The calls under way: listing them, choosing one, and showing its variables.

use std::mem;

use msx1_machine::Time;

use crate::basic::{self, VariableName};
use crate::console::context::Context;
use crate::console::{Console, ErrorKind, Result};
use crate::engine::expression::{Activation, Expression, Object, Storage};
use crate::memory::{Location, MemoryView};
use crate::views;

/// The call and the source that commands look at while the machine is stopped.
#[derive(Default)]
pub struct Selection {
    /// The depth and the call that `up` has chosen.
    pub call: Option<(usize, Activation)>,
    /// When `list` last ran, and the file and line after what it showed.
    pub next_listed: Option<(Time, (usize, u32))>,
}

pub fn text(cx: &Context) -> String {
    let (machine, symbols, lines) = (cx.machine(), cx.symbols(), &cx.console.program.lines);
    let line = |code| lines.line_of(machine, code).map(|it| format!(" at {}", lines.name_of(it)));
    let (pc, here) = (machine.cpu().pc, line(machine.cpu().pc.into()).unwrap_or_default());
    let mut text = format!("#0  {}{here}\n", views::address(machine, symbols, pc));
    for (depth, (frame, places)) in (1..).zip(cx.console.engine.located_backtrace()) {
        let verb = if frame.is_interrupt { "was interrupted by" } else { "called" };
        let [caller, target] = places.map(|place| symbols.annotate(place));
        text += &format!(
            "#{depth:<2} {caller} {verb} {target}{}\n",
            line(places[0]).unwrap_or_default()
        );
    }
    text.extend(basic::running_line(machine.slots()).map(|line| format!("In BASIC line {line}\n")));
    text
}

impl Console {
    /// Has commands look at the call that is `depth` out from the innermost. Returns whether there
    /// is one.
    pub(crate) fn select_call(&mut self, depth: usize) -> bool {
        let Some(call) = self.engine.activation(depth) else { return false };
        let selected = (depth > 0).then_some((depth, call));
        if mem::replace(&mut self.selection.call, selected).map_or(0, |it| it.0) != depth {
            self.selection.next_listed = None;
        }
        true
    }

    /// The next instruction, or the call that `up` has chosen.
    pub(in crate::console) fn current_code(&self) -> Location {
        let here = || MemoryView::from(self.machine()).locate(self.machine().cpu().pc);
        self.selection.call.map_or_else(here, |(_, call)| call.pc)
    }
}

/// `up` goes outwards, and `down` back in.
pub fn select(cx: &mut Context, is_up: bool) -> Result {
    let (count, depth) = (cx.count_or(1)? as usize, cx.console.selection.call.map_or(0, |it| it.0));
    cx.end()?;
    let depth = if is_up { depth.checked_add(count) } else { depth.checked_sub(count) };
    let depth = depth.filter(|&depth| cx.console.select_call(depth));
    let depth = depth.ok_or_else(|| {
        cx.error(ErrorKind::Invalid, "there is no such call; backtrace lists them")
    })?;
    let line = cx.console.current_line().map(|line| cx.console.quote_line(line));
    cx.say(format!(
        "#{depth:<2} {}\n{}",
        cx.symbols().annotate(cx.console.current_code()),
        line.unwrap_or_default()
    ));
    Ok(())
}

/// The locals of the C function, or else BASIC's variables.
pub fn locals(cx: &Context) -> String {
    let (names, values, slots) = (cx.console.names(), cx.console.values(), cx.machine().slots());
    let of_c = |name: &str| {
        let object = Expression::parse(name, names).and_then(|it| it.object(&mut cx.scope()));
        let value = object.map(|it| it.map(|it| values.value(&it)).unwrap_or_default());
        format!("{name} = {}\n", value.unwrap_or_else(|error| error.message))
    };
    let of_basic = |name: VariableName| {
        let (address, ty) = name.find(slots, &[]).ok()?;
        Some(format!(
            "{name} = {}\n",
            values.value(&Object { ty, storage: Storage::Memory(address.into()) })
        ))
    };
    let text: String = match names.function() {
        Some(function) => {
            function.names_at(cx.console.current_code().address).into_iter().map(of_c).collect()
        }
        None if basic::is_active(cx.machine()) => {
            VariableName::all(slots).filter_map(of_basic).collect()
        }
        None => String::new(),
    };
    if text.is_empty() { "No locals.".into() } else { text }
}
