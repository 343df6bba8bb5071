//! Telling when a program is busy with a tape or a disk, so that nobody need wait for it.

use std::mem;

use crate::Machine;
use crate::fdc::Controller;

/// More polls and edges in a frame than joysticks and mice need, and fewer than the slowest tape.
const TAPE_ACCESSES: u64 = 30;

/// The longest that a loader waits for the tape's motor, or works between two blocks.
const LONGEST_PAUSE_FRAMES: u64 = 180;

/// Its bit 0 is set while BASIC loads a program.
const NLONLY: u16 = 0xF87C;

/// What a program is reading or writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loading {
    /// A tape.
    Tape,
    /// A disk.
    Disk,
}

/// Follows a machine from frame to frame. A turning motor is not enough, as games leave them on.
#[derive(Clone, Debug, Default)]
pub struct LoadWatch {
    tape_accesses: u64,
    /// Frames in which the tape has turned unused.
    tape_pause: u64,
    /// Frames since a disk was used, once one has been.
    disk_pause: Option<u64>,
}

fn tape_accesses(machine: &Machine) -> u64 {
    machine.deck().polls() + machine.deck().output_changes()
}

impl LoadWatch {
    /// All that it remembers, for a host that keeps it with a state.
    pub fn to_bytes(&self) -> [u8; 2] {
        let disk_pause = self.disk_pause.map_or(0, |it| LONGEST_PAUSE_FRAMES.saturating_sub(it));
        [self.tape_pause.min(LONGEST_PAUSE_FRAMES), disk_pause].map(|frames| frames as u8)
    }

    /// Goes on from those bytes, with the machine at that state. Zeros say that no load is under way.
    pub fn from_bytes([tape_pause, disk_pause]: [u8; 2], machine: &Machine) -> Self {
        Self {
            tape_accesses: tape_accesses(machine),
            tape_pause: tape_pause.into(),
            disk_pause: Some(LONGEST_PAUSE_FRAMES.saturating_sub(disk_pause.into())),
        }
    }

    /// What the frame that has just ended was spent on. The wait for an
    /// [autostart](Machine::plan_autostart) counts as part of the load.
    #[inline]
    pub fn after_frame(&mut self, machine: &Machine) -> Option<Loading> {
        let is_starting = machine.time() < machine.planned.autostart_end;
        let uses_disk = machine.floppy().map(|floppy| self.uses_disk(floppy, machine));
        match (self.uses_tape(machine), uses_disk) {
            (true, _) => Some(Loading::Tape),
            (false, None) => is_starting.then_some(Loading::Tape),
            (false, Some(uses_disk)) => (uses_disk || is_starting).then_some(Loading::Disk),
        }
    }

    fn uses_disk(&mut self, floppy: &Controller, machine: &Machine) -> bool {
        self.disk_pause =
            if floppy.is_active() { Some(0) } else { self.disk_pause.map(|it| it + 1) };
        // BASIC takes a second over each sector of a listing.
        let reads_listing = |pause| {
            pause < LONGEST_PAUSE_FRAMES
                && machine.peek(NLONLY) & 1 != 0
                && machine.cpu().pc < 0x8000
        };
        self.disk_pause.is_some_and(|pause| pause == 0 || reads_listing(pause))
    }

    fn uses_tape(&mut self, machine: &Machine) -> bool {
        let (deck, accesses) = (machine.deck(), tape_accesses(machine));
        let in_frame = accesses.wrapping_sub(mem::replace(&mut self.tape_accesses, accesses));
        let is_used = in_frame >= TAPE_ACCESSES && deck.is_playing();
        self.tape_pause = if is_used || !deck.is_motor_on() { 0 } else { self.tape_pause + 1 };
        // A loader keeps interrupts off, since it counts time in instructions.
        is_used || (1..LONGEST_PAUSE_FRAMES).contains(&self.tape_pause) && !machine.cpu().iff1
    }
}
