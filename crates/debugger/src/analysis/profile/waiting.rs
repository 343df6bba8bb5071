//! Tells a loop that only waits from one that works.

use msx1_machine::Time;

/// One round of the loop that the CPU may be in.
///
/// A loop waits if it does nothing but load, test and jump, so that only an interrupt or a device
/// can end it. A loop that counts is work, even if it is meant as a delay.
#[derive(Default)]
pub(super) struct Round {
    /// The address at which the round began, or `None` once it has done any work.
    head: Option<u16>,
    has_loaded_a: bool,
    pub time: Time,
}

enum Effect {
    /// Doing it again changes nothing more.
    Settles,
    LoadsA,
    /// Harmless if A is loaded anew in each round.
    ChangesA,
    Works,
}

impl Round {
    /// Notes an instruction by its first, second and fourth bytes. Returns the time of the round of
    /// waiting that has ended before it, if one has.
    pub fn reach(&mut self, pc: u16, goes_back: bool, code: [u8; 3]) -> Option<Time> {
        let waited = (self.head == Some(pc)).then_some(self.time);
        if goes_back || waited.is_some() {
            *self = Self { head: Some(pc), ..Self::default() };
        }
        match effect(code) {
            Effect::Settles => {}
            Effect::LoadsA => self.has_loaded_a = true,
            Effect::ChangesA if self.has_loaded_a => {}
            Effect::ChangesA | Effect::Works => self.head = None,
        }
        waited
    }
}

fn effect(code: [u8; 3]) -> Effect {
    match code {
        // nop, halt, di, ei; jr; jp
        [0x00 | 0x76 | 0xF3 | 0xFB | 0x18 | 0x20 | 0x28 | 0x30 | 0x38 | 0xC3, ..] => {
            Effect::Settles
        }
        [opcode, ..] if opcode & 0xC7 == 0xC2 => Effect::Settles,
        // ld rr,nn; ld hl,(nn); and, or, cp; bit
        [0x01 | 0x11 | 0x21 | 0x2A | 0xA0..=0xA7 | 0xB0..=0xBF | 0xE6 | 0xF6 | 0xFE, ..]
        | [0xDD | 0xFD, 0xA6 | 0xB6 | 0xBE, _]
        | [0xCB, 0x40..=0x7F, _]
        | [0xDD | 0xFD, 0xCB, 0x40..=0x7F] => Effect::Settles,
        // ld a,...; in a,...; xor a
        [0x0A | 0x1A | 0x3A | 0x3E | 0x78..=0x7E | 0xDB | 0xAF, ..]
        | [0xDD | 0xFD, 0x7E, _]
        | [0xED, 0x78, _] => Effect::LoadsA,
        // rotations of A, cpl, inc a, dec a; add, sub, xor
        [0x07 | 0x0F | 0x17 | 0x1F | 0x2F | 0x3C | 0x3D, ..]
        | [0x80..=0x87 | 0x90..=0x97 | 0xA8..=0xAE | 0xC6 | 0xD6 | 0xEE, ..] => Effect::ChangesA,
        _ => Effect::Works,
    }
}
