//! The BIOS's ring of typed characters.

use msx1_machine::work_area::{GETPNT, KEYBUF, KEYBUF_SIZE, PUTPNT};
use msx1_machine::{Action, Machine, Outputs};

/// How far ahead a program is followed to see whether it reads the buffer: a minute.
const TRIAL_FRAMES: u32 = 3600;

/// The places of the two pointers in the ring. There are none before the BIOS has set them up.
#[derive(Clone, Copy)]
pub struct KeyBuffer {
    put: Option<u16>,
    get: Option<u16>,
}

/// Whether a pointer has moved on by one character, which may be two bytes.
fn has_advanced(from: Option<u16>, to: Option<u16>) -> bool {
    from.zip(to).is_some_and(|(from, to)| matches!((to + KEYBUF_SIZE - from) % KEYBUF_SIZE, 1 | 2))
}

impl KeyBuffer {
    pub fn of(machine: &Machine) -> Self {
        let place = |pointer| {
            machine.slots().peek_word(pointer).checked_sub(KEYBUF).filter(|&it| it < KEYBUF_SIZE)
        };
        Self { put: place(PUTPNT), get: place(GETPNT) }
    }

    pub fn is_empty(self) -> bool {
        self.put.is_some() && self.put == self.get
    }

    pub fn has_grown_since(self, before: Self) -> bool {
        has_advanced(before.put, self.put)
    }

    pub fn has_given_since(self, before: Self) -> bool {
        has_advanced(before.get, self.get)
    }
}

/// The frames until the program next reads a character from the buffer, if it will soon. Copies of
/// the machine are run to find out.
///
/// Games empty the buffer without reading it. So two copies are given different characters, and only
/// a difference between them afterwards counts.
pub fn frames_until_read(machine: &Machine) -> Option<u32> {
    let mut copy = machine.clone();
    copy.set_outputs(Outputs::NONE);
    let mut frames = 0;
    while frames < TRIAL_FRAMES {
        let Some(place) = KeyBuffer::of(&copy).get else {
            copy.run_frame();
            frames += 1;
            continue;
        };
        let mut twin = copy.clone();
        offer(&mut copy, place, b'0');
        while KeyBuffer::of(&copy).get == Some(place) {
            copy.run_frame();
            frames += 1;
            if frames >= TRIAL_FRAMES {
                return None;
            }
        }
        offer(&mut twin, place, b'\r');
        twin.run_until(copy.time());
        twin.apply(Action::Poke { address: KEYBUF + place, value: copy.peek(KEYBUF + place) });
        if twin.cpu() != copy.cpu() || twin.ram_dump() != copy.ram_dump() {
            return Some(frames);
        }
    }
    None
}

/// Makes `code`, at `place`, all that is in the buffer.
fn offer(machine: &mut Machine, place: u16, code: u8) {
    let [low, high] = (KEYBUF + (place + 1) % KEYBUF_SIZE).to_le_bytes();
    for (address, value) in [(KEYBUF + place, code), (PUTPNT, low), (PUTPNT + 1, high)] {
        machine.apply(Action::Poke { address, value });
    }
}
