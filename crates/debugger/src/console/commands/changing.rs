//! Changing registers, memory and keys. Every change is part of history.

use msx1_machine::text::quote;
use msx1_machine::z80::{Cpu, Register};
use msx1_machine::{Action, Space, Switch};

use super::rom;
use crate::console::completion::did_you_mean;
use crate::console::context::{Context, expression_error};
use crate::console::{ErrorKind, Result};
use crate::engine::edits;
use crate::memory::Location;

/// Takes `REG=VALUE`, and does it to `cpu`.
pub fn register_assignment(cx: &mut Context, cpu: &mut Cpu) -> Result<Action> {
    let error = cx.expected("a register or flag").note("to change memory, use poke");
    let (name, _) = cx.name();
    let mask = edits::flag_named(name);
    let register = Register::named(name).or(mask.map(|_| Register::F)).ok_or(error)?;
    if !cx.punctuation("=") {
        return Err(cx.expected("="));
    }
    let max = if mask.is_some() { 1 } else { register.max() };
    let value = cx.number(&format!("a value for {name}"), edits::values_up_to(max))?;
    cpu.set(register, mask.map_or(value as u16, |mask| edits::with_flag(cpu, mask, value != 0)));
    Ok(Action::SetRegister(register, cpu.get(register)))
}

/// Takes `VARIABLE=VALUE`, if a variable of C's or BASIC's comes next.
fn variable_assignment(cx: &mut Context) -> Result<Option<Vec<Action>>> {
    let position = cx.position;
    let name = cx.name().0;
    let is_plain = cx.rest().starts_with('=') || !cx.has_more();
    cx.position = position;
    let (target, span) = match cx.expression(false) {
        Ok((target, span)) if target.is_variable() && edits::flag_named(name).is_none() => {
            (target, span)
        }
        Err(error) if !is_plain && !name.is_empty() => return Err(error),
        _ => {
            cx.position = position;
            return Ok(None);
        }
    };
    let object = target
        .object(&mut cx.scope())
        .map_err(|error| expression_error(cx.line, span.start, &error))?;
    if !cx.punctuation("=") {
        return Err(cx.expected("="));
    }
    let (value, _) = cx.number_and_bank("a value", i64::MIN..=i64::MAX, |it| it)?;
    let actions = object.map(|object| edits::assignment(cx.machine(), &object, value)).transpose();
    actions.map_err(|cause| cx.invalid(span.start..cx.position, cause))
}

pub fn set(cx: &mut Context) -> Result {
    // gdb has these before a variable.
    let is_keyword = !cx.rest()[cx.next_word().len()..].trim_start().starts_with('=');
    _ = is_keyword && (cx.keyword("var") || cx.keyword("variable"));
    let (mut cpu, mut actions) = (cx.machine().cpu().clone(), Vec::new());
    while actions.is_empty() || cx.has_more() {
        match variable_assignment(cx)? {
            Some(pokes) => actions.extend(pokes),
            None => actions.push(register_assignment(cx, &mut cpu)?),
        }
    }
    actions.into_iter().for_each(|action| cx.console.engine.apply(action));
    Ok(())
}

/// Writes all of `bytes` or none.
pub fn store(cx: &mut Context, space: Space, start: Location, bytes: &[u8]) -> Result {
    cx.end()?;
    let pokes = edits::pokes(cx.machine(), space, start, bytes);
    for poke in pokes.map_err(|cause| cx.error(ErrorKind::Invalid, cause))? {
        cx.console.engine.apply(poke);
    }
    Ok(())
}

pub fn poke(cx: &mut Context, space: Space) -> Result {
    if space == Space::Memory && cx.rom_keyword() {
        return rom::poke(cx);
    }
    let space = if cx.keyword("vram") { Space::Vram } else { space };
    let (start, bytes) = (cx.location(space)?, cx.bytes()?);
    store(cx, space, start, &bytes)
}

pub fn fill(cx: &mut Context) -> Result {
    let space = cx.space();
    let (range, pattern) = (cx.range(space)?, cx.bytes()?);
    let bytes: Vec<_> = pattern.into_iter().cycle().take(range.addresses().len()).collect();
    store(cx, space, range.first, &bytes)
}

pub fn copy(cx: &mut Context) -> Result {
    let from = cx.space();
    let range = cx.range(from)?;
    let bytes = cx.read(&range);
    cx.keyword("to");
    let to = cx.space();
    let start = cx.location(to)?;
    store(cx, to, start, &bytes)
}

pub fn key(cx: &mut Context) -> Result<Switch> {
    let (name, span) = cx.text("a key")?;
    name.parse().map_err(|_| {
        let hint = did_you_mean(name, Switch::all().map(|key| key.to_string()));
        cx.invalid(span, format!("unknown key {}{hint}\nhelp keys lists them", quote(name)))
    })
}

pub fn switch(cx: &mut Context, action: fn(Switch) -> Action) -> Result {
    let mut keys = vec![key(cx)?];
    while cx.has_more() {
        keys.push(key(cx)?);
    }
    keys.into_iter().for_each(|key| cx.console.engine.apply(action(key)));
    Ok(())
}

pub fn reset(cx: &mut Context) -> Result {
    cx.end()?;
    cx.console.engine.apply(Action::Reset);
    Ok(())
}
