//! What the work area says about BASIC, ours or any other.

pub mod decimal;
mod variables;

use std::iter;

use msx1_machine::Machine;
use msx1_machine::slots::Slots;

use crate::memory::{self, PAGE};
pub use variables::VariableName;

/// The number of the line that is running, or 0xFFFF for a command typed at the prompt.
const CURLIN: u16 = 0xF41C;
/// Where the program starts. Each line begins with the address of the next and its own number.
const TXTTAB: u16 = 0xF676;
/// Where the statement that is running starts.
const SAVTXT: u16 = 0xF6AF;

/// The byte that is written last when the running line changes.
pub const LINE_CHANGE: u16 = CURLIN + 1;
/// The byte that is written last between two statements.
pub const STATEMENT_CHANGE: u16 = SAVTXT + 1;

pub const LAST_LINE: u16 = 65_529;

/// Whether BASIC has the CPU, at the prompt or in a program. A cartridge that calls the BIOS from
/// page 2 looks the same while that call lasts.
pub fn is_active(machine: &Machine) -> bool {
    let shows_rom = |address| memory::shows_bios(machine.slots(), address);
    shows_rom(PAGE) && shows_rom(machine.cpu().pc) || running_line(machine.slots()).is_some()
}

/// The address of each line of the program.
fn lines(slots: &Slots) -> impl Iterator<Item = u16> {
    let next = move |&line: &u16| Some(slots.peek_word(line)).filter(|&next| next > line);
    let first = Some(slots.peek_word(TXTTAB)).filter(|&first| first >= 2 * PAGE);
    iter::successors(first, next).filter(move |line| next(line).is_some())
}

/// The line that is running. A game may use the work area for anything, so the number counts only
/// if the program has such a line.
pub fn running_line(slots: &Slots) -> Option<u16> {
    let current = Some(slots.peek_word(CURLIN)).filter(|&number| number != u16::MAX)?;
    lines(slots).map(|line| slots.peek_word(line.wrapping_add(2))).find(|&number| number == current)
}

/// The line that the interpreter is just beginning. `NEXT` and `RETURN` also set the running line,
/// but only here does its text pointer, in HL or DE, stand on that line's number.
pub fn line_being_begun(machine: &Machine) -> Option<u16> {
    let (slots, cpu) = (machine.slots(), machine.cpu());
    let number = slots.peek_word(CURLIN);
    let is_on_number = |&pointer: &u16| {
        slots.peek_word(pointer.wrapping_sub(1)) == number
            && lines(slots).any(|line| line.wrapping_add(3) == pointer)
    };
    let has_just_stored = slots.peek_word(cpu.pc.wrapping_sub(2)) == CURLIN;
    (has_just_stored && [cpu.hl(), cpu.de()].iter().any(is_on_number)).then_some(number)
}
