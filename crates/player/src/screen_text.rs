//! The screen as text for the clipboard.

use msx1_machine::Machine;
use msx1_machine::vdp::Registers;

/// The BIOS's line width.
const LINLEN: u16 = 0xF3B0;
/// A byte for each row, which is zero if its line goes on in the next.
const LINTTB: u16 = 0xFBB2;

/// The lines on the screen, without the margin, or `None` if it is blank or a picture. Rows that the
/// BIOS has wrapped are joined, so that a listing can be pasted back.
pub fn of(machine: &Machine) -> Option<String> {
    let (vdp, rows) = (machine.vdp(), machine.text_screen());
    let (mode, names) =
        (Registers(vdp.registers()).mode(), Registers(vdp.registers()).name_table());
    let is_bitmap = (0..=255).all(|name| vdp.peek(names as u16 + u16::from(name)) == name);
    if is_bitmap || mode.is_multicolour() {
        return None;
    }
    let columns: usize = if mode.is_text() { 40 } else { 32 };
    let width = usize::from(machine.peek(LINLEN)).min(columns);
    let margin = (columns + 1 - width) / 2;
    let indent = |row: &String| row.chars().position(|it| it != ' ');
    let least_indent = rows.iter().filter_map(indent).min()?;
    let is_written_by_bios = !mode.has_thirds()
        && least_indent >= margin
        && rows.iter().all(|row| row.chars().count() <= margin + width);

    let mut text = String::new();
    for (row, line_end) in rows.iter().zip(LINTTB..) {
        let skipped = if is_written_by_bios { margin } else { least_indent };
        let row: String = row.chars().skip(skipped).collect();
        if is_written_by_bios && machine.peek(line_end) == 0 {
            text += &format!("{row:width$}");
        } else {
            text += &row;
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
    }
    Some(text.trim_end().trim_start_matches('\n').to_owned() + "\n")
}
