//! Following the tapes and disks of a game, and the hotkeys that change them.

use msx1_machine::{Action, CLOCK_HZ, Drive, LoadWatch, Loading, Machine, PortAccess, Time};

use crate::error::{Error, Result};
use crate::msx2::Msx2Watch;
use crate::settings::Hotkey;
use crate::setup::{Media, Notice};

/// Winding back from less than this far into a file goes to the file before.
const JUST_BEGUN: Time = CLOCK_HZ;

#[derive(Default)]
pub struct MediaWatch {
    /// What messages call the machine's tapes.
    pub tape_names: Vec<String>,
    /// What they call its disks.
    pub disk_names: Vec<String>,
    /// What starts the game again after a reset, timed from that.
    pub after_reset: Vec<(Time, Action)>,
    /// What the last frame was spent on.
    pub loading: Option<Loading>,
    /// For the player: that a program seems to need an MSX2, or that a save to tape is lost.
    pub messages: Vec<String>,
    load_watch: LoadWatch,
    msx2: Msx2Watch,
    /// The most saves that the deck has been seen to drop, and to cut short.
    lost_saves: [u32; 2],
}

impl MediaWatch {
    /// `machine` is at power-on, with its autostart planned.
    pub fn new(media: &Media, machine: &Machine) -> Self {
        let keys = machine.autostart_keys();
        let first_tape = keys.first().map(|_| (0, Action::InsertTape(Some(0))));
        let mut watch = Self {
            after_reset: first_tape.into_iter().chain(keys.iter().copied()).collect(),
            tape_names: media.tapes.iter().map(|tape| tape.name.clone()).collect(),
            disk_names: media.all_disks().map(|disk| disk.name.clone()).collect(),
            ..Self::default()
        };
        if media.notices().any(|notice| matches!(notice, Notice::ForMsx2(_))) {
            watch.msx2.stop();
        }
        watch
    }

    /// Whether the next frame's port accesses are to be traced.
    pub fn wants_ports(&self) -> bool {
        self.loading.is_none() && self.msx2.is_watching()
    }

    #[inline]
    pub fn frame_ended(&mut self, machine: &Machine, ports: &[PortAccess]) {
        self.loading = self.load_watch.after_frame(machine);
        if self.loading.is_some() {
            self.msx2.load_seen();
        } else if let Some(sign) = self.msx2.frame_ended(machine, ports) {
            self.messages.push(Notice::ForMsx2(sign.into()).to_string());
        }
        let counts = [machine.deck().saves_dropped(), machine.deck().saves_too_long()];
        let causes = [
            "the tape for saves is full, so its oldest save is dropped",
            "this save is too long for the tape for saves, and will not load whole",
        ];
        for ((count, seen), cause) in counts.into_iter().zip(&mut self.lost_saves).zip(causes) {
            if count > *seen {
                *seen = count;
                self.messages.push(cause.into());
            }
        }
    }

    /// The action for a hotkey that changes or winds, and what to say of it.
    pub fn action_for(&self, hotkey: Hotkey, machine: &Machine) -> Result<(Action, String)> {
        match (hotkey, machine.floppy()) {
            (Hotkey::NextMedium, Some(floppy)) if floppy.disks().len() > 1 => {
                let (disk, message) =
                    next("disk", floppy.inserted(Drive::A), floppy.disks().len(), &self.disk_names);
                Ok((Action::InsertDisk { drive: Drive::A, disk }, message))
            }
            (Hotkey::NextMedium, _) => match machine.config().tapes.len() {
                0 => Err(Error::new("there is no other tape or disk")),
                count => {
                    let (tape, message) =
                        next("tape", machine.deck().inserted(), count, &self.tape_names);
                    Ok((Action::InsertTape(tape), message))
                }
            },
            _ => wind(machine, hotkey == Hotkey::WindForward),
        }
    }
}

/// The index that follows `inserted` in a set, going round, and a message that names it.
fn next(kind: &str, inserted: Option<u8>, count: usize, names: &[String]) -> (Option<u8>, String) {
    let index = inserted.map_or(0, |index| (usize::from(index) + 1) % count);
    let name = names.get(index).map(|name| format!(": {name}")).unwrap_or_default();
    (u8::try_from(index).ok(), format!("{kind} {} of {count}{name}", index + 1))
}

/// Winds to the start of the next file, or of this one or the one before.
fn wind(machine: &Machine, is_forward: bool) -> Result<(Action, String)> {
    let (deck, tapes) = (machine.deck(), &machine.config().tapes);
    let tape = deck.inserted().map(|index| &tapes[usize::from(index)]);
    let mut files = tape.ok_or(Error::new("there is no tape in the deck"))?.files().into_iter();
    let (file, otherwise) = if is_forward {
        (files.find(|file| file.start > deck.position()), (deck.length(), "its end"))
    } else {
        (files.rfind(|file| file.start + JUST_BEGUN < deck.position()), (0, "its start"))
    };
    let (position, name) = file.as_ref().map_or(otherwise, |file| (file.start, &file.name));
    Ok((Action::WindTape(position), format!("tape at {} {name}", crate::duration_text(position))))
}

/// How much of the tape has been read, in percent, while it is being read.
pub fn tape_progress(machine: &Machine) -> Option<u8> {
    let deck = machine.deck();
    let percent = (deck.position() * 100).checked_div(deck.length())?;
    (!deck.is_on_saves() && !deck.is_recording()).then_some(percent.min(100) as u8)
}
