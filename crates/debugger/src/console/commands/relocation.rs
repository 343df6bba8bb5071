//! Finding breakpoints, watchpoints and poked addresses again in a new build.

use std::collections::BTreeMap;

use msx1_machine::z80::Register;
use msx1_machine::{Action, FrozenByte, Space};

use super::input::Input;
use super::points;
use crate::Host;
use crate::console::context::Context;
use crate::console::{Console, Result};
use crate::engine::Trigger;
use crate::memory::Location;
use crate::symbols::Symbols;

/// The names of two builds, by which an address in the old one is followed into the new.
#[derive(Clone, Copy)]
pub struct Relocation<'a> {
    pub old: &'a Symbols,
    pub new: &'a Symbols,
}

impl Relocation<'_> {
    /// Follows the name that is nearest below. A place with no name stays where it is.
    fn moved(self, location: Location) -> Location {
        let new_place = |(name, offset): (&str, u16)| {
            let Location { address, bank } = self.new.get(name)?;
            Some(Location { address: address.wrapping_add(offset), bank: bank.or(location.bank) })
        };
        self.old
            .name_and_offset(location.address, location.bank)
            .and_then(new_place)
            .unwrap_or(location)
    }

    /// What `action` is in the new build. A change of registers or banks means nothing there.
    fn action(self, action: Action) -> Option<Action> {
        let moved = |address: u16| self.moved(address.into()).address;
        Some(match action {
            Action::Poke { address, value } => Action::Poke { address: moved(address), value },
            Action::Freeze(byte) => {
                Action::Freeze(FrozenByte { address: moved(byte.address), ..byte })
            }
            Action::Unfreeze(address) => Action::Unfreeze(moved(address)),
            Action::SetRegister(..) | Action::Write { .. } => return None,
            other => other,
        })
    }

    fn trigger(self, trigger: Trigger) -> Trigger {
        match trigger {
            Trigger::Execute { address, slot, bank } => {
                let Location { address, bank } = self.moved(Location { address, bank });
                Trigger::Execute { address, slot, bank }
            }
            Trigger::Access { space: space @ Space::Memory, addresses, bank, directions } => {
                let Location { address, bank } =
                    self.moved(Location { address: *addresses.start(), bank });
                let addresses =
                    address..=address.saturating_add(addresses.end() - addresses.start());
                Trigger::Access { space, addresses, bank, directions }
            }
            other => other,
        }
    }

    /// The input for the new build. It tells the host if some has had to be left out.
    pub fn input(self, input: &[Input], host: &mut dyn Host) -> Vec<Input> {
        // A `call` also pokes its return address on to the stack.
        let is_jump = |it: &&Input| matches!(it.action, Action::SetRegister(Register::Pc, _));
        let calls: Vec<_> = input.iter().filter(is_jump).map(|it| it.time).collect();
        let is_of_call =
            |it: &Input| matches!(it.action, Action::Poke { .. }) && calls.contains(&it.time);
        let kept: Vec<_> = input
            .iter()
            .filter(|it| !is_of_call(it))
            .filter_map(|&it| Some(Input { action: self.action(it.action)?, ..it }))
            .collect();
        if kept.len() < input.len() {
            host.print("What set and call did to registers is not repeated.\n");
        }
        kept
    }
}

/// The description of each point, by its number.
pub fn descriptions(console: &Console) -> BTreeMap<u32, String> {
    console
        .engine
        .points
        .iter()
        .map(|(&number, it)| (number, points::describe(console, it)))
        .collect()
}

/// Resolves the points that were set in the console, and reports each whose description is no
/// longer as `before`.
pub fn resolve_all(
    console: &mut Console,
    old: &Symbols,
    before: &BTreeMap<u32, String>,
    host: &mut dyn Host,
) {
    for (&number, before) in before {
        let Some(typed) = console.attachments.by_point.get(&number).and_then(|it| it.typed.clone())
        else {
            continue;
        };
        let outcome = resolve(console, number, &typed, old, host);
        let point = console.engine.points.get_mut(&number).expect("it has been described");
        let title = match typed.directions {
            Some(_) => format!("Watchpoint {number}"),
            None => format!("Breakpoint {number}"),
        };
        match outcome {
            Ok(()) => {
                let now = points::describe(console, &console.engine.points[&number]);
                if now != *before {
                    host.print(&format!("{title}: {now}\n"));
                }
            }
            Err(error) => {
                (point.trigger, point.condition) =
                    (Trigger::Missing(typed.line.code().into()), None);
                host.print(&format!("{title} is off until a build has it again: {error}\n"));
            }
        }
    }
}

fn resolve(
    console: &mut Console,
    number: u32,
    typed: &points::Typed,
    old: &Symbols,
    host: &mut dyn Host,
) -> Result {
    let names = Relocation { old, new: &console.program.symbols };
    let attachment = console.attachments.by_point.entry(number).or_default();
    attachment.seen_from = attachment.seen_from.map(|code| names.moved(code));
    if let Some(typed) = &mut attachment.typed {
        typed.computed = typed.computed.take().map(|trigger| names.trigger(trigger));
    }
    let (condition, seen_from) = (attachment.condition.clone(), attachment.seen_from);
    let (trigger, watched) = match attachment.typed.as_ref().and_then(|it| it.computed.clone()) {
        Some(trigger) => (trigger, None),
        None => {
            points::parse_trigger(&mut Context::new(console, host, &typed.line)?, typed.directions)?
        }
    };
    let condition = condition.map(|(line, start)| {
        let mut cx = Context::new(console, host, &line)?;
        cx.position = start;
        points::condition_for(&mut cx, &trigger, seen_from).map(|it| it.0)
    });
    let condition = condition.transpose()?;
    console.attachments.by_point.entry(number).or_default().watched = watched;
    if let Some(point) = console.engine.points.get_mut(&number) {
        (point.trigger, point.condition) = (trigger, condition);
    }
    Ok(())
}
