//! Telling when a program that scans the keyboard itself has seen a key go down or up.

use std::mem;

use msx1_machine::ports::{PPI_B, PPI_C};
use msx1_machine::{Direction, Machine, Switch};

use crate::FrameReport;

/// The BIOS's count of frames until its own scan.
const SCNCNT: u16 = 0xF3F6;

/// No change is shorter than this, since a program may want to see it twice.
const LEAST_FRAMES: u32 = 4;

/// How long the program is given to read the key's row.
const MOST_FRAMES: u32 = 120;

/// How long a change lasts for a program that never reads the row, and so has it from the BIOS's
/// copy of the matrix, if at all.
const UNWATCHED_FRAMES: u32 = 6;

#[derive(Default)]
pub struct ScanWatch {
    selected_row: Option<u8>,
    scan_count: u8,
    /// The frames since the change after which the program first read its row.
    read_after: Option<u32>,
    /// Whether it left the row of the last change unread.
    is_unwatched: bool,
}

impl ScanWatch {
    /// Call it after each frame, with the number of `frames` since `key` changed.
    pub fn has_seen(
        &mut self,
        key: Switch,
        frames: u32,
        machine: &Machine,
        report: &FrameReport,
    ) -> bool {
        self.read_after.take_if(|_| frames == 1);
        if self.has_read_row_of(key, machine, report) {
            self.read_after.get_or_insert(frames);
            self.is_unwatched = false;
        }
        match self.read_after {
            // The row of the modifiers may be read in the next frame.
            Some(read_after) => frames >= LEAST_FRAMES && frames > read_after,
            None => {
                self.is_unwatched |= frames >= MOST_FRAMES;
                self.is_unwatched && frames >= UNWATCHED_FRAMES
            }
        }
    }

    /// Whether the row was read in this frame, other than by the BIOS's interrupt handler.
    fn has_read_row_of(&mut self, key: Switch, machine: &Machine, report: &FrameReport) -> bool {
        let row = key.keyboard_row();
        let mut reads = 0;
        for access in &report.ports {
            match (access.direction, access.port) {
                (Direction::Write, PPI_C) => self.selected_row = Some(access.value & 15),
                (Direction::Read, PPI_B) if self.selected_row == row => reads += 1,
                _ => {}
            }
        }
        let count = machine.peek(SCNCNT);
        let bios_has_scanned = count > mem::replace(&mut self.scan_count, count);
        reads > u32::from(bios_has_scanned)
    }
}
