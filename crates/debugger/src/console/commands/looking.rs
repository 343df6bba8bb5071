//! Commands that only look.

use msx1_machine::Space;
use msx1_machine::text::plural;

use super::{backtrace, points, rom};
use crate::console::context::Context;
use crate::console::{Result, stops};
use crate::memory::{Location, banked_cartridge};
use crate::views;

/// Longer lists of places are cut.
pub const MOST_LISTED: usize = 20;

pub type View = fn(&Context) -> String;

/// What `info` shows.
const VIEWS: [(&str, View); 17] = [
    ("locals", backtrace::locals),
    ("args", backtrace::locals),
    ("breakpoints", points::list),
    ("break", points::list),
    ("b", points::list),
    ("watchpoints", points::list),
    ("registers", registers),
    ("reg", registers),
    ("r", registers),
    ("stack", backtrace::text),
    ("time", stops::clock_and_location),
    ("vdp", vdp),
    ("sprites", sprites),
    ("psg", psg),
    ("slots", slots),
    ("beam", beam),
    ("screen", screen),
];

pub fn show(cx: &mut Context, view: View) -> Result {
    cx.end()?;
    cx.say(view(cx));
    Ok(())
}

pub fn info(cx: &mut Context) -> Result {
    if cx.keyword("symbol") {
        return symbol(cx);
    }
    let view = cx.choice(&VIEWS).ok_or_else(|| cx.expected("something to show"))?;
    show(cx, view)
}

pub fn vdp(cx: &Context) -> String {
    views::vdp(cx.machine())
}

pub fn sprites(cx: &Context) -> String {
    views::sprites(cx.machine())
}

pub fn psg(cx: &Context) -> String {
    views::psg(cx.machine())
}

pub fn slots(cx: &Context) -> String {
    views::slots(cx.machine())
}

pub fn beam(cx: &Context) -> String {
    views::beam(cx.machine())
}

pub fn screen(cx: &Context) -> String {
    views::text_screen(cx.machine())
}

pub fn registers(cx: &Context) -> String {
    views::registers(cx.machine(), cx.symbols())
}

pub fn echo(cx: &mut Context) -> Result {
    let text = cx.rest();
    cx.position = cx.line.span.end;
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    cx.say(unquoted.filter(|it| !it.contains('"')).unwrap_or(text).replace(char::is_control, " "));
    Ok(())
}

pub fn disassemble(cx: &mut Context) -> Result {
    const CONTEXT: usize = 4;
    const DEFAULT_COUNT: usize = 12;
    let is_rom = cx.rom_keyword();
    let (start, last) = match cx.has_more() {
        true => cx.location_and_end(Space::Memory)?,
        false => (views::start_before(cx.machine(), cx.machine().cpu().pc, CONTEXT).into(), None),
    };
    let count = match last {
        Some(last) => {
            let memory = cx.view_or_rom(start, is_rom)?;
            let next = |&at: &u16| at.checked_add(memory.instruction(at).bytes().len() as u16);
            std::iter::successors(Some(start.address), next).take_while(|&at| at <= last).count()
        }
        None => length_or(cx, DEFAULT_COUNT)?,
    };
    list_instructions(cx, start, is_rom, count)
}

pub fn list_instructions(cx: &mut Context, start: Location, is_rom: bool, count: usize) -> Result {
    cx.end()?;
    cx.say(views::disassembly(cx.view_or_rom(start, is_rom)?, cx.symbols(), start.address, count));
    Ok(())
}

pub fn length_or(cx: &mut Context, default: usize) -> Result<usize> {
    Ok(if cx.has_more() { cx.number("a count", 1..=0x10000)? as usize } else { default })
}

pub fn search(cx: &mut Context) -> Result {
    if cx.rom_keyword() {
        return rom::search(cx);
    }
    let space = cx.space();
    let (range, pattern) = (cx.range_or_all(space)?, cx.bytes()?);
    let bytes = cx.read(&range);
    let places = range.addresses().zip(bytes.windows(pattern.len()));
    let found: Vec<_> = places.filter(|(_, bytes)| *bytes == pattern).map(|it| it.0).collect();
    let place =
        |&address: &u16| stops::place(cx.console, space, cx.view(range.first).locate(address));
    cx.say(found_in(found.len(), found.iter().map(place)));
    Ok(())
}

/// The report of a search.
pub fn found_in(count: usize, places: impl Iterator<Item = String>) -> String {
    let mut text = format!("Found in {}.\n", plural(count as u64, "place"));
    text.extend(places.take(MOST_LISTED).map(|place| format!("  {place}\n")));
    if count > MOST_LISTED {
        text += &format!("  and {} more", count - MOST_LISTED);
    }
    text
}

/// `info symbol ADDR`.
fn symbol(cx: &mut Context) -> Result {
    let location = cx.banked_location(Space::Memory)?;
    cx.end()?;
    let Location { address, bank } = cx.view(location).locate(location.address);
    let mut text = match cx.symbols().describe(address, bank) {
        Some(name) => format!("{address:#06x} is {name}"),
        None => format!("{address:#06x} has no name near it"),
    };
    text.extend(
        bank.filter(|_| banked_cartridge(cx.machine()).is_some())
            .map(|it| format!(", in bank {it}")),
    );
    let lines = &cx.console.program.lines;
    text.extend(
        lines.line_of(cx.machine(), location).map(|it| format!(", from {}", lines.name_of(it))),
    );
    cx.say(text + ".");
    Ok(())
}
