//! The view of memory, in which the bytes that have just changed stand out.

use msx1_machine::{Machine, Space, Time};

use super::canvas::{Canvas, GOLD, GREY, ORIGIN, Target, WHITE};
use crate::Symbols;
use crate::font::CELL;
use crate::memory::{Location, MemoryView, last_address};
use crate::views::hex_and_decimal;

const ROWS: u16 = 23;
const ROW_LENGTH: u16 = 16;
const LENGTH: u16 = ROWS * ROW_LENGTH;

pub struct MemoryPage {
    space: Space,
    start: Location,
    /// The bytes at the last two instants that were drawn, and the time of the later.
    earlier: Vec<u8>,
    latest: (Time, Vec<u8>),
}

impl MemoryPage {
    pub fn new(space: Space, start: Location) -> Self {
        let mut page = Self { space, start, earlier: Vec::new(), latest: (0, Vec::new()) };
        page.scroll(0);
        page
    }

    pub fn scroll(&mut self, rows: i32) {
        let last_row = i32::from((last_address(self.space) - (LENGTH - 1)) / ROW_LENGTH);
        let row =
            i32::from(self.start.address / ROW_LENGTH).saturating_add(rows).clamp(0, last_row);
        self.start.address = row as u16 * ROW_LENGTH;
        (self.earlier, self.latest) = Default::default();
    }

    /// Returns its title.
    pub fn draw(&mut self, canvas: &mut Canvas, machine: &Machine, symbols: &Symbols) -> String {
        let (memory, first) = (MemoryView::showing(machine, self.start), self.start.address);
        let now = (machine.time(), memory.bytes(self.space, first..=first + (LENGTH - 1)));
        if now != self.latest {
            self.earlier = std::mem::replace(&mut self.latest, now).1;
        }
        for (index, &byte) in self.latest.1.iter().enumerate() {
            let (address, column) = (first + index as u16, index % usize::from(ROW_LENGTH));
            let top = ORIGIN.1 + (CELL.1 + 1) * (index / usize::from(ROW_LENGTH));
            if column == 0 {
                canvas.text((ORIGIN.0, top), &format!("{address:04x}"), GREY);
            }
            let has_changed = self.earlier.get(index).is_some_and(|&old| old != byte);
            let corner = (ORIGIN.0 + CELL.0 * (5 + 3 * column) + column / 4 * 2, top);
            let place =
                canvas.text(corner, &format!("{byte:02x}"), if has_changed { GOLD } else { WHITE });
            canvas.offer(place, |_, _| {
                let bank = self.start.bank.filter(|_| !memory.is_as_cpu_sees(address));
                let (name, argument) = match (self.space, bank) {
                    (Space::Vram, _) => {
                        (format!("VRAM {address:#06x}"), format!("vram {address:#06x}"))
                    }
                    (_, Some(bank)) => (
                        symbols.annotate(memory.locate(address)),
                        format!("{address:#06x} bank {bank}"),
                    ),
                    _ => (symbols.annotate(memory.locate(address)), format!("{address:#06x}")),
                };
                Target {
                    description: format!("{name}\n{}", hex_and_decimal(byte.into())),
                    bytes: vec![argument],
                }
            });
        }
        format!("{}; the wheel scrolls", if self.space == Space::Vram { "VRAM" } else { "Memory" })
    }
}
