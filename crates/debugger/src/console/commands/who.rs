//! `who`: what last wrote a byte.

use msx1_machine::{Access, Space};

use crate::console::context::Context;
use crate::console::run_loop::{Budget, Target, conclude, observed};
use crate::console::{Result, stops};
use crate::engine::{Byte, StepStart, Writer};
use crate::scc;
use crate::views::{bank_suffix, hex_and_decimal};

pub fn who(cx: &mut Context) -> Result {
    let names_chip = |cx: &mut Context, chip| cx.rest() != cx.next_word() && cx.keyword(chip);
    let mut is_rom = false;
    let (byte, name) = if names_chip(cx, "psg") {
        let register = cx.number("a register", 0..=15)?;
        (Some(Byte::Psg(register as u8)), format!("PSG register {register}"))
    } else if names_chip(cx, "scc") {
        let (start, address) = (cx.start(), cx.location(Space::Memory)?.address);
        let fault = || {
            cx.invalid(start..cx.position, "its registers are at 0x9800..0x988f and 0xb800..0xb8af")
        };
        let offset = scc::Offset::at(address).ok_or_else(fault)?;
        (Some(Byte::Scc(offset)), format!("SCC register {address:#06x}"))
    } else {
        let space = cx.space();
        let (location, slots) = (cx.banked_location(space)?, cx.machine().slots());
        let is_there = location.is_switched_in(slots);
        is_rom = !is_there
            || space == Space::Memory && slots.image_offset_at(location.address).is_some();
        (
            is_there.then_some(Byte::In(space, location.address)),
            stops::place(cx.console, space, location),
        )
    };
    cx.end()?;
    let mut budget = Budget::new(cx, true);
    let writer = observed(cx, &mut budget, |engine, observer| {
        byte.map_or(Ok(None), |byte| engine.who(byte, observer))
    })?;
    let text = match writer {
        Ok(None) => {
            format!(
                "Nothing has written {name} since history began.{}",
                if is_rom { " It is ROM." } else { "" }
            )
        }
        Ok(Some(Writer::Poke(time))) => {
            format!("{name} was poked from the console\n  at {}", stops::when(cx.machine(), time))
        }
        Ok(Some(Writer::Step(access @ Access { value, .. }, step))) => {
            let change = match byte {
                Some(Byte::In(..)) => stops::access(cx, access),
                _ => format!("{name} <- {}", hex_and_decimal(value.into())),
            };
            format!("{change}\n{}", describe_step(cx, step))
        }
        Err(stop) => return conclude(cx, stop, &Target::Finish, &budget).map(drop),
    };
    cx.say(text);
    Ok(())
}

/// A past step as text. Other code may be at its address by now, so this goes back to look.
fn describe_step(cx: &mut Context, step: StepStart) -> String {
    let now = cx.machine().time();
    cx.console.engine.seek(step.time);
    let slots = cx.machine().slots();
    let bank = bank_suffix(slots.bank_at(step.pc));
    let mut text = format!("  by {}\n", stops::step(cx, step));
    text.extend(stops::source_of(cx, step.pc).map(|line| format!("  at {line}\n")));
    text += &format!(
        "  in slot {}{bank} at {}",
        slots.slot_at(step.pc),
        stops::when(cx.machine(), step.time)
    );
    cx.console.engine.seek(now);
    text
}
