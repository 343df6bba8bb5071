//! A game for a host that keeps the time, the past and the menu itself, as RetroArch does.
//!
//! Such a host rolls back, and runs frames twice or on two computers. So what a turn does depends
//! only on the saved state and on the controls that are held.

mod held;
mod media;
mod saves;

use std::collections::BTreeSet;
use std::sync::Arc;

use msx1_machine::{
    Action, BufferTooShort, FrozenByte, HostNotes, LoadWatch, Machine, Replay, RollbackStates,
    StateError, Switch, Time,
};

use crate::controls::corrections;
use crate::error::{Error, Result};
use crate::screen::{self, Overlay, Screen};
use crate::settings::Settings;
use crate::setup::Setup;
use crate::storage::Storage;
use crate::timeline::{apply_due_events, freezing};
use crate::{Session, Size, Title};
pub use held::{HeldControls, HeldPad};
use saves::Saves;

/// Frames of a load that are run in one turn.
const LOADING_FRAMES: u32 = 100;

/// A game that a host runs a turn at a time, and whose states the host keeps.
pub struct HostedGame {
    setup: Setup,
    machine: Machine,
    session: Session,
    saves: Saves,
    states: RollbackStates,
    load_watch: LoadWatch,
    /// The frame of the last reset, from which the keys that start a tape are timed.
    reset_frame: u64,
    replay: Option<Replay>,
    screen: Screen,
    messages: Vec<String>,
    /// The bytes that are held.
    pub cheats: Vec<FrozenByte>,
    /// Whether a turn runs many frames while a tape or a disk loads.
    pub fast_load: bool,
    /// Whether the pads give nothing but diagonals.
    pub is_diagonal: bool,
    /// Whether the picture has its border.
    pub border: bool,
}

impl HostedGame {
    /// The rate of its [samples](Self::take_samples).
    pub const SAMPLE_RATE: u32 = 44_100;

    /// Switches the machine on. What is saved to flash, disk or tape is kept in `storage`.
    pub fn start(setup: Setup, storage: Arc<dyn Storage>) -> Result<Self> {
        let mut game = setup.start(storage).map_err(Error::new)?;
        let blank = Machine::new(setup.config()).map_err(Error::new)?;
        game.machine.cancel_input();
        game.machine.set_sample_rate(Some(Self::SAMPLE_RATE));
        let mut messages = setup.messages(&game.notices);
        messages.append(&mut game.session.take_messages());
        Ok(Self {
            saves: Saves::new(&mut game.session, &game.machine),
            setup,
            machine: game.machine,
            session: game.session,
            states: RollbackStates::new(&blank),
            load_watch: LoadWatch::default(),
            reset_frame: 0,
            replay: None,
            screen: Screen::default(),
            messages,
            cheats: Vec::new(),
            fast_load: true,
            is_diagonal: false,
            border: true,
        })
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Whether the game is one that is played with diagonals alone.
    pub fn suits_diagonals(&self) -> bool {
        Title::in_machine(&self.machine).is_some()
    }

    /// Changes a byte of RAM, as a host's own cheats do.
    pub fn set_ram_byte(&mut self, address: u16, value: u8) {
        self.machine.set_ram_byte(address, value);
    }

    /// Goes to the start of a replay. The controls do nothing until its end.
    pub fn play(&mut self, replay: &str) -> Result {
        let replay = Replay::load(replay, &mut self.machine).map_err(Error::new)?;
        apply_due_events(Some(&replay), &mut self.machine);
        self.states.follow(&self.machine);
        self.load_watch = LoadWatch::from_bytes([0; 2], &self.machine);
        self.replay = Some(replay);
        Ok(())
    }

    /// Pushes the reset button, and starts a tape again.
    pub fn reset(&mut self) {
        (self.replay, self.reset_frame) = (None, self.machine.frame());
        self.machine.apply(Action::Reset);
        for &(_, action) in &self.session.media.after_reset {
            if matches!(action, Action::InsertTape(_)) {
                self.machine.apply(action);
            }
        }
    }

    /// Runs a frame, and before it many more if a load is under way.
    pub fn turn(&mut self, controls: &HeldControls, is_drawn: bool) {
        let held = controls.switches(self.is_diagonal);
        if !self.is_replaying() {
            controls.movements().for_each(|action| self.machine.apply(action));
        }
        self.machine.set_drawing(is_drawn);
        if self.run_frame(&held) && self.fast_load {
            // The host gets one frame's sound in every turn, or it would slow the load down again.
            self.machine.set_drawing(false);
            self.machine.set_sample_rate(None);
            (2..LOADING_FRAMES).find(|_| !self.run_frame(&held));
            self.machine.take_samples(&mut Vec::new());
            self.machine.set_sample_rate(Some(Self::SAMPLE_RATE));
            self.machine.set_drawing(is_drawn);
            self.run_frame(&held);
        }
    }

    fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| self.machine.frame() < replay.end_frame())
    }

    /// Returns whether it was spent on a load.
    fn run_frame(&mut self, held: &BTreeSet<Switch>) -> bool {
        let (frame, length) = (self.machine.frame(), self.machine.config().standard.frame_length());
        let since_reset = frame.saturating_sub(self.reset_frame) * length;
        let starting_keys = &self.session.media.after_reset;
        let is_starting = starting_keys.last().is_some_and(|&(time, _)| since_reset <= time);
        if let Some(replay) = self.replay.as_ref().filter(|_| self.is_replaying()) {
            let index_after = |time| replay.events().partition_point(|event| event.0 <= time);
            let due = index_after(self.machine.time())..index_after((frame + 1) * length);
            replay.events()[due].iter().for_each(|it| self.machine.schedule(it.0, it.1));
        } else {
            let typed = if is_starting { keys_at(since_reset, starting_keys) } else { [].into() };
            let is_held = |switch| held.contains(&switch) || typed.contains(&switch);
            let mut actions = corrections(&self.machine, Switch::all(), is_held);
            actions.extend(freezing(&self.machine, &self.cheats));
            actions.into_iter().for_each(|action| self.machine.apply(action));
        }
        self.machine.run_frame();
        self.machine.take_debug_writes();
        self.load_watch.after_frame(&self.machine).is_some() || is_starting
    }

    /// The size of the picture, with a pixel for each of the machine's.
    pub fn picture_size(&self) -> Size {
        screen::bare_size(&self.machine, &self.picture_settings())
    }

    /// The width of the picture over its height, as a television shows it.
    pub fn picture_shape(&self) -> f64 {
        screen::shape(&self.machine, &self.picture_settings())
    }

    /// Brings as many `pixels` as the picture has, `0x00RRGGBB` row by row, up to date.
    pub fn draw(&mut self, pixels: &mut [u32]) {
        let (settings, size) = (self.picture_settings(), self.picture_size());
        self.screen.draw(&self.machine, &settings, Overlay::default(), pixels, size);
    }

    fn picture_settings(&self) -> Settings {
        Settings { border: self.border, ..Settings::default() }
    }

    /// Moves the sound made so far to the end of `samples`.
    pub fn take_samples(&mut self, samples: &mut Vec<i16>) {
        self.machine.take_samples(samples);
    }

    /// What there is to say since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        self.messages.drain(..).chain(self.session.take_messages()).collect()
    }

    /// The length of every state, until a tape or a disk is [added](Self::add).
    pub fn state_size(&self) -> usize {
        self.states.size()
    }

    /// Fills `buffer` with a state, quickly enough for every frame.
    pub fn save_state(&self, buffer: &mut [u8]) -> Result<(), BufferTooShort> {
        let mut notes = HostNotes::default();
        notes[..8].copy_from_slice(&self.reset_frame.to_le_bytes());
        notes[8..10].copy_from_slice(&self.load_watch.to_bytes());
        self.states.save(&self.machine, notes, buffer)
    }

    /// Goes to such a state, or to that of a state file. After an error nothing has changed.
    pub fn load_state(&mut self, state: &[u8]) -> Result<(), StateError> {
        let [frame @ .., tape, disk, _, _, _, _, _, _] =
            self.states.load(&mut self.machine, state)?;
        self.reset_frame = u64::from_le_bytes(frame);
        self.load_watch = LoadWatch::from_bytes([tape, disk], &self.machine);
        Ok(())
    }
}

/// The keys that `events` hold down at `time`.
fn keys_at(time: Time, events: &[(Time, Action)]) -> BTreeSet<Switch> {
    let mut keys = BTreeSet::new();
    for (_, action) in events.iter().take_while(|event| event.0 <= time) {
        match action {
            Action::Press(key) => _ = keys.insert(*key),
            Action::Release(key) => _ = keys.remove(key),
            _ => {}
        }
    }
    keys
}
