//! Typing a long text on the MSX's keyboard, each key when the program is ready for it.

mod key_buffer;
mod scans;
#[cfg(test)]
mod tests;
mod text;

use msx1_machine::typing::Keymap;
use msx1_machine::work_area::SCAN_FRAMES;
use msx1_machine::{Machine, Switch};
use msx1_media::text::plural;

use crate::{FrameReport, Result};
use key_buffer::KeyBuffer;
use scans::ScanWatch;

/// The BIOS's flag for typing in capitals.
const CAPST: u16 = 0xFCAB;

/// A program that takes no character for so many frames is busy with more than the text.
const BUSY_FRAMES: u32 = 120;

/// Time for a program that scans the keyboard itself to act on a line.
const FRAMES_AFTER_RETURN: u32 = 20;

/// A text being typed.
pub struct Paste {
    /// For each character, its modifiers and then its key.
    strokes: Vec<Vec<Switch>>,
    /// How many have been typed.
    typed: usize,
    /// Whether the next is being held.
    is_down: bool,
    /// Frames since keys last went down or up.
    frames: u32,
    reader: Reader,
    /// What the user should know of the text.
    warnings: Vec<String>,
    /// The machine's count of jumps at the start.
    jumps: u64,
}

/// How the program gets its keys.
enum Reader {
    /// From the BIOS's buffer of characters.
    Bios {
        buffer: KeyBuffer,
        has_capitals: bool,
        /// Frames since it took a character, once it has.
        busy_for: Option<u32>,
        /// Frames left before it is asked again whether the program will take one.
        frames_to_recheck: u32,
    },
    /// By scanning the keyboard itself.
    Matrix(ScanWatch),
}

impl Reader {
    fn of(machine: &Machine) -> Self {
        match key_buffer::frames_until_read(machine) {
            Some(frames) => Self::Bios {
                buffer: KeyBuffer::of(machine),
                has_capitals: has_capitals(machine),
                busy_for: None,
                frames_to_recheck: frames + BUSY_FRAMES,
            },
            None => Self::Matrix(ScanWatch::default()),
        }
    }
}

fn has_capitals(machine: &Machine) -> bool {
    machine.peek(CAPST) != 0
}

impl Paste {
    /// Fails if the text is empty or too long.
    pub fn new(text: &str, machine: &Machine) -> Result<Self> {
        let keymap = Keymap::of(machine.config());
        let (text, warnings) = text::prepare(text, |it| keymap.keys(it).is_ok())?;
        let mut strokes: Vec<_> =
            text.chars().filter_map(|it| keymap.keys(it).ok()).map(Vec::from).collect();
        // With CAPS on, no key types a small letter.
        if machine.caps_lamp() && has_capitals(machine) && text.contains(char::is_lowercase) {
            strokes.insert(0, vec![Switch::CAPS]);
            strokes.push(vec![Switch::CAPS]);
        }
        let (reader, jumps) = (Reader::of(machine), machine.jumps());
        Ok(Self { strokes, typed: 0, is_down: false, frames: 0, reader, warnings, jumps })
    }

    /// The keys to hold in the next frame.
    pub fn keys(&self) -> &[Switch] {
        if self.is_down { &self.strokes[self.typed] } else { &[] }
    }

    /// Whether the program is doing nothing but take the text, so that nobody need wait for it.
    pub fn may_run_flat_out(&self) -> bool {
        matches!(self.reader, Reader::Bios { busy_for: Some(..BUSY_FRAMES), .. })
    }

    /// Whether [`watch`](Self::watch) needs the frame's port accesses.
    pub fn wants_ports(&self) -> bool {
        matches!(self.reader, Reader::Matrix(_))
    }

    /// How much has been typed, in percent.
    pub fn progress(&self) -> u8 {
        (100 * self.typed / self.strokes.len()) as u8
    }

    pub fn is_done(&self) -> bool {
        self.typed == self.strokes.len()
    }

    /// Whether the machine has gone to another time, where the text does not belong.
    pub fn has_jumped(&self, machine: &Machine) -> bool {
        machine.jumps() != self.jumps
    }

    /// Whether some of the text cannot arrive as it is.
    pub fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    /// How it has gone.
    pub fn outcome(&self) -> String {
        let characters = |strokes: &[Vec<Switch>]| {
            strokes.iter().filter(|keys| **keys != [Switch::CAPS]).count() as u64
        };
        let (typed, all) = (characters(&self.strokes[..self.typed]), characters(&self.strokes));
        let summary = if typed == all {
            format!("pasted {}", plural(all, "character"))
        } else {
            format!("the paste is stopped after {typed} of {}", plural(all, "character"))
        };
        self.warnings.iter().fold(summary, |message, warning| format!("{message}; {warning}"))
    }

    /// Call it after each frame, until it [is done](Self::is_done).
    pub fn watch(&mut self, machine: &Machine, report: &FrameReport) {
        self.frames = self.frames.saturating_add(1);
        let key_of = |index: usize| self.strokes.get(index).and_then(|keys| keys.last().copied());
        let (last, this) = (self.typed.checked_sub(1).and_then(key_of), key_of(self.typed));
        // Nothing scans the keyboard during a load, and a key held at the start of one may change it.
        let is_loading = report.loading.is_some();
        let (has_been_seen, is_ready_for_next) = match &mut self.reader {
            Reader::Bios { frames_to_recheck: 0, .. } => {
                self.reader = Reader::of(machine);
                return self.watch(machine, report);
            }
            Reader::Bios { buffer, has_capitals: had_capitals, busy_for, frames_to_recheck } => {
                let before = std::mem::replace(buffer, KeyBuffer::of(machine));
                let caps_has_acted =
                    std::mem::replace(had_capitals, has_capitals(machine)) != *had_capitals;
                if buffer.has_given_since(before) {
                    (*busy_for, *frames_to_recheck) = (Some(0), BUSY_FRAMES);
                }
                *busy_for = busy_for.map(|frames| frames.saturating_add(1));
                *frames_to_recheck -= u32::from(!is_loading);
                let is_caps = this == Some(Switch::CAPS);
                let has_arrived =
                    if is_caps { caps_has_acted } else { buffer.has_grown_since(before) };
                // The BIOS needs to see a key up only before it types the same one again.
                if self.is_down {
                    (has_arrived, buffer.is_empty() && this != key_of(self.typed + 1))
                } else {
                    (buffer.is_empty() && (this != last || self.frames >= SCAN_FRAMES), false)
                }
            }
            Reader::Matrix(scans) => {
                let key = if self.is_down { this } else { last };
                let is_after_line = !self.is_down && last == Some(Switch::RETURN);
                let least = if is_after_line { FRAMES_AFTER_RETURN } else { 0 };
                let is_seen =
                    key.is_none_or(|key| scans.has_seen(key, self.frames, machine, report));
                (is_seen && self.frames >= least, false)
            }
        };
        if has_been_seen && (self.is_down || !is_loading) {
            self.typed += usize::from(self.is_down);
            self.is_down = (!self.is_down || is_ready_for_next) && self.typed < self.strokes.len();
            self.frames = 0;
        }
    }
}
