//! Whether the running program takes characters from the BIOS, as BASIC does, or reads the keys
//! itself, as most games do. Typing and playing want different things of the same keystrokes.

use msx1_machine::work_area::{GETPNT, PUTPNT};
use msx1_machine::{Action, Machine, Outputs, Switch};

/// A program that has taken a character counts as reading text for so many frames.
const MEMORY_FRAMES: u32 = 300;

/// Time for the BIOS to scan the keyboard, and for a program to take the character.
const TRIAL_FRAMES: u32 = 8;

#[derive(Default)]
pub struct TextReader {
    last_get: Option<u16>,
    frames_left: u32,
}

impl TextReader {
    pub fn is_reading(&self) -> bool {
        self.frames_left > 0
    }

    /// Call it after each frame.
    pub fn watch(&mut self, machine: &Machine) {
        let get = machine.slots().peek_word(GETPNT);
        // Setting up the work area moves the pointer much further than taking characters does.
        let has_taken =
            self.last_get.replace(get).is_some_and(|last| (1..40).contains(&last.abs_diff(get)));
        self.frames_left =
            if has_taken { MEMORY_FRAMES } else { self.frames_left.saturating_sub(1) };
    }

    /// Finds out before any character has been typed, by typing one on a copy of the machine.
    pub fn probe(&mut self, machine: &Machine) {
        if self.is_reading() {
            return;
        }
        let mut copy = machine.clone();
        copy.set_outputs(Outputs::NONE);
        copy.apply(Action::Press(Switch::key(5, 5))); // X
        (0..TRIAL_FRAMES).for_each(|_| copy.run_frame());
        let put = copy.slots().peek_word(PUTPNT);
        if put != machine.slots().peek_word(PUTPNT) && put == copy.slots().peek_word(GETPNT) {
            self.frames_left = MEMORY_FRAMES;
        }
    }
}

#[cfg(test)]
mod tests {
    use msx1_machine::Standard;

    use super::*;
    use crate::testing::machine_with;

    #[test]
    fn only_a_program_that_calls_for_characters_reads_text() {
        // `ei`, then `call CHGET` or `call SNSMAT` for ever.
        for (entry, reads_text) in [([0x9F, 0x00], true), ([0x41, 0x01], false)] {
            let code = [0xFB, 0xCD, entry[0], entry[1], 0x18, 0xFA];
            let mut machine = machine_with(&code, Standard::Ntsc);
            let mut watching = TextReader::default();
            let mut run = |machine: &mut Machine, frames| {
                for _ in 0..frames {
                    machine.run_frame();
                    watching.watch(machine);
                }
                watching.is_reading()
            };
            assert!(!run(&mut machine, 30));
            let mut trying = TextReader::default();
            trying.probe(&machine);
            machine.apply(Action::Press(Switch::SPACE));
            assert_eq!([trying.is_reading(), run(&mut machine, 4)], [reads_text; 2]);
        }
    }
}
