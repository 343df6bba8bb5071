//! Finding each breakpoint and watchpoint again in a new build.

use std::collections::BTreeMap;

use super::context::Context;
use super::reload::Relocation;
use super::{Console, Result, points};
use crate::Host;
use crate::engine::Trigger;
use crate::memory::Location;
use crate::symbols::Symbols;
use msx1_machine::Space;

/// How each point reads now.
pub fn descriptions(console: &Console) -> BTreeMap<u32, String> {
    console
        .engine
        .points
        .iter()
        .map(|(&number, it)| (number, points::describe(console, it)))
        .collect()
}

/// Resolves the points that were set in the console, and reports each that now reads otherwise.
pub fn resolve_all(
    console: &mut Console,
    old: &Symbols,
    before: &BTreeMap<u32, String>,
    host: &mut dyn Host,
) {
    for (&number, before) in before {
        let Some(typed) = console.attachments.get(&number).and_then(|it| it.typed.clone()) else {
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
    let attachment = console.attachments.entry(number).or_default();
    attachment.seen_from = attachment.seen_from.map(|code| names.moved(code));
    if let Some(typed) = &mut attachment.typed {
        typed.computed = typed.computed.take().map(|trigger| moved(trigger, names));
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
    console.attachments.entry(number).or_default().watched = watched;
    if let Some(point) = console.engine.points.get_mut(&number) {
        (point.trigger, point.condition) = (trigger, condition);
    }
    Ok(())
}

fn moved(trigger: Trigger, names: Relocation) -> Trigger {
    match trigger {
        Trigger::Execute { address, slot, bank } => {
            let Location { address, bank } = names.moved(Location { address, bank });
            Trigger::Execute { address, slot, bank }
        }
        Trigger::Access { space: space @ Space::Memory, addresses, bank, directions } => {
            let Location { address, bank } =
                names.moved(Location { address: *addresses.start(), bank });
            let addresses = address..=address.saturating_add(addresses.end() - addresses.start());
            Trigger::Access { space, addresses, bank, directions }
        }
        other => other,
    }
}
