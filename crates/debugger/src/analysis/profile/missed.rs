//! The frames that a game has missed, which are those with no time to spare after its start-up.

use msx1_machine::slots::Slots;

use crate::memory::{self, WORK_AREA};

const MOST_LISTED: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    InBios,
    /// The program has begun in this frame, in which the BIOS may have waited.
    FirstFrame,
    /// The program has not yet had a frame with time to spare.
    StartingUp,
    Playing,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Missed {
    pub stage: Stage,
    pub count: u64,
    /// The first few.
    pub frames: Vec<u64>,
}

impl Missed {
    pub(super) fn note_instruction(&mut self, pc: u16, slots: &Slots) {
        if self.stage == Stage::InBios && pc < WORK_AREA && !memory::shows_bios(slots, pc) {
            self.stage = Stage::FirstFrame;
        }
    }

    pub(super) fn end_frame(&mut self, frame: u64, is_full: bool) {
        match (self.stage, is_full) {
            (Stage::FirstFrame, _) => self.stage = Stage::StartingUp,
            (Stage::StartingUp, false) => self.stage = Stage::Playing,
            (Stage::Playing, true) => {
                self.count += 1;
                self.frames.extend(Some(frame).filter(|_| self.frames.len() < MOST_LISTED));
            }
            _ => {}
        }
    }
}
