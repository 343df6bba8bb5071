//! The cartridge's image: changing it, searching it, and writing the changes as a patch.

use msx1_machine::media::patch;
use msx1_machine::slots::Cartridge;
use msx1_machine::text::plural;
use msx1_machine::z80::disassemble;
use msx1_machine::{Machine, Probes, Space};

use super::input::Start;
use super::{changing, files, looking};
use crate::analysis::code_map::Recorder;
use crate::analysis::listing;
use crate::assembler;
use crate::console::context::{Context, expression_error};
use crate::console::line::Line;
use crate::console::{ErrorKind, Result};
use crate::engine::expression::Expression;
use crate::memory::{self, Location};
use crate::{Host, opcodes, views};

fn cartridge(cx: &Context) -> Result<Cartridge> {
    let cartridge = cx.machine().config().cartridges[0].clone();
    cartridge.ok_or_else(|| cx.error(ErrorKind::Invalid, "there is no cartridge"))
}

/// `machine` at the same instant, with another cartridge of the same kind.
pub fn with_cartridge(machine: &Machine, cartridge: Cartridge) -> Option<Machine> {
    let mut config = machine.config().clone();
    config.cartridges[0] = Some(cartridge);
    let mut other = Machine::new(config).ok()?;
    other.restore(&machine.snapshot()).ok().map(|()| other)
}

/// A battery save belongs to one image, so a host stops writing it when that changes.
pub fn warn_of_battery(machine: &Machine, host: &mut dyn Host) {
    if machine.config().cartridges[0].as_ref().is_some_and(|it| it.battery_size().is_some()) {
        host.print("The ROM has changed, so what it saves from now on goes to no battery file.\n");
    }
}

pub fn poke(cx: &mut Context) -> Result {
    let (start, bytes) = (cx.banked_location(Space::Memory)?, cx.bytes()?);
    store(cx, start, &bytes)
}

/// Changes the image. The past was run with the old bytes, so history begins anew.
fn store(cx: &mut Context, start: Location, bytes: &[u8]) -> Result {
    let (old, fault) = (cartridge(cx)?, |cause: &str| cx.error(ErrorKind::Invalid, cause));
    let offset = memory::image_offset(cx.machine(), start).ok_or_else(|| cx.outside_rom(start))?;
    let mut image = old.image().to_vec();
    let place = image.get_mut(offset..offset + bytes.len());
    place.ok_or_else(|| fault("this goes past the end of the ROM"))?.copy_from_slice(bytes);
    let same_board = Cartridge::with_reason(image.clone(), old.mapper(), old.reason());
    let boards = [same_board, Cartridge::new(image, None)].into_iter().flatten();
    let mut boards = boards
        .filter(|it| (it.mapper(), it.address_range()) == (old.mapper(), old.address_range()));
    let machines = boards.find_map(|it| {
        Some((
            with_cartridge(cx.machine(), it.clone())?,
            with_cartridge(&cx.console.start.machine, it)?,
        ))
    });
    let (machine, first) =
        machines.ok_or_else(|| fault("with this header the cartridge would not fit its board"))?;

    let (console, now) = (&mut *cx.console, machine.time());
    let mut input = console.all_input();
    let future = input.split_off(input.partition_point(|it| it.time <= now));
    if console.original_image.is_none() {
        console.original_image = Some(old.shared_image().clone());
        warn_of_battery(&machine, cx.host);
    }
    console.engine.replace_rom(machine);
    console.schedule_again(future.into_iter().filter(|it| it.is_planned));
    (console.start, console.last_bookmark) = (Start { machine: first, input }, None);
    let count = plural(bytes.len() as u64, "byte");
    cx.say(format!("Changed {count} at offset {offset:#x} of the ROM. History begins here."));
    Ok(())
}

pub fn patch(cx: &mut Context) -> Result {
    let (file, new) = (cx.last_path()?, cartridge(cx)?);
    let old = cx.console.original_image.clone().filter(|old| **old != new.image());
    let old = old.ok_or_else(|| {
        cx.error(ErrorKind::Invalid, "the ROM has no changes\npoke rom and assemble make some")
    })?;
    let bytes = match file.0.extension().is_some_and(|it| it.eq_ignore_ascii_case("bps")) {
        true => patch::make_bps(&old, new.image()),
        false => patch::make_ips(&old, new.image()).ok_or_else(|| {
            cx.invalid(file.1.clone(), "IPS does not reach so far; name a .bps file")
        })?,
    };
    files::write(cx, &file, &bytes)?;
    let count = old.iter().zip(new.image()).filter(|(old, new)| old != new).count();
    cx.say(format!("Wrote {}, which changes {}.", file.0.display(), plural(count as u64, "byte")));
    Ok(())
}

pub fn assemble(cx: &mut Context) -> Result {
    let is_rom = cx.rom_keyword();
    let start = cx.banked_location(Space::Memory)?;
    let is_rom = is_rom || start.bank.is_some() || !cx.machine().slots().is_ram(start.address);
    let (statements, mut bytes, mut goes_on) = (cx.line.split(cx.start()), Vec::new(), true);
    if statements.is_empty() {
        return Err(cx.expected("an instruction"));
    }
    for line in &statements {
        let code = assemble_line(cx, line, start.address.wrapping_add(bytes.len() as u16))?;
        goes_on =
            opcodes::falls_through(&disassemble(0, |at| *code.get(usize::from(at)).unwrap_or(&0)));
        bytes.extend(code);
    }
    cx.position = cx.end;
    let before = cx.view_or_rom(start, is_rom)?;
    let mut replaced = 0;
    while replaced < bytes.len() {
        replaced += before.instruction(start.address.wrapping_add(replaced as u16)).bytes().len();
    }
    if is_rom {
        store(cx, start, &bytes)
    } else {
        changing::store(cx, Space::Memory, start, &bytes)
    }?;
    looking::list_instructions(cx, start, is_rom, statements.len())?;
    if goes_on && replaced > bytes.len() {
        let left = plural((replaced - bytes.len()) as u64, "byte");
        cx.say(format!("This leaves {left} of an old instruction; a nop covers one."));
    }
    Ok(())
}

/// The bytes of the instruction on `line`, at the address `here`.
fn assemble_line(cx: &Context, line: &Line, here: u16) -> Result<Vec<u8>> {
    let text = line.code();
    let assembled = assembler::assemble(text, here, |span| {
        let (origin, code) = (line.span.start + span.start, &text[span]);
        // `$` is the instruction's own address, so `$+5` is that address plus `0+5`.
        let relative = code.strip_prefix('$').filter(|it| !it.starts_with(char::is_alphanumeric));
        let (base, code) = relative.map_or((0, code.into()), |it| (here.into(), format!("0{it}")));
        Expression::parse(&code, cx.symbols().into())
            .and_then(|it| it.evaluate(&mut cx.scope()))
            .map(|value| value.wrapping_add(base))
            .map_err(|error| expression_error(line, origin, &error))
    });
    assembled.map_err(|error| match error {
        assembler::Error::Operand(error) => error,
        assembler::Error::Unknown(cause) => cx.invalid(line.span.clone(), cause),
    })
}

/// `search rom`, which looks through every bank.
pub fn search(cx: &mut Context) -> Result {
    let (cartridge, pattern) = (cartridge(cx)?, cx.bytes()?);
    let places = cartridge.image().windows(pattern.len()).enumerate();
    let found: Vec<_> =
        places.filter(|(_, bytes)| *bytes == pattern).map(|(offset, _)| offset).collect();
    let place = |&offset: &usize| match (cartridge.mapper().bank_size(), cartridge.address_range())
    {
        (_, Some(range)) => {
            let address = range.start().wrapping_add(offset as u16);
            cx.symbols().annotate(Location { address, bank: Some(0) })
        }
        (size, _) => {
            let size = size.unwrap_or(usize::MAX);
            format!("{:#06x} into bank {}", offset % size, offset / size)
        }
    };
    let report = looking::found_in(found.len(), found.iter().map(place));
    cx.say(report);
    Ok(())
}

/// `xref`. Code that only a computed jump leads to is found if it has run in the last minute.
pub fn xref(cx: &mut Context) -> Result {
    const FRAMES_REPLAYED: u64 = 3600;
    let (target, cartridge) = (cx.banked_location(Space::Memory)?, cartridge(cx)?);
    cx.end()?;
    let (config, now) = (cx.machine().config(), cx.machine().time());
    let since = now.saturating_sub(FRAMES_REPLAYED * config.standard.frame_length());
    let mut recorder = Recorder::new(config);
    cx.console.engine.history().copy_at(since).run_probed(now, &mut Probes(vec![&mut recorder]));
    let found = listing::references_to(target, &cartridge, &recorder.map());
    let name = cx
        .symbols()
        .describe(target.address, target.bank.or(cx.machine().slots().bank_at(target.address)));
    let rows = found.iter().map(|(location, instruction)| {
        let place =
            cx.symbols().annotate(Location { bank: location.bank.or(Some(0)), ..*location });
        let bank = views::bank_suffix(location.bank);
        let text =
            name.as_ref().map_or(instruction.to_string(), |name| instruction.with_name(name));
        format!("{place}{bank}  {text}")
    });
    let report = looking::found_in(found.len(), rows);
    cx.say(report);
    Ok(())
}
