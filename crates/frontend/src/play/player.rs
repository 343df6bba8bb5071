//! The player's loop: each turn takes the hotkeys, moves the game and shows it.

mod replay_file;
mod saving;
mod slots;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use msx1_machine::Action;

use super::timeline::Timeline;
use super::{Pacer, Station};
use crate::battery::Keeper;
use crate::capture::{Captures, Kind};
use crate::settings::Hotkey;
use crate::{ctrl_c, message};
use replay_file::ReplayFile;
use saving::{Moment, Undo};
use slots::Slots;

/// Frames gone back in the time of one.
const REWIND_SPEED: u32 = 2;

/// Slow motion takes this many frames' time over each.
const SLOWNESS: u32 = 2;

pub struct Player {
    timeline: Timeline,
    station: Station,
    batteries: Keeper,
    captures: Captures,
    slots: Slots,
    slot_number: u8,
    /// What was saved in each slot during this recording.
    saved: BTreeMap<u8, Moment>,
    undo: Option<Undo>,
    replay_file: Option<ReplayFile>,
    /// The replay that was last played or recorded.
    pub last_replay: Option<PathBuf>,
    pub run_ahead: u8,
    pub quits_after_replay: bool,
    is_paused: bool,
    is_slow: bool,
    /// Frames' worth of time that slow motion has yet to use.
    spare_time: u32,
    /// Whether the picture to show is the scout's.
    shows_scout: bool,
}

impl Player {
    pub fn new(
        timeline: Timeline,
        station: Station,
        batteries: Keeper,
        captures: Captures,
    ) -> Self {
        Self {
            slots: Slots::of(timeline.machine()),
            timeline,
            station,
            batteries,
            captures,
            slot_number: 1,
            saved: BTreeMap::new(),
            undo: None,
            replay_file: None,
            last_replay: None,
            run_ahead: 0,
            quits_after_replay: false,
            is_paused: false,
            is_slow: false,
            spare_time: 0,
            shows_scout: false,
        }
    }

    /// Plays until the user quits.
    pub fn play(&mut self) -> Result<()> {
        let mut pacer = Pacer::new(self.timeline.machine().config().standard);
        while !ctrl_c::take() && !self.is_over() {
            let frames_due = pacer.wait();
            for hotkey in self.station.poll() {
                if hotkey == Hotkey::Quit {
                    return Ok(());
                }
                if let Err(error) = self.obey(hotkey) {
                    self.station.tell(format!("{error:#}"));
                }
            }
            self.station.find_sound_card();
            let status = self.take_turn(frames_due);
            self.keep_files_up();
            let timeline = &self.timeline;
            let shown = if self.shows_scout { timeline.scout() } else { timeline.machine() };
            self.station.show(shown, status)?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.quits_after_replay && !self.timeline.is_replaying()
    }

    fn obey(&mut self, hotkey: Hotkey) -> Result<()> {
        match hotkey {
            Hotkey::Pause => self.is_paused = !self.is_paused,
            Hotkey::FrameAdvance if self.is_paused => self.advance(1, 1, false),
            Hotkey::FrameAdvance => self.is_paused = true,
            Hotkey::SlowMotion => {
                self.is_slow = !self.is_slow;
                self.station.set_slowness(if self.is_slow { SLOWNESS } else { 1 });
            }
            Hotkey::Reset => {
                self.timeline.stop_replay();
                self.timeline.input(Action::Reset);
                self.is_paused = false;
            }
            Hotkey::SaveSlot => self.save_slot()?,
            Hotkey::LoadSlot => self.load_slot()?,
            Hotkey::NextSlot => self.choose_slot(1),
            Hotkey::PreviousSlot => self.choose_slot(-1),
            Hotkey::Undo => self.undo()?,
            Hotkey::RecordGif => self.toggle_capture(Kind::Gif),
            Hotkey::RecordWav => self.toggle_capture(Kind::Wav),
            Hotkey::RecordVgm => self.toggle_capture(Kind::Vgm),
            Hotkey::RecordReplay => self.toggle_recording()?,
            Hotkey::PlayReplay => self.play_last_recording()?,
            Hotkey::Screenshot => {
                let timeline = &self.timeline;
                let shown = if self.shows_scout { timeline.scout() } else { &timeline.settled() };
                message::tell(self.station.save_screenshot(shown));
            }
            _ => {} // the station's own
        }
        Ok(())
    }

    fn toggle_capture(&mut self, kind: Kind) {
        self.station.tell(self.captures.toggle(kind, self.timeline.outputs()));
    }

    fn capture_frame(&mut self) {
        for news in self.captures.frame(self.timeline.outputs()) {
            self.station.tell(news);
        }
    }

    /// Moves the game for `frames_due` frames' worth of time, and says how if that is unusual.
    fn take_turn(&mut self, frames_due: u32) -> Option<&'static str> {
        let speed = self.station.speed();
        if self.station.is_held(Hotkey::Rewind) {
            self.station.rest();
            // While paused it goes a frame at a time, to find the very one.
            let frames = if self.is_paused { 1 } else { frames_due * speed * REWIND_SPEED };
            let has_moved = self.timeline.rewind(frames.into());
            self.shows_scout &= !has_moved;
            if has_moved {
                self.capture_frame();
            }
            return Some(if has_moved { "rewinding" } else { "no further back" });
        }
        if self.is_paused || self.station.shows_help() {
            self.station.rest();
            return Some("paused");
        }
        let slowness = if self.is_slow { SLOWNESS } else { 1 };
        self.spare_time += frames_due;
        self.advance(self.spare_time / slowness * speed, speed, true);
        self.spare_time %= slowness;
        let modes = [
            (self.is_slow, "slow motion"),
            (self.timeline.is_replaying(), "replay"),
            (self.replay_file.is_some(), "recording"),
        ];
        modes.into_iter().find_map(|(is_on, name)| (is_on && speed == 1).then_some(name))
    }

    /// Runs frames and draws the last. Only one in `speed` is heard, which keeps the pitch.
    fn advance(&mut self, frames: u32, speed: u32, is_audible: bool) {
        for frames_left in (0..frames).rev() {
            if self.is_over() {
                return;
            }
            let was_replaying = self.timeline.is_replaying();
            for action in self.station.next_frame() {
                self.timeline.input(action);
            }
            self.timeline.outputs().set_drawing(frames_left == 0 || self.captures.need_picture());
            self.timeline.run_frame();
            message::relay(&self.timeline.take_printed());
            self.capture_frame();
            let is_heard = is_audible && frames_left % speed == 0;
            self.station.take_sound(self.timeline.outputs(), is_heard);
            if let Some(news) = self.batteries.poll(self.timeline.machine()) {
                self.station.tell(news);
            }
            if was_replaying && !self.timeline.is_replaying() {
                self.station.flash("the replay has ended; the controls are yours");
            }
        }
        if frames > 0 {
            // A replay's input is known in advance, and so has no lag to hide.
            self.shows_scout = self.run_ahead > 0 && !self.timeline.is_replaying();
            if self.shows_scout {
                self.timeline.look_ahead(self.run_ahead.into());
            }
        }
    }
}
