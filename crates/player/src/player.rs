//! Playing a game: each turn takes the host's input, moves the game and has it ready to show.

mod cheating;
mod choosing;
mod leaving;
mod rebinding;
mod replays;
mod slots;
mod states;
mod switching;
mod transfer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use msx1_machine::{Machine, Replay};

use crate::cheats::Cheats;
use crate::interface::Status;
use crate::menu::Menu;
use crate::settings::{Hotkey, Look, Preferences, Scope};
use crate::timeline::Timeline;
use crate::{Area, Games, HostInput, Interface, Result, Runner, Session, Size, screen};
use replays::ReplayFile;
use slots::SaveSlots;
pub(crate) use slots::{SLOT_COUNT, SaveSlot};
use states::{SavePoint, Undo};
pub use transfer::SavedFile;

/// Frames gone back in the time of one.
const REWIND_SPEED: u32 = 2;

/// Slow motion takes this many frames' time over each.
const SLOWNESS: u32 = 2;

/// Frames of a load that are run in one turn: some milliseconds of the host's time.
const LOADING_FRAMES: u32 = 500;

/// A game in play, with rewind, run-ahead, save slots, replays and captures. The host calls
/// [`turn`](Self::turn) and [`draw`](Self::draw) over and over, and [`finish`](Self::finish) once.
pub struct Player {
    pub(crate) timeline: Timeline,
    pub(crate) session: Session,
    pub(crate) interface: Interface,
    pub(crate) menu: Menu,
    pub(crate) cheats: Cheats,
    /// What the menu needs in order to open other games and to change the machine.
    pub games: Option<Games>,
    pub(crate) slots: SaveSlots,
    pub(crate) slot_number: u8,
    /// What was saved in each slot during this recording.
    slot_recordings: BTreeMap<u8, SavePoint>,
    undo: Option<Undo>,
    replay_file: Option<ReplayFile>,
    /// The replay that was last played or recorded, which a hotkey plays again.
    pub last_replay: Option<PathBuf>,
    /// Whether the game is [over](Self::is_over) when no replay is being played.
    pub quits_after_replay: bool,
    /// Whether it can quit and has a window of its own, unlike a player on a web page.
    pub owns_window: bool,
    /// Where the menu's choices are kept. The interface's settings should have come from here.
    pub preferences: Preferences,
    /// Which games those choices are for.
    pub(crate) scope: Scope,
    has_quit: bool,
    pub(crate) is_paused: bool,
    /// Frames' worth of time that slow motion has yet to use.
    spare_time: u32,
}

impl Player {
    /// The machine must be at the start of `replay`, if there is one to play.
    pub fn new(
        machine: Machine,
        session: Session,
        interface: Interface,
        replay: Option<Replay>,
    ) -> Self {
        let mut player = Self {
            cheats: Cheats::of(&session),
            slots: SaveSlots::new(session.storage.clone(), session.key.clone()),
            timeline: Timeline::new(machine, replay),
            session,
            interface,
            menu: Menu::default(),
            games: None,
            slot_number: 1,
            slot_recordings: BTreeMap::new(),
            undo: None,
            replay_file: None,
            last_replay: None,
            quits_after_replay: false,
            owns_window: true,
            preferences: Preferences::default(),
            scope: Scope::default(),
            has_quit: false,
            is_paused: false,
            spare_time: 0,
        };
        player.start_cheats();
        player.interface.show_diagram();
        player
    }

    /// The machine. Between turns it waits a few T-states short of its next frame.
    pub fn machine(&self) -> &Machine {
        self.timeline.machine()
    }

    /// The running captures and any replay that is being recorded, in a few letters.
    pub(crate) fn recordings(&self) -> String {
        let replay = self.replay_file.as_ref().map(|_| "replay".into());
        Vec::from_iter(self.session.capture_titles().chain(replay)).join(" ")
    }

    /// The title, sound and messages.
    pub fn interface(&mut self) -> &mut Interface {
        &mut self.interface
    }

    /// Says in which folder of the storage screenshots, recordings and replays go.
    pub fn set_capture_folder(&mut self, folder: PathBuf) {
        self.session.folder = folder;
    }

    /// Whether the game has been paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The width of the picture over its height, as a television shows it.
    pub fn picture_shape(&self) -> f64 {
        screen::shape(self.machine(), &self.interface.settings)
    }

    /// The size with a pixel for each of the machine's, if all that is to be shown fits that. It is
    /// the cheapest to [draw](Self::draw), for a host that stretches it to [shape](Self::picture_shape).
    pub fn bare_size(&self) -> Option<Size> {
        let settings = &self.interface.settings;
        let is_plain = settings.look == Look::Sharp && !settings.integer_scaling;
        let needs_room = self.menu.is_open() || self.interface.shows_help();
        (is_plain && !needs_room).then(|| screen::bare_size(self.machine(), settings))
    }

    /// Whether the player has quit.
    pub fn is_over(&self) -> bool {
        self.has_quit || self.quits_after_replay && !self.timeline.is_replaying()
    }

    /// Takes in the input, and runs the frames that are due at `now`, on any steady clock. It may be
    /// called at any rate, and never waits.
    pub fn turn(&mut self, now: Duration, input: &HostInput) {
        self.interface.begin_turn(now, input);
        self.route_input(now, input);
        if let Some(text) = &input.pasted {
            self.interface.paste(text);
            self.prepare_for_paste();
        }
        let frames_due = self.interface.take_due_frames();
        if frames_due > 0 && !self.is_over() {
            self.interface.status = self.move_game(frames_due);
        }
        self.interface.save_due(&mut self.session, self.timeline.machine());
        self.save_recording_due(now);
    }

    /// Brings a window's pixels, `0x00RRGGBB` row by row, up to date from how it last left them.
    /// Returns where they changed.
    pub fn draw(&mut self, pixels: &mut [u32], size: Size) -> Vec<Area> {
        self.interface.recordings = self.recordings();
        let shown = self.timeline.shown();
        if self.menu.is_open() {
            return self.menu.draw(&mut self.interface, shown, pixels, size);
        }
        self.interface.draw(shown, pixels, size)
    }

    /// Does what pressing a hotkey does. A failure becomes a message.
    pub fn obey(&mut self, hotkey: Hotkey) {
        if let Err(error) = self.try_to_obey(hotkey) {
            self.interface.tell(error.to_string());
        }
        self.refresh_menu();
    }

    pub(crate) fn try_to_obey(&mut self, hotkey: Hotkey) -> Result {
        match hotkey {
            _ if self.has_quit => {}
            Hotkey::Menu if self.menu.is_open() => self.close_menu(),
            Hotkey::Menu => self.open_menu(),
            Hotkey::Quit => self.has_quit = self.owns_window,
            Hotkey::Pause => self.is_paused = !self.is_paused,
            Hotkey::FrameAdvance if self.is_paused => self.advance(1, false),
            Hotkey::FrameAdvance => self.is_paused = true,
            Hotkey::SlowMotion => {
                self.interface.set_slowness(if self.is_slow() { 1 } else { SLOWNESS })
            }
            Hotkey::Reset => {
                self.interface.stop_paste();
                self.timeline.reset(&self.session.media.after_reset);
                self.is_paused = false;
            }
            Hotkey::NextMedium | Hotkey::WindBack | Hotkey::WindForward => {
                let (action, message) = self.session.media.action_for(hotkey, self.machine())?;
                self.change_medium(action);
                self.interface.flash(message);
            }
            Hotkey::Reload => self.interface.flash("only `msx1 debug` reloads"),
            Hotkey::SaveSlot => self.save_slot(self.slot_number)?,
            Hotkey::LoadSlot => self.load_slot(SaveSlot::Numbered(self.slot_number))?,
            Hotkey::NextSlot => self.step_slot(1),
            Hotkey::PreviousSlot => self.step_slot(-1),
            Hotkey::Undo => self.undo()?,
            Hotkey::RecordReplay => self.toggle_recording()?,
            Hotkey::PlayReplay => self.play_last_recording()?,
            Hotkey::Screenshot => {
                let present = self.timeline.at_frame_start();
                let shown = self.timeline.future().unwrap_or(&present);
                self.interface.obey(hotkey, &mut self.session, shown);
            }
            _ => self.interface.obey(hotkey, &mut self.session, self.timeline.machine()),
        }
        Ok(())
    }

    fn is_slow(&self) -> bool {
        self.interface.slowness() > 1
    }

    /// Moves the game for `frames_due` frames' worth of time, and says how if that is unusual.
    fn move_game(&mut self, frames_due: u32) -> Option<Status> {
        if self.menu.is_open() {
            self.interface.pause();
            return Some(Status::Menu);
        }
        let (speed, slowness) = (self.interface.speed(), self.interface.slowness());
        if self.interface.is_held(Hotkey::Rewind) {
            // While paused it goes a frame at a time, to find the very one.
            let frames = if self.is_paused { 1 } else { frames_due * speed * REWIND_SPEED };
            return Some(if self.rewind(frames) {
                Status::Rewinding
            } else {
                Status::NoFurtherBack
            });
        }
        if self.is_paused || self.interface.shows_help() {
            self.interface.pause();
            return Some(Status::Paused);
        }
        if self.interface.is_loading_fast() {
            self.run_load();
            return None;
        }
        self.spare_time += frames_due;
        self.advance(self.spare_time / slowness * speed, true);
        self.spare_time %= slowness;
        let modes = [
            (self.is_slow(), Status::SlowMotion),
            (self.timeline.is_replaying(), Status::Replaying),
            (self.replay_file.is_some(), Status::Recording),
        ];
        modes.into_iter().find_map(|(is_on, status)| (is_on && speed == 1).then_some(status))
    }

    pub(crate) fn rewind(&mut self, frames: u32) -> bool {
        self.interface.pause();
        let has_moved = self.timeline.rewind(frames.into());
        if has_moved {
            let report = self.session.end_frame(self.timeline.machine_mut());
            self.interface.frame_ended(report, self.timeline.machine_mut(), None);
        }
        has_moved
    }

    /// Runs a load for a moment, or to its end.
    fn run_load(&mut self) {
        for _ in 0..LOADING_FRAMES {
            if !self.interface.is_loading_fast() {
                break;
            }
            self.run_frame(false, None);
        }
        self.advance(1, false);
        self.interface.leave_real_time();
    }

    /// `frames_left` is as for [`Interface::frame_ended`].
    fn run_frame(&mut self, is_shown: bool, frames_left: Option<u32>) {
        if self.is_over() {
            return;
        }
        let was_replaying = self.timeline.is_replaying();
        let actions = self.interface.next_actions(self.timeline.machine());
        actions.into_iter().for_each(|action| self.timeline.input(action));
        let wanted = self.interface.wanted_outputs(is_shown);
        let report = self.session.run_frame(&mut self.timeline, wanted);
        self.interface.frame_ended(report, self.timeline.machine_mut(), frames_left);
        if was_replaying && !self.timeline.is_replaying() {
            self.interface.flash("the replay has ended; the controls are yours");
        }
    }

    /// Runs frames, and draws the last.
    fn advance(&mut self, frames: u32, is_audible: bool) {
        for frames_left in (0..frames).rev() {
            self.run_frame(frames_left == 0, is_audible.then_some(frames_left));
        }
        // A replay's input is known in advance, and so has no lag to hide.
        let run_ahead = self.interface.settings.run_ahead;
        if frames > 0 && run_ahead > 0 && !self.timeline.is_replaying() {
            self.timeline.run_ahead(run_ahead.into());
        }
    }
}
