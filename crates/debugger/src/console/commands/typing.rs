//! `type`: presses the keys for some text, and waits wherever the BIOS would lose one.

use msx1_machine::typing::Keymap;
use msx1_machine::work_area::{GETPNT, KEYBUF_SIZE, PUTPNT, SCAN_FRAMES};
use msx1_machine::{Action, Machine, Switch};

use crate::basic;
use crate::console::context::Context;
use crate::console::run_loop::{self, Budget, Target, TimeDirection};
use crate::console::{ErrorKind, Result};

/// The eleven rows of the keyboard as the BIOS last scanned them.
const OLDKEY: u16 = 0xFBDA;

/// How long a key is down, and then up, at the least.
const FRAMES_PER_CHANGE: u64 = SCAN_FRAMES as u64 + 1;
/// Time for a program to answer a last line before the next command looks at the screen.
const FRAMES_AFTER_RETURN: u64 = 20;
/// A program other than BASIC that has kept a key waiting for so long does not use the BIOS's keys.
const LONGEST_WAIT: u64 = 120;

pub fn type_text(cx: &mut Context) -> Result {
    let (text, span) = cx.quoted_text()?;
    cx.end()?;
    let machine = cx.console.engine.machine();
    let keyboard = cx.console.keyboard.get_or_insert_with(|| Keyboard {
        keymap: Keymap::of(machine.config()),
        ready_frame: machine.ready_frame(),
    });
    let keys = text.chars().map(|character| keyboard.keymap.keys(character).map(<[_]>::to_vec));
    let (strokes, ready_frame) =
        (keys.collect::<std::result::Result<Vec<_>, _>>(), keyboard.ready_frame);
    let strokes = strokes.map_err(|error| cx.invalid(span, error))?;

    let mut typist = Typist { budget: Budget::new(cx, true), cx, uses_bios: true };
    let mut is_going = typist.run(ready_frame.saturating_sub(typist.cx.machine().frame()))?;
    for keys in &strokes {
        is_going = is_going && typist.stroke(keys)?;
    }
    if !is_going {
        cx.say("Cut short before all the text was typed.");
    } else if text.ends_with('\n') {
        typist.run(FRAMES_AFTER_RETURN)?;
    }
    Ok(())
}

/// What `type` needs to know of the BIOS. It is learnt on first use, from a copy of the machine.
pub struct Keyboard {
    keymap: Keymap,
    /// The frame from which keys are not lost in the start-up.
    ready_frame: u64,
}

/// Types one text. Each method returns false if a breakpoint or the user has stopped the machine.
struct Typist<'a, 'b> {
    cx: &'a mut Context<'b>,
    budget: Budget,
    /// False once a wait has been given up.
    uses_bios: bool,
}

impl Typist<'_, '_> {
    fn stroke(&mut self, keys: &[Switch]) -> Result<bool> {
        if !self.wait_for(has_room_for_key)? {
            return Ok(false);
        }
        let scan = self.apply(keys, Action::Press);
        let is_held = self.wait_for_scan_after(scan);
        let scan = self.apply(keys, Action::Release);
        Ok(is_held? && self.wait_for_scan_after(scan)?)
    }

    /// Presses or releases keys, and returns the BIOS's last scan from before that.
    fn apply(&mut self, keys: &[Switch], action: fn(Switch) -> Action) -> Scan {
        keys.iter().for_each(|&key| self.cx.console.engine.apply(action(key)));
        last_scan(self.cx.machine())
    }

    fn wait_for_scan_after(&mut self, scan: Scan) -> Result<bool> {
        Ok(self.run(FRAMES_PER_CHANGE)? && self.wait_for(|machine| last_scan(machine) != scan)?)
    }

    fn wait_for(&mut self, is_ready: impl Fn(&Machine) -> bool) -> Result<bool> {
        let (mut waited, mut waited_outside_basic) = (0, 0);
        while self.uses_bios && !is_ready(self.cx.machine()) {
            if self.budget.is_hang(waited) {
                let message =
                    format!("BASIC has taken no key for {waited} frames\ntap does not wait");
                return Err(self.cx.error(ErrorKind::Failed, message));
            }
            if !self.run(1)? {
                return Ok(false);
            }
            waited += 1;
            waited_outside_basic += u64::from(!basic::is_active(self.cx.machine()));
            self.uses_bios = waited_outside_basic < LONGEST_WAIT;
        }
        Ok(true)
    }

    fn run(&mut self, frames: u64) -> Result<bool> {
        let number = (self.cx.machine().frame() + frames) as i64;
        let target = Target::Frame { number, is_reported: false };
        run_loop::run_within(self.cx, TimeDirection::Forwards, &target, &mut self.budget)
    }
}

type Scan = [u8; 11];

fn last_scan(machine: &Machine) -> Scan {
    std::array::from_fn(|row| machine.peek(OLDKEY + row as u16))
}

/// The buffer holds one byte less than its size, and a graphic character takes two.
fn has_room_for_key(machine: &Machine) -> bool {
    let [put, get] = [PUTPNT, GETPNT].map(|pointer| machine.slots().peek_word(pointer));
    put.wrapping_sub(get).wrapping_add(KEYBUF_SIZE) % KEYBUF_SIZE < KEYBUF_SIZE - 2
}
