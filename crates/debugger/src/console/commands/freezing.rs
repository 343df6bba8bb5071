//! `freeze` and `unfreeze`, which are part of history.

use msx1_machine::{Action, FrozenByte, Space};

use crate::console::context::Context;
use crate::console::{ErrorKind, Result, stops};
use crate::views::hex_and_decimal;

pub fn freeze(cx: &mut Context) -> Result {
    if !cx.has_more() {
        let row = |it: FrozenByte| {
            let place = stops::place(cx.console, Space::Memory, it.address.into());
            format!("{place} {}\n", hex_and_decimal(it.value.into()))
        };
        let text: String = cx.machine().frozen().map(row).collect();
        cx.say(if text.is_empty() { "Nothing is frozen." } else { &text });
        return Ok(());
    }
    let variable = cx.variable_ahead().filter(|it| it.ty.size() > 1 && !it.ty.stands_for_address());
    let start = cx.location(Space::Memory)?.address;
    let bytes = match variable.filter(|_| !cx.next_word().eq_ignore_ascii_case("word")) {
        Some(variable) => {
            let value = cx.number("a value", i64::MIN..=i64::MAX)?;
            variable
                .bytes_for(cx.machine(), value)
                .map_err(|cause| cx.error(ErrorKind::Invalid, cause))?
        }
        None => cx.bytes()?,
    };
    cx.end()?;
    let addresses = (start..=u16::MAX).take(bytes.len());
    if addresses.len() < bytes.len() || cx.machine().ram_byte(start).is_none() {
        return Err(cx.error(ErrorKind::Invalid, "only RAM can be frozen"));
    }
    let others = cx.machine().frozen().filter(|it| !addresses.clone().any(|at| at == it.address));
    if others.count() + bytes.len() > FrozenByte::LIMIT {
        return Err(cx.error(
            ErrorKind::Invalid,
            format!("at most {} bytes can be frozen", FrozenByte::LIMIT),
        ));
    }
    for (address, value) in addresses.zip(bytes) {
        cx.console.engine.apply(Action::Freeze(FrozenByte { address, value }));
    }
    Ok(())
}

pub fn unfreeze(cx: &mut Context) -> Result {
    let range =
        if cx.has_more() { cx.bytes_named(Space::Memory)?.addresses() } else { 0..=u16::MAX };
    cx.end()?;
    let frozen: Vec<_> = cx.machine().frozen().filter(|it| range.contains(&it.address)).collect();
    if frozen.is_empty() {
        cx.say("Nothing is frozen there.");
    }
    frozen.into_iter().for_each(|it| cx.console.engine.apply(Action::Unfreeze(it.address)));
    Ok(())
}
