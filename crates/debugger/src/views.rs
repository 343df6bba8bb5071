//! The machine as text. No view ends in a newline.

mod code;
mod cpu;
mod memory;
mod sound;
mod timing;
mod values;
mod video;

#[cfg(feature = "dap")]
pub use code::source;
pub use code::{address, disassembly, label, location, start_before};
pub use cpu::{registers, trace_line};
pub use memory::{dump, slots};
pub use sound::{note, psg};
pub use values::Values;
pub use video::{ACTIVE_LEFT, END_OF_SPRITES, beam, frame_and_line, sprites, text_screen, vdp};

fn join(pieces: impl IntoIterator<Item = String>, separator: &str) -> String {
    pieces.into_iter().collect::<Vec<_>>().join(separator)
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    join(lines.into_iter().map(|line| line.trim_end().to_owned()), "\n")
}

/// `0x21 (33)`.
pub fn hex_and_decimal(value: i64) -> String {
    let (sign, size) = (if value < 0 { "-" } else { "" }, value.unsigned_abs());
    format!("{sign}0x{size:0digits$x} ({value})", digits = if size > 0xFF { 4 } else { 2 })
}

/// ` bank 2`, or nothing.
pub fn bank_suffix(bank: Option<u16>) -> String {
    bank.map_or(String::new(), |bank| format!(" bank {bank}"))
}

pub fn hex(bytes: &[u8]) -> String {
    join(bytes.iter().map(|byte| format!("{byte:02x}")), " ")
}

pub fn printable(byte: u8) -> char {
    if matches!(byte, b' '..=b'~') { byte.into() } else { '.' }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

#[cfg(test)]
pub(crate) mod tests;
