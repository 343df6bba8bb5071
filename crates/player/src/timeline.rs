//! The game in play: the machine, its recent past, and the replay being recorded or played.
//!
//! Input acts as a frame starts, even in the middle of an instruction, just as an input file's does.
//! So between frames the machine waits a few T-states short of the next, where input is still due.

use std::mem;

use msx1_machine::{Action, CLOCK_HZ, FrozenByte, History, Machine, Outputs, Replay, Switch, Time};

use crate::Runner;
use crate::controls::HeldSwitches;

/// Longer than any instruction.
const SHORT_BY: Time = 32;

/// How far back rewinding reaches.
const REWIND_LIMIT: Time = 5 * 60 * CLOCK_HZ;

pub struct Timeline {
    history: History,
    held: HeldSwitches,
    /// What the player has done that the machine has yet to get.
    pending: Vec<Action>,
    /// Whether the machine may hold other switches than the player: after a jump, or a replay.
    needs_correction: bool,
    /// The bytes that the player wants held. A replay has its own.
    frozen: Vec<FrozenByte>,
    /// It is kept until the player takes over, so that rewinding from its end plays it again.
    playback: Option<Replay>,
    recording: Option<Replay>,
    /// A copy that runs ahead for its picture, so that the real machine need not.
    future: Option<Machine>,
    /// Whether that copy has run ahead since the machine last moved.
    shows_future: bool,
}

/// Applies a replay's events that are due where it starts.
pub fn apply_due_events(playback: Option<&Replay>, machine: &mut Machine) {
    let (now, events) = (machine.time(), playback.into_iter().flat_map(Replay::events));
    events.take_while(|(time, _)| *time <= now).for_each(|&(_, action)| machine.apply(action));
}

/// The actions that make `machine` hold just these bytes.
pub fn freezing(machine: &Machine, wanted: &[FrozenByte]) -> Vec<Action> {
    let unwanted = machine.frozen().filter(|byte| !wanted.contains(byte));
    let missing = wanted.iter().filter(|&&byte| !machine.frozen().any(|it| it == byte));
    unwanted
        .map(|it| Action::Unfreeze(it.address))
        .chain(missing.copied().map(Action::Freeze))
        .collect()
}

impl Timeline {
    /// The machine must be at the start of `playback`, if there is one.
    pub fn new(mut machine: Machine, playback: Option<Replay>) -> Self {
        apply_due_events(playback.as_ref(), &mut machine);
        Self {
            history: History::new(machine),
            held: HeldSwitches::default(),
            pending: Vec::new(),
            needs_correction: true,
            frozen: Vec::new(),
            playback,
            recording: None,
            future: None,
            shows_future: false,
        }
    }

    /// Starts afresh, but for the switches that the player holds. Text is no longer typed.
    pub fn jump_to(&mut self, mut machine: Machine, playback: Option<Replay>) {
        apply_due_events(playback.as_ref(), &mut machine);
        self.history.machine_mut().cancel_input();
        self.history.replace_machine(machine);
        self.pending.clear();
        (self.playback, self.recording, self.future) = (playback, None, None);
        self.needs_correction = true;
    }

    pub fn machine(&self) -> &Machine {
        self.history.machine()
    }

    fn frame_length(&self) -> Time {
        self.machine().config().standard.frame_length()
    }

    /// The frame that is about to be run.
    pub fn frame(&self) -> u64 {
        (self.machine().time() + SHORT_BY) / self.frame_length()
    }

    /// A silent copy of the machine with no input to come, run on into the frame as `msx1 run`
    /// would leave it.
    pub fn at_frame_start(&self) -> Machine {
        let (mut machine, mut outputs) = (self.machine().clone(), Outputs::NONE);
        outputs.drawing = machine.is_drawing();
        machine.set_outputs(outputs);
        machine.cancel_input();
        machine.run_until(self.frame() * self.frame_length());
        machine
    }

    /// Whether input is coming from a replay.
    pub fn is_replaying(&self) -> bool {
        self.playback.as_ref().is_some_and(|replay| self.frame() < replay.end_frame())
    }

    /// Gives the controls back to the player.
    pub fn stop_replay(&mut self) {
        self.playback = None;
    }

    /// Notes something that the player has done, for the next frame. A replay overrides it.
    pub fn input(&mut self, action: Action) {
        self.held.note(action);
        self.pending.push(action);
    }

    /// Says which bytes are to be held from the next frame on, wherever in time that is.
    pub fn freeze(&mut self, bytes: Vec<FrozenByte>) {
        self.frozen = bytes;
    }

    /// Pushes the reset button, and has `events` follow, timed from that.
    pub fn reset(&mut self, events: &[(Time, Action)]) {
        self.stop_replay();
        self.input(Action::Reset);
        if !events.is_empty() {
            self.history.forget_future();
            self.needs_correction = true;
        }
        let next_frame = (self.frame() + 1) * self.frame_length();
        events.iter().for_each(|&(time, action)| self.history.schedule(next_frame + time, action));
    }

    /// Schedules the actions with which the frame starts, and returns them.
    fn start_frame(&mut self) -> Vec<Action> {
        let start = self.frame() * self.frame_length();
        // After power-on or a loaded state the frame has begun, and input waits for the next.
        if self.machine().time() >= start {
            return Vec::new();
        }
        for action in self.take_actions(start) {
            self.history.schedule(start, action);
        }
        // The history also has the text being typed.
        self.history.actions_at(start).collect()
    }

    fn take_actions(&mut self, start: Time) -> Vec<Action> {
        let mut actions = mem::take(&mut self.pending);
        if let Some(replay) = self.playback.as_ref().filter(|_| self.is_replaying()) {
            self.needs_correction = true;
            let events = replay.events();
            let due = events[events.partition_point(|&(time, _)| time < start)..].iter();
            return due.map_while(|&(time, action)| (time == start).then_some(action)).collect();
        }
        self.playback = None;
        if mem::take(&mut self.needs_correction) {
            actions.retain(|action| !matches!(action, Action::Press(_) | Action::Release(_)));
            actions.extend(self.held.corrections(self.machine(), Switch::all()));
        }
        actions.extend(freezing(self.machine(), &self.frozen));
        actions
    }

    /// Whether the machine has yet to get something that the player has done.
    pub fn has_pending_input(&self) -> bool {
        !self.pending.is_empty()
    }

    /// How far back it can go.
    pub fn frames_to_rewind(&self) -> u64 {
        let first = (self.history.start() + SHORT_BY) / self.frame_length();
        let first_recorded = self.recording.as_ref().map_or(0, Replay::start_frame);
        self.frame().saturating_sub(first.max(first_recorded) + 1)
    }

    /// A copy of the machine as it was so many frames ago, with its picture.
    pub fn past(&self, frames: u64) -> Machine {
        let end = (self.frame() - frames) * self.frame_length() - SHORT_BY;
        let mut machine = self.history.copy_at(end.saturating_sub(2 * self.frame_length()));
        machine.set_drawing(true);
        machine.run_until(end);
        machine
    }

    /// Goes back up to `frames` and forgets them. False if it is as far back as it can go.
    pub fn rewind(&mut self, frames: u64) -> bool {
        let (length, frame) =
            (self.frame_length(), self.frame() - frames.min(self.frames_to_rewind()));
        if frame == self.frame() {
            return false;
        }
        self.history.machine_mut().set_drawing(true);
        self.history.seek(frame * length - SHORT_BY);
        self.history.forget_future();
        self.recording.iter_mut().for_each(|recording| recording.end_at(frame));
        (self.needs_correction, self.shows_future) = (true, false);
        true
    }

    /// Works out the picture of `frames` from now, supposing that the input stays as it is.
    pub fn run_ahead(&mut self, frames: u64) {
        let (length, machine) = (self.frame_length(), self.history.machine());
        let end = (self.frame() + frames) * length;
        let future = self.future.get_or_insert_with(|| machine.clone());
        future.set_outputs(Outputs::NONE);
        future.restore(&machine.snapshot()).expect("they are built alike");
        future.run_until(end.saturating_sub(length + SHORT_BY));
        future.set_drawing(true);
        future.run_until(end);
        self.shows_future = true;
    }

    /// The machine that holds that picture, until the real one moves.
    pub fn future(&self) -> Option<&Machine> {
        self.future.as_ref().filter(|_| self.shows_future)
    }

    /// The machine whose picture belongs on the screen.
    pub fn shown(&self) -> &Machine {
        self.future().unwrap_or(self.machine())
    }

    /// Starts a recording with the next frame.
    pub fn start_recording(&mut self) {
        // A state is saved inside the frame, so its input has to be in the machine by then.
        self.start_frame();
        self.history.run_until(self.frame() * self.frame_length());
        self.recording = Some(Replay::starting_at(&self.at_frame_start()));
    }

    /// What has been recorded so far.
    pub fn recording(&self) -> Option<&Replay> {
        self.recording.as_ref()
    }

    /// Ends the recording, or puts in its place one that leads to where the machine is.
    pub fn set_recording(&mut self, recording: Option<Replay>) {
        self.recording = recording;
    }
}

impl Runner for Timeline {
    fn machine_mut(&mut self) -> &mut Machine {
        self.history.machine_mut()
    }

    fn run_frame(&mut self) {
        let (frame, length) = (self.frame(), self.frame_length());
        self.shows_future = false;
        let actions = self.start_frame();
        if let Some(recording) = &mut self.recording {
            recording.record(frame, &actions);
        }
        self.history.run_until((frame + 1) * length - SHORT_BY);
        self.history.forget_before((frame * length).saturating_sub(REWIND_LIMIT));
    }
}

#[cfg(test)]
mod tests;
