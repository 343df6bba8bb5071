//! Changing registers, memory and keys. Every change is part of history.

use msx1_machine::text::quote;
use msx1_machine::z80::{Register, flag};
use msx1_machine::{Action, Space, Switch};

use super::completion::did_you_mean;
use super::context::{Context, last_address};
use super::{ErrorKind, Result};

const FLAGS: [(&str, u8); 12] = [
    ("sf", flag::S),
    ("zf", flag::Z),
    ("hf", flag::H),
    ("pf", flag::PV),
    ("vf", flag::PV),
    ("nf", flag::N),
    ("cf", flag::C),
    ("sign", flag::S),
    ("zero", flag::Z),
    ("parity", flag::PV),
    ("overflow", flag::PV),
    ("carry", flag::C),
];

/// `REG=VALUE` to the end of the line, as values for registers, in order.
pub fn assignments(cx: &mut Context) -> Result<Vec<(Register, u16)>> {
    let (mut cpu, mut settings) = (cx.machine().cpu().clone(), Vec::new());
    while cx.has_more() {
        let error = cx.expected("a register or flag").note("to change memory, use poke");
        let (name, _) = cx.name();
        let mask = FLAGS.iter().find(|flag| flag.0.eq_ignore_ascii_case(name)).map(|flag| flag.1);
        let register = Register::named(name).or(mask.map(|_| Register::F)).ok_or(error)?;
        if !cx.punctuation("=") {
            return Err(cx.expected("="));
        }
        let max = if mask.is_some() { 1 } else { i64::from(register.max()) };
        let min = if max < 0xFF { 0 } else { -(max + 1) / 2 };
        let value = cx.number(&format!("a value for {name}"), min..=max)?;
        let value = match mask {
            Some(mask) => (cpu.f & !mask | (mask * value as u8)).into(),
            None => value as u16,
        };
        cpu.set(register, value);
        settings.push((register, cpu.get(register)));
    }
    Ok(settings)
}

pub fn set(cx: &mut Context) -> Result {
    if !cx.has_more() {
        return Err(cx.expected("a register or flag"));
    }
    for (register, value) in assignments(cx)? {
        cx.console.engine.apply(Action::SetRegister(register, value));
    }
    Ok(())
}

/// A test of whether the CPU now sees RAM at an address.
pub fn ram_test(cx: &Context) -> impl FnMut(u16) -> bool + use<> {
    let mut scratch = cx.machine().slots().clone();
    move |address| scratch.poke(address, 0)
}

/// Writes all of `bytes` or none.
fn store(cx: &mut Context, space: Space, start: u16, bytes: &[u8]) -> Result {
    cx.end()?;
    let last = last_address(space);
    if usize::from(start) + bytes.len() - 1 > last.into() {
        return Err(cx.error(ErrorKind::Invalid, format!("this goes past the end at {last:#06x}")));
    }
    let addresses = (start..=last).take(bytes.len());
    let mut is_ram = ram_test(cx);
    if let Some(at) = addresses.clone().find(|&at| space == Space::Memory && !is_ram(at)) {
        let slot = cx.machine().slots().slot_at(at);
        let cause = match (at, cx.machine().time()) {
            (0xFFFF, _) if slot.secondary_number().is_some() => {
                "the secondary slot register".into()
            }
            (0x8000.., 0) => "not RAM until the BIOS has switched it in; run frames 1 first".into(),
            _ => format!("ROM or empty in slot {slot}, and only RAM can be changed"),
        };
        return Err(cx.error(ErrorKind::Invalid, format!("{at:#06x} is {cause}")));
    }
    for (address, &value) in addresses.zip(bytes) {
        cx.console.engine.apply(match space {
            Space::Vram => Action::PokeVram { address, value },
            _ => Action::Poke { address, value },
        });
    }
    Ok(())
}

pub fn poke(cx: &mut Context, space: Space) -> Result {
    let space = if cx.keyword("vram") { Space::Vram } else { space };
    let (start, bytes) = (cx.address(space)?, cx.bytes()?);
    store(cx, space, start, &bytes)
}

pub fn fill(cx: &mut Context) -> Result {
    let space = cx.space();
    let (range, pattern) = (cx.range(space)?, cx.bytes()?);
    let bytes: Vec<_> = pattern.into_iter().cycle().take(range.len()).collect();
    store(cx, space, *range.start(), &bytes)
}

pub fn copy(cx: &mut Context) -> Result {
    let from = cx.space();
    let bytes: Vec<_> = cx.range(from)?.map(|address| cx.peek(from, address)).collect();
    cx.keyword("to");
    let to = cx.space();
    let start = cx.address(to)?;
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
