//! The commands that run forwards and backwards.

use msx1_machine::text::plural;
use msx1_machine::{Action, Space};

use super::{attached, changing};
use crate::console::context::Context;
use crate::console::run_loop::{
    Budget, Target, TimeDirection, conclude, observed, report_hits, run_to_target,
};
use crate::console::{ErrorKind, Result};
use crate::engine::Stop;
use crate::engine::expression::Expression;
use crate::memory::{BankSwitch, Location};
use crate::views;

pub fn go(cx: &mut Context, direction: TimeDirection, target: Target) -> Result {
    cx.end()?;
    run_to_target(cx, direction, &target).map(drop)
}

pub fn step(cx: &mut Context, direction: TimeDirection) -> Result {
    let count = cx.count_or(1)?;
    go(cx, direction, Target::Steps(count))
}

fn frames_on(cx: &Context, count: i64, is_reported: bool) -> Target {
    Target::Frame { number: (cx.machine().frame() as i64).saturating_add(count), is_reported }
}

pub fn frames(cx: &mut Context, direction: TimeDirection) -> Result {
    let count = cx.count_or(1)? as i64;
    go(
        cx,
        direction,
        frames_on(cx, if direction == TimeDirection::Forwards { count } else { -count }, true),
    )
}

pub fn until(cx: &mut Context, direction: TimeDirection) -> Result {
    let start = cx.start();
    if let Some(condition) = cx.line_condition()? {
        return go(cx, direction, Target::True((condition, start..cx.position)));
    }
    let mut condition = cx.expression(true)?;
    cx.check_needs_no_access(&condition)?;
    // As a condition, gdb's `until main_loop` would be true at once.
    if let Some(address @ 2..=0xFFFF) = condition.0.constant() {
        let bank = condition.0.bank();
        condition.0 = Expression::arrival_at(Location { address: address as u16, bank });
    }
    go(cx, direction, Target::True(condition))
}

pub fn tap(cx: &mut Context) -> Result {
    /// The BIOS scans the keyboard in every third frame.
    const NOTICED: i64 = 4;
    let key = changing::key(cx)?;
    let held = if cx.has_more() { cx.number("a count", 1..=i64::MAX)? } else { NOTICED };
    cx.end()?;
    cx.console.engine.apply(Action::Press(key));
    let arrived = run_to_target(cx, TimeDirection::Forwards, &frames_on(cx, held, false));
    cx.console.engine.apply(Action::Release(key));
    if arrived? { go(cx, TimeDirection::Forwards, frames_on(cx, NOTICED, false)) } else { Ok(()) }
}

pub fn limit(cx: &mut Context) -> Result {
    let limit = cx.number("a count", 1..=i64::MAX)? as u64;
    cx.end()?;
    cx.console.limit.frames = Some(limit);
    Ok(())
}

pub fn call(cx: &mut Context) -> Result {
    let target = cx.banked_location(Space::Memory)?;
    let (mut cpu, mut settings) = (cx.machine().cpu().clone(), Vec::new());
    while cx.has_more() {
        settings.push(changing::register_assignment(cx, &mut cpu)?);
    }
    let sp = cpu.sp;
    let is_ram = |at| cx.machine().slots().is_ram(at);
    if let Some(at) = [sp.wrapping_sub(1), sp.wrapping_sub(2)].into_iter().find(|&at| !is_ram(at)) {
        let advice = "run the machine until it has a stack, or add sp=ADDR";
        return Err(
            cx.error(ErrorKind::Invalid, format!("the stack at 0x{at:04x} is not RAM\n{advice}"))
        );
    }
    let bank_switch = bank_switch_for(cx, target)?;
    settings.into_iter().for_each(|action| cx.console.engine.apply(action));
    cx.console.last_stop = cx.machine().time();
    let mut budget = Budget::new(cx, false);
    match observed(cx, &mut budget, |engine, observer| {
        engine.call(target.address, bank_switch, observer)
    })? {
        Ok(cost) => {
            let mut text = format!("Returned after {}", plural(cost.own, "T-state"));
            if cost.in_interrupts > 0 {
                text += &format!(", and {} more in interrupts", cost.in_interrupts);
            }
            cx.say(format!("{text}.\n{}", views::registers(cx.machine(), cx.symbols())));
        }
        Err(Stop::Hit(hits)) => {
            report_hits(cx, &hits);
            attached::run(cx, &hits)?;
            cx.say("Cut short before the routine returned; finish goes on with it.");
        }
        Err(stop) => _ = conclude(cx, stop, &Target::Finish, &budget)?,
    }
    Ok(())
}

/// How to switch in the bank of `target`, if another is there.
fn bank_switch_for(cx: &Context, target: Location) -> Result<Option<BankSwitch>> {
    let (slots, time) = (cx.machine().slots(), cx.machine().time());
    let Some(bank) = target.bank.filter(|_| !target.is_switched_in(slots)) else { return Ok(None) };
    BankSwitch::find(slots, target, time).map(Some).ok_or_else(|| {
        let (address, slot) = (target.address, slots.slot_at(target.address));
        let cause =
            format!("bank {bank} cannot be switched in at {address:#06x}, which shows slot {slot}");
        cx.error(ErrorKind::Invalid, cause + "\nrun until the program has switched it in")
    })
}
