//! The VDP's registers and tables, and the beam.

use msx1_machine::vdp::{Picture, Registers};
use msx1_machine::{Machine, Time};

use super::{hex, join, lines, on_off, printable};
use crate::tiles;

/// Pixel clocks from the start of horizontal sync to the first active pixel.
pub const ACTIVE_LEFT: usize = 63;

/// The Y with which the chip stops reading the attribute table.
pub const END_OF_SPRITES: u8 = 208;

const COLOURS: [&str; 16] = [
    "transparent",
    "black",
    "medium green",
    "light green",
    "dark blue",
    "light blue",
    "dark red",
    "cyan",
    "medium red",
    "light red",
    "dark yellow",
    "light yellow",
    "dark green",
    "magenta",
    "grey",
    "white",
];

fn colour(nibble: u8) -> String {
    format!("{} {}", nibble & 0x0F, COLOURS[usize::from(nibble & 0x0F)])
}

/// The mode, the tables, the status and the state of the ports.
pub fn vdp(machine: &Machine) -> String {
    let vdp = machine.vdp();
    let registers = Registers(vdp.registers());
    let (mode, r7, status) = (registers.mode(), registers.0[7], vdp.status());
    // Where a table starts for each third of the screen, and which bits of a name reach it.
    let thirds = |locate: &dyn Fn(u8, usize) -> usize| {
        let starts = join([0, 64, 128].map(|line| format!("{:#06x}", locate(0, line))), " ");
        match (locate(0xFF, 0) - locate(0, 0)) / 8 {
            0xFF => format!("{starts} by third"),
            mask => format!("{starts} by third, names masked with {mask:#04x}"),
        }
    };
    let patterns = if mode.has_thirds() {
        thirds(&|name, line| vdp.pattern_address(name, line))
    } else {
        format!("{:#06x}", registers.pattern_table())
    };
    let colours = match vdp.colour_address(0, 0) {
        Some(_) if mode.has_thirds() => {
            thirds(&|name, line| vdp.colour_address(name, line).unwrap_or_default())
        }
        Some(table) => format!("{table:#06x}"),
        None if mode.is_text() => format!("text in {}", colour(r7 >> 4)),
        None => "in the patterns".into(),
    };
    let settings = format!(
        "{mode}, display {}, interrupt {}, {} VRAM",
        on_off(registers.display().is_some()),
        on_off(registers.interrupt_enabled()),
        if registers.is_16k() { "16K" } else { "4K" }
    );
    let flags = [
        (0x80, ", frame ended".to_owned()),
        (0x40, format!(", fifth sprite is {}", status & 0x1F)),
        (0x20, ", sprites collided".to_owned()),
    ];
    let flags: String =
        flags.into_iter().filter(|(bit, _)| status & bit != 0).map(|(_, flag)| flag).collect();
    let pending = vdp.first_byte().map(|byte| format!(", first control byte {byte:#04x} waiting"));
    let port = format!("{:#06x}, data latch {:#04x}", vdp.address(), vdp.data_latch());
    let rows = [
        ("R0-R7", hex(&registers.0)),
        ("mode", settings),
        ("names", format!("{:#06x}", registers.name_table())),
        ("patterns", patterns),
        ("colours", colours),
        ("backdrop", colour(r7)),
        ("sprites", sprite_settings(registers)),
        ("status", format!("{status:#04x}{flags}")),
        ("address", port + &pending.unwrap_or_default()),
        ("too fast", format!("{} VRAM accesses lost", vdp.lost_accesses())),
    ];
    lines(rows.map(|(name, value)| format!("{name:<10}{value}")))
}

fn sprite_settings(registers: Registers) -> String {
    format!(
        "{}{}, attributes {:#06x}, patterns {:#06x}{}",
        if registers.large_sprites() { "16x16" } else { "8x8" },
        if registers.magnified_sprites() { " magnified" } else { "" },
        registers.sprite_attribute_table(),
        registers.sprite_pattern_table(),
        if registers.mode().is_text() { ", not shown in this mode" } else { "" }
    )
}

/// The attribute table, as far as the chip reads it.
pub fn sprites(machine: &Machine) -> String {
    const EARLY_CLOCK: u8 = 0x80;
    let registers = Registers(machine.vdp().registers());
    let height = u16::from(registers.sprite_height());
    let mut view =
        vec![sprite_settings(registers), " #  address    x    y  pattern  colour".into()];
    for number in 0..32 {
        let at = registers.sprite_attribute_table() as u16 + 4 * number;
        let [y, x, name, attribute] = [0, 1, 2, 3].map(|field| machine.vdp().peek(at + field));
        if y == END_OF_SPRITES {
            view.push(format!("{number:>2}  {at:#06x}        {y}  ends the table"));
            break;
        }
        // A sprite starts on the line after its Y, and wraps round from line 255 to line 0.
        let is_hidden = (192..=256 - height).contains(&(u16::from(y) + 1));
        let notes = [(attribute & EARLY_CLOCK != 0, "early clock"), (is_hidden, "off screen")];
        let notes = notes.into_iter().filter(|note| note.0).map(|note| note.1.to_owned());
        view.push(format!(
            "{number:>2}  {at:#06x}   {x:>3}  {y:>3}  {name:#04x}     {:<16}{}",
            colour(attribute),
            join(notes, ", ")
        ));
    }
    lines(view)
}

pub fn frame_and_line(machine: &Machine, time: Time) -> String {
    let standard = machine.config().standard;
    format!("frame {}, line {}", time / standard.frame_length(), standard.position(time).line)
}

/// The frame, the line, the pixel and the clock.
pub fn beam(machine: &Machine) -> String {
    let (standard, picture) = (machine.config().standard, machine.picture());
    let position = standard.position(machine.time());
    let ((left, top), (width, height)) = (picture.active_origin(), Picture::ACTIVE_SIZE);
    let (line, x) = (position.line, position.x as isize - ACTIVE_LEFT as isize);
    let area = match (line, x.checked_add_unsigned(left).and_then(|x| usize::try_from(x).ok())) {
        _ if line >= standard.lines() - top => "top border",
        _ if line >= picture.height() - top => "vertical blanking",
        _ if line >= height => "bottom border",
        (_, Some(column)) if column < left => "left border",
        (_, Some(column)) if column < left + width => "active area",
        (_, Some(column)) if column < picture.width() => "right border",
        _ => "horizontal blanking",
    };
    format!("frame {}, line {line}, x {x} ({area}), T-state {}", machine.frame(), machine.time())
}

/// The name table read as ASCII, with a dot for every other name.
pub fn text_screen(machine: &Machine) -> String {
    let registers = Registers(machine.vdp().registers());
    let columns = tiles::columns(registers.mode());
    let name = |index| machine.vdp().peek((registers.name_table() + index) as u16);
    let row = |row: usize| (0..columns).map(|x| printable(name(row * columns + x))).collect();
    lines((0..24).map(row))
}
