//! Reads of the VDP's status, and of a tape, on which we are known to differ from openMSX 18.

use std::fmt;

use msx1_machine::vdp::{Position, Registers};
use msx1_machine::z80::flag;
use msx1_machine::{Direction, Machine, PortAccess, Standard, Time};

const FRAME: u8 = 0x80;
const FIFTH: u8 = 0x40;
const COLLISION: u8 = 0x20;
const NUMBER: u8 = 0x1F;

/// The PSG's bit for the tape's signal.
const TAPE_INPUT: u8 = 0x80;
/// How far openMSX may move an edge that it finds in samples: two of them, at 44,100 Hz.
const EDGE_ERROR: Time = 162;
/// In a pulse that has lasted this long, openMSX's filter has forgotten the level.
const LEVEL_MEMORY: Time = 3000;

/// A reason for openMSX's value to differ from ours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum KnownDifference {
    LostFrameFlag,
    EarlyFifthSprite,
    CollisionAtItsPixel,
    LiveSpriteCounter,
    SpritesReadInTheirSlots,
    SampledTape,
}

impl fmt::Display for KnownDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LostFrameFlag => "a read just before F rises loses it",
            Self::EarlyFifthSprite => "5S rises on the line before",
            Self::CollisionAtItsPixel => "C rises at the colliding pixel",
            Self::LiveSpriteCounter => "the sprite number is a live counter",
            Self::SpritesReadInTheirSlots => "the sprite table changed while it was being read",
            Self::SampledTape => "openMSX finds the tape's edges in filtered samples",
        })
    }
}

pub fn is_status_read(access: &PortAccess) -> bool {
    (access.direction, access.port) == (Direction::Read, 0x99)
}

pub fn is_psg_read(access: &PortAccess) -> bool {
    (access.direction, access.port) == (Direction::Read, 0xA2)
}

/// Explains a difference in the tape's bit, just read, by an edge nearby or by a silence.
pub fn by_sampling(machine: &Machine, ours: PortAccess, theirs: u8) -> Option<KnownDifference> {
    let (tape, deck) = (machine.config().tapes.first()?, machine.deck());
    if ours.value ^ theirs != TAPE_INPUT || !deck.is_motor_on() {
        return None;
    }
    let now = deck.position().saturating_sub(machine.time() - ours.time);
    let is_steady = |before: Time, after: Time| {
        let start = now.saturating_sub(before);
        let mut cursor = tape.cursor_at(start);
        let level = tape.advance(&mut cursor, start);
        (start..=now + after).step_by(27).all(|at| tape.advance(&mut cursor, at) == level)
    };
    let is_explained = !is_steady(EDGE_ERROR, EDGE_ERROR) || is_steady(LEVEL_MEMORY, 0);
    is_explained.then_some(KnownDifference::SampledTape)
}

fn while_sprites_are_scanned(standard: Standard, time: Time) -> bool {
    let Position { line, .. } = standard.position(time);
    line <= 192 || line == standard.lines() - 1
}

/// F rises 34 T-states into line 192.
fn just_before_the_frame_flag(standard: Standard, time: Time) -> bool {
    matches!(standard.position(time), Position { line: 192, x: 48..51 })
}

/// What has happened on the VDP's ports since the last status read.
#[derive(Default)]
pub struct SinceStatusRead {
    start: Time,
    /// The last two bytes to the control port, which make the VRAM address.
    control: [u8; 2],
    sprite_table_raced: bool,
    /// The last status read that differed: the cause, our value and openMSX's.
    last_difference: Option<(KnownDifference, u8, u8)>,
}

impl SinceStatusRead {
    pub fn observe(&mut self, machine: &Machine, access: PortAccess) {
        match (access.direction, access.port) {
            (Direction::Write, 0x99) => self.control = [self.control[1], access.value],
            (Direction::Write, 0x98) => {
                let address = usize::from(u16::from_le_bytes(self.control) & 0x3F80);
                let in_table =
                    address == Registers(machine.vdp().registers()).sprite_attribute_table();
                self.sprite_table_raced |=
                    in_table && while_sprites_are_scanned(machine.config().standard, access.time);
            }
            (Direction::Read, 0x99) => (self.start, self.sprite_table_raced) = (access.time, false),
            _ => {}
        }
    }

    /// Explains why the status reads that end the interval differ.
    pub fn explain(
        &mut self,
        standard: Standard,
        ours: PortAccess,
        theirs: u8,
    ) -> Option<KnownDifference> {
        let raced = self.sprite_table_raced && (ours.value ^ theirs) & FRAME == 0;
        // The numbers stay in the two registers until the next scan.
        let lingering = self.last_difference.filter(|&(_, our_last, their_last)| {
            (ours.value, theirs) == (our_last & NUMBER, their_last & NUMBER)
        });
        let known = lingering
            .map(|(known, ..)| known)
            .or(by_timing(standard, self.start, ours.time, ours.value, theirs))
            .or(raced.then_some(KnownDifference::SpritesReadInTheirSlots))?;
        self.last_difference = Some((known, ours.value, theirs));
        Some(known)
    }
}

/// Explains a difference by the times of this read and the `previous` one. A flag that one emulator
/// showed at the previous read, the other may show now.
fn by_timing(
    standard: Standard,
    previous: Time,
    time: Time,
    ours: u8,
    theirs: u8,
) -> Option<KnownDifference> {
    let difference = ours ^ theirs;
    let scanning = |time| while_sprites_are_scanned(standard, time);
    if difference & FRAME != 0 {
        (theirs & FRAME != 0 && just_before_the_frame_flag(standard, previous))
            .then_some(KnownDifference::LostFrameFlag)
    } else if !scanning(time) && !scanning(previous) {
        None
    } else if difference & FIFTH != 0 {
        Some(KnownDifference::EarlyFifthSprite)
    } else if difference & COLLISION != 0 {
        Some(KnownDifference::CollisionAtItsPixel)
    } else if ours & FIFTH != 0 {
        Some(KnownDifference::EarlyFifthSprite)
    } else {
        scanning(time).then_some(KnownDifference::LiveSpriteCounter)
    }
}

/// Makes the `IN` that has just ended have read `value`. A block input is left as it is.
pub fn adopt(machine: &mut Machine, value: u8) {
    let pc = machine.cpu().pc;
    let opcode = [2, 1].map(|back| machine.peek(pc.wrapping_sub(back)));
    let cpu = machine.cpu_mut();
    match opcode {
        [0xDB, _] => cpu.a = value,
        [0xED, opcode @ 0x40..0x80] => {
            let zero = if value == 0 { flag::Z } else { 0 };
            let parity = if value.count_ones().is_multiple_of(2) { flag::PV } else { 0 };
            cpu.f = cpu.f & flag::C | value & (flag::S | flag::Y | flag::X) | zero | parity;
            let registers = [
                &mut cpu.b, &mut cpu.c, &mut cpu.d, &mut cpu.e, &mut cpu.h, &mut cpu.l, &mut 0,
                &mut cpu.a,
            ];
            *registers[usize::from(opcode >> 3 & 7)] = value;
        }
        _ => {}
    }
}
