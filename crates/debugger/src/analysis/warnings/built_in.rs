//! What our own ROMs do on purpose, and which is no mistake of the program's.

use std::ops::Range;

use msx1_machine::Machine;
use msx1_machine::slots::{SlotId, Slots};

use crate::memory::{self, PAGE, Place, WORK_AREA};

/// The routines that the disk ROM and its DOS keep in RAM.
const DISK_ROUTINES: Range<u16> = 0xE300..WORK_AREA;

#[derive(Clone)]
pub struct BuiltInCode {
    has_bios: bool,
    disk_slot: Option<SlotId>,
    /// Whether no other code has run since power-on.
    is_starting: bool,
}

impl BuiltInCode {
    pub fn new(machine: &Machine, has_bios: bool) -> Self {
        let floppy = machine.config().floppy.as_ref().filter(|floppy| floppy.rom.is_builtin());
        Self {
            has_bios,
            disk_slot: floppy.map(|it| it.slot),
            is_starting: has_bios && machine.time() == 0,
        }
    }

    pub fn begin_instruction(&mut self, pc: u16, slots: &Slots) {
        self.is_starting = self.is_starting
            && (memory::shows_bios(slots, pc)
                || pc >= WORK_AREA
                || self.is_disk_system(Place::at(pc, slots)));
    }

    /// The disk ROM reaches BASIC through a table that is not for programs.
    pub fn is_disk_system(&self, place: Place) -> bool {
        self.disk_slot.is_some_and(|slot| {
            DISK_ROUTINES.contains(&place.address) || memory::is_same_slot(place.slot, slot)
        })
    }

    /// Start-up looks for RAM and for what a reset has left there. BASIC and the disk ROM copy whole
    /// blocks, used or not.
    pub fn may_read_unwritten_ram(&self, pc: u16, slots: &Slots) -> bool {
        let is_basic = self.has_bios && pc >= PAGE && memory::shows_bios(slots, pc);
        self.is_starting || is_basic || self.is_disk_system(Place::at(pc, slots))
    }
}
