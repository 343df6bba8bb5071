//! `label`: the user's own names, which are kept in a file beside the ROM.

use std::io;

use msx1_machine::Space;
use msx1_machine::text::{self, quote};
use msx1_machine::z80::Register;

use super::files;
use crate::console::context::{Context, Spanned};
use crate::console::{ErrorKind, Result};
use crate::memory::{self, Location};
use crate::symbols::labels;

fn name<'a>(cx: &mut Context<'a>) -> Result<Spanned<&'a str>> {
    let (name, span) = cx.text("a name")?;
    let is_name = name.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
        && name.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '_' | '.'))
        && !name.eq_ignore_ascii_case("equ");
    match Register::named(name) {
        _ if !is_name => {
            Err(cx.invalid(span, "a name is a letter and then letters, digits, _ and ."))
        }
        Some(_) => Err(cx.invalid(span, "a register has this name")),
        None => Ok((name, span)),
    }
}

pub fn label(cx: &mut Context) -> Result {
    if !cx.has_more() {
        let text = cx.console.program.labels.lines().filter(|line| !line.starts_with(';'));
        let text = Vec::from_iter(text).join("\n");
        cx.say(if text.is_empty() { "No labels." } else { &text });
        return Ok(());
    }
    let starts_with_address = cx.rest().starts_with(|it: char| it.is_ascii_digit() || it == '$');
    let first = starts_with_address.then(|| cx.banked_location(Space::Memory)).transpose()?;
    let name = name(cx)?.0;
    let Location { address, bank } = match first {
        Some(location) => location,
        None if cx.has_more() => cx.banked_location(Space::Memory)?,
        None => cx.machine().cpu().pc.into(),
    };
    let has_banks = memory::banked_cartridge(cx.machine()).is_some();
    let bank = bank.or(cx.machine().slots().bank_at(address)).filter(|_| has_banks);
    edit(cx, name, Some(Location { address, bank }))
}

pub fn unlabel(cx: &mut Context) -> Result {
    let (name, span) = name(cx)?;
    if !cx.console.program.labels.lines().any(|line| labels::defines(line, name)) {
        return Err(
            cx.invalid(span, format!("there is no label {}; label lists them", quote(name)))
        );
    }
    edit(cx, name, None)
}

/// The file is read again first, since the user may have been editing it.
fn edit(cx: &mut Context, name: &str, location: Option<Location>) -> Result {
    cx.end()?;
    let path = cx.console.program.rom.as_ref().map(|it| labels::file_beside(&it.path));
    let before = match path.as_ref().map(|path| (path, cx.host.read(path))) {
        Some((_, Ok(bytes))) => text::decode(&bytes),
        Some((path, Err(error))) if error.kind() != io::ErrorKind::NotFound => {
            return Err(cx.error(ErrorKind::Invalid, files::cannot_read(path, &error)));
        }
        _ => cx.console.program.labels.clone(),
    };
    let (text, program) = (labels::edited(&before, name, location), &mut cx.console.program);
    if let Err(error) =
        labels::check_version(&before).and_then(|()| program.symbols.set_labels(&text))
    {
        let message = format!("{}: {error}", path.unwrap_or_default().display());
        return Err(cx.error(ErrorKind::Invalid, message));
    }
    cx.console.program.labels.clone_from(&text);
    cx.console.share_names(cx.host);
    let outcome = match path.map(|path| (cx.host.write(&path, text.as_bytes()), path)) {
        Some((Ok(()), path)) => format!("Wrote {}.", path.display()),
        Some((Err(error), path)) => {
            format!("It lasts only for now: {}", files::cannot_write(&path, &error))
        }
        None => "It lasts only for now, since there is no ROM file to keep it beside.".into(),
    };
    cx.say(outcome);
    Ok(())
}
