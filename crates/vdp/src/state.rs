//! What the chip remembers.

use serde::{Deserialize, Serialize};

use crate::beam::{Dot, LINE_DOTS, dot_after};
use crate::frame_flag::FrameFlag;
use crate::memory::Vram;
use crate::schedule::LONGEST_WAIT;
use crate::sprites::Sprites;
use crate::{Chip, Mode, Registers, SpriteCounter, Standard, Time, VRAM_SIZE};

const FRAME_FLAG: u8 = 0x80;

/// A transfer between the data latch and VRAM that waits for its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct VramRequest {
    #[serde(rename = "slot")]
    pub slot: Dot,
    #[serde(rename = "is_write")]
    pub is_write: bool,
}

/// Everything that a [`Vdp`](crate::Vdp) remembers, apart from its picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "chip")]
    pub(crate) chip: Chip,
    #[serde(rename = "standard")]
    pub(crate) standard: Standard,
    #[serde(rename = "time")]
    pub(crate) time: Time,
    #[serde(rename = "registers")]
    pub(crate) registers: Registers,
    /// The mode and blanking that hold until `next_latch`; from there on the registers' do.
    #[serde(rename = "latched_display")]
    pub(crate) latched_display: Option<Mode>,
    #[serde(rename = "next_latch")]
    pub(crate) next_latch: Dot,
    #[serde(rename = "vram")]
    pub(crate) vram: Vram,
    #[serde(rename = "address")]
    pub(crate) address: u16,
    /// One latch serves reads and writes.
    #[serde(rename = "data")]
    pub(crate) data: u8,
    /// The first of a pair of bytes to the control port.
    #[serde(rename = "first_byte")]
    pub(crate) first_byte: Option<u8>,
    #[serde(rename = "request")]
    pub(crate) request: Option<VramRequest>,
    #[serde(rename = "lost_accesses")]
    pub(crate) lost_accesses: u64,
    #[serde(rename = "frame_flag")]
    pub(crate) frame_flag: FrameFlag,
    #[serde(rename = "sprites")]
    pub(crate) sprites: Sprites,
}

impl State {
    pub(crate) fn new(chip: Chip, standard: Standard) -> Self {
        Self {
            chip,
            standard,
            time: 0,
            registers: Registers::default(),
            latched_display: None,
            next_latch: 0,
            vram: Vram::new(),
            address: 0,
            data: 0,
            first_byte: None,
            request: None,
            lost_accesses: 0,
            frame_flag: FrameFlag::new(standard, 0),
            sprites: Sprites::default(),
        }
    }

    /// The time at which it was taken.
    pub fn time(&self) -> Time {
        self.time
    }

    /// How the sprite number reads in it.
    pub fn sprite_counter(&self) -> SpriteCounter {
        self.sprites.counter
    }

    /// The status register.
    pub(crate) fn status(&self) -> u8 {
        let frame_flag = if self.frame_flag.is_set(self.time) { FRAME_FLAG } else { 0 };
        frame_flag | self.sprites.status()
    }

    #[inline]
    pub(crate) fn frame_flag_at(&self, dot: Dot) -> bool {
        self.frame_flag.is_set(dot * 2 / 3)
    }

    /// The mode in which `dot` is shown, unless the display is blanked there.
    #[inline]
    pub(crate) fn display_at(&self, dot: Dot) -> Option<Mode> {
        if dot < self.next_latch { self.latched_display } else { self.registers.display() }
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.time < Time::MAX / 8
            && usize::from(self.address) < VRAM_SIZE
            && self.lost_accesses <= self.time
            && self.next_latch <= dot_after(self.time) + LINE_DOTS as Dot
            && self.request.is_none_or(|request| {
                request.slot.wrapping_sub(dot_after(self.time)) <= LONGEST_WAIT
            })
            && self.frame_flag.is_plausible(self.standard, self.time)
            && self.sprites.is_plausible()
    }
}

/// A [`State`] that this VDP cannot be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the VDP's state is impossible, or is that of another chip")]
pub struct InvalidState;
