//! Status reads on which openMSX 18 is known to differ from the hardware.

use std::fmt;

use msx1_machine::vdp::Position;
use msx1_machine::z80::flag;
use msx1_machine::{Direction, Machine, PortAccess, Standard, Time};

const FRAME: u8 = 0x80;
const FIFTH: u8 = 0x40;
const COLLISION: u8 = 0x20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    LostFrameFlag,
    EarlyFifthSprite,
    CollisionAtItsPixel,
    LiveSpriteCounter,
}

impl fmt::Display for Known {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LostFrameFlag => "a read just before F rises loses it",
            Self::EarlyFifthSprite => "5S rises on the line before",
            Self::CollisionAtItsPixel => "C rises at the colliding pixel",
            Self::LiveSpriteCounter => "the sprite number is a live counter",
        })
    }
}

pub fn is_status_read(access: &PortAccess) -> bool {
    (access.direction, access.port) == (Direction::Read, 0x99)
}

fn while_sprites_are_scanned(standard: Standard, time: Time) -> bool {
    let Position { line, .. } = standard.position(time);
    line <= 192 || line == standard.lines() - 1
}

/// F rises 34 T-states into line 192.
fn just_before_the_frame_flag(standard: Standard, time: Time) -> bool {
    matches!(standard.position(time), Position { line: 192, x: 48..51 })
}

/// Explains why two status reads at `time` differ. A flag that one emulator showed at the read
/// before, at `previous`, the other may show at this one.
pub fn explain(
    standard: Standard,
    previous: Time,
    time: Time,
    ours: u8,
    theirs: u8,
) -> Option<Known> {
    let difference = ours ^ theirs;
    let scanning = |time| while_sprites_are_scanned(standard, time);
    if difference & FRAME != 0 {
        (theirs & FRAME != 0 && just_before_the_frame_flag(standard, previous))
            .then_some(Known::LostFrameFlag)
    } else if !scanning(time) && !scanning(previous) {
        None
    } else if difference & FIFTH != 0 {
        Some(Known::EarlyFifthSprite)
    } else if difference & COLLISION != 0 {
        Some(Known::CollisionAtItsPixel)
    } else if ours & FIFTH != 0 {
        Some(Known::EarlyFifthSprite)
    } else {
        scanning(time).then_some(Known::LiveSpriteCounter)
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
