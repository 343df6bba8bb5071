//! `x`, with gdb's formats.

use msx1_machine::Space;

use super::looking;
use crate::console::Result;
use crate::console::context::Context;
use crate::memory::last_address;
use crate::views;

/// What follows the slash in `x/4xh`.
#[derive(Clone, Copy)]
struct Format {
    count: usize,
    letter: char,
    /// In bytes.
    size: usize,
}

fn format(cx: &mut Context) -> Result<Format> {
    let mut format = Format { count: 64, letter: 'x', size: 1 };
    if !cx.punctuation("/") {
        return Ok(format);
    }
    let (text, span) = cx.name();
    let fault = || {
        cx.invalid(
            span.clone(),
            "write a count, then x, d, u, t, c, s or i, then a size of b, h or w",
        )
    };
    let (digits, letters) =
        text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
    format.count = count.filter(|count| (1..=0x10000).contains(count)).ok_or_else(fault)?;
    for letter in letters.to_ascii_lowercase().chars() {
        match letter {
            'b' => format.size = 1,
            'h' => format.size = 2,
            'w' => format.size = 4,
            'x' if format.letter == 'i' => {}
            'x' | 'd' | 'u' | 't' | 'c' | 's' | 'i' => format.letter = letter,
            _ => return Err(fault()),
        }
    }
    Ok(format)
}

pub fn examine(cx: &mut Context) -> Result {
    let mut format = format(cx)?;
    let is_rom = cx.rom_keyword();
    if format.letter == 'i' {
        let start = cx.banked_location(Space::Memory)?;
        return looking::list_instructions(cx, start, is_rom, format.count);
    }
    let space = if is_rom { Space::Memory } else { cx.space() };
    let (start, last) = cx.location_and_end(space)?;
    format.count = match last {
        Some(last) => (start.address..=last).len().div_ceil(format.size),
        None => looking::length_or(cx, format.count)?,
    };
    cx.end()?;
    let memory = cx.view_or_rom(start, is_rom)?;
    let addresses = start.address..=last_address(space);
    let text = match (format.letter, format.size) {
        ('x' | 'c', 1) => {
            views::dump(memory, space, start.address, format.count.min(addresses.len()))
        }
        ('s', _) => strings(&memory.bytes(space, addresses), start.address, format.count),
        _ => {
            let bytes = addresses.take(format.count * format.size).map(|at| memory.peek(space, at));
            numbers(&Vec::from_iter(bytes), start.address, format)
        }
    };
    cx.say(text);
    Ok(())
}

fn numbers(bytes: &[u8], start: u16, Format { letter, size, .. }: Format) -> String {
    let bits = 8 * size;
    let number = |bytes: &[u8]| {
        let value = bytes.iter().rfold(0, |value, &byte| value << 8 | i64::from(byte));
        let width = (-(1_i64 << (bits - 1))).to_string().len();
        match letter {
            'd' => format!("  {:>width$}", value << (64 - bits) >> (64 - bits)),
            'u' => format!("  {value:>width$}"),
            't' => format!("  {value:0bits$b}"),
            _ => format!("  {value:#0width$x}", width = 2 + 2 * size),
        }
    };
    let row_length = if letter == 't' || size == 1 { 8 } else { 16 };
    let row = |(address, bytes): (usize, &[u8])| {
        format!("{address:#06x}{}\n", String::from_iter(bytes.chunks(size).map(number)))
    };
    (start.into()..).step_by(row_length).zip(bytes.chunks(row_length)).map(row).collect()
}

fn strings(bytes: &[u8], start: u16, count: usize) -> String {
    const LONGEST: usize = 200;
    let (mut text, mut address) = (String::new(), usize::from(start));
    for string in bytes.split(|&byte| byte == 0).take(count) {
        let shown: String = string.iter().take(LONGEST).copied().map(views::printable).collect();
        text += &format!(
            "{address:#06x}  \"{shown}\"{}\n",
            if string.len() > LONGEST { "..." } else { "" }
        );
        address += string.len() + 1;
    }
    text
}
