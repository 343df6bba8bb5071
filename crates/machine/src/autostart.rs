//! The keys that start a tape, or keep a disk from starting.

use crate::typing::{self, FRAMES_HELD, Keymap, Untypable};
use crate::{Action, CLOCK_HZ, LoadWatch, Machine, Outputs, Switch};

/// Frames that a cartridge, BASIC or a program just loaded is given to get ready for keys.
const SETTLING_FRAMES: u64 = 60;

/// A load is followed for half an hour at most.
const LONGEST_LOAD: u64 = 1800 * CLOCK_HZ;

/// It types `run` and Return.
const F5: Switch = Switch::key(7, 1);

/// What a machine does by itself after power-on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Autostart {
    /// Types `BLOAD"CAS:",R`.
    BinaryTape,
    /// Types `CLOAD`, and `RUN` ahead.
    BasicTape,
    /// Types `RUN"CAS:"`.
    TextTape,
    /// Lets the disk ROM start the disk.
    Disk,
    /// Holds GRAPH, which keeps the built-in disk ROM from starting the disk.
    DiskPrompt,
}

impl Machine {
    /// Plans the keys for `autostart`, counted from power-on. Like other
    /// [planned input](Self::plan_input), they outlive the loading of a state.
    pub fn plan_autostart(&mut self, autostart: Autostart) -> Result<(), Untypable> {
        let ready = self.booted_frame();
        let keymap = || Keymap::of(&self.config);
        let (first_frame, keys) = match autostart {
            Autostart::BinaryTape => (ready, keymap().actions("bload\"cas:\",r\n")?),
            Autostart::TextTape => (ready, keymap().actions("run\"cas:\"\n")?),
            Autostart::BasicTape => (ready, cload_and_run(&keymap())?),
            Autostart::Disk => (ready, Vec::new()),
            Autostart::DiskPrompt => {
                let release = ready - SETTLING_FRAMES / 2;
                (
                    0,
                    vec![
                        (0, Action::Press(Switch::GRAPH)),
                        (release, Action::Release(Switch::GRAPH)),
                    ],
                )
            }
        };
        let time_of = |frame| (first_frame + frame) * self.config.standard.frame_length();
        let end = time_of(keys.last().map_or(0, |&(frame, _)| frame));
        let events = keys.into_iter().map(|(frame, action)| (time_of(frame), action)).collect();
        self.plan_autostart_keys(events, end);
        Ok(())
    }

    /// The frame from which keys are not lost: once the BIOS has started and any load that is due
    /// has ended. A spare copy of the machine is run to find out.
    pub fn ready_frame(&self) -> u64 {
        let mut ready = self.booted_frame();
        if self.config.tapes.is_empty() && self.config.floppy.is_none() {
            return ready;
        }
        let (mut copy, mut watch) = (self.clone(), LoadWatch::default());
        copy.set_outputs(Outputs::NONE);
        loop {
            copy.run_frame();
            if watch.after_frame(&copy).is_some() {
                ready = ready.max(copy.frame() + SETTLING_FRAMES);
            }
            if copy.frame() >= ready || copy.time() - self.time() > LONGEST_LOAD {
                return ready;
            }
        }
    }

    /// The frame from which keys are not lost, if nothing is loaded.
    fn booted_frame(&self) -> u64 {
        typing::boot_frames(&self.config).unwrap_or(0) + SETTLING_FRAMES
    }
}

/// The keyboard is not scanned during a load, so RUN has to be in the key buffer before it. CTRL-M is
/// Return on a row that is scanned before F5's, so one scan takes both in that order.
fn cload_and_run(keymap: &Keymap) -> Result<Vec<(u64, Action)>, Untypable> {
    let mut actions = keymap.actions("cload")?;
    let pressed_at = actions.last().map_or(0, |&(frame, _)| frame) + FRAMES_HELD;
    let keys = [&[Switch::CTRL, F5], keymap.keys('m')?].concat();
    actions.extend(keys.iter().map(|&key| (pressed_at, Action::Press(key))));
    actions.extend(keys.iter().map(|&key| (pressed_at + FRAMES_HELD, Action::Release(key))));
    Ok(actions)
}
