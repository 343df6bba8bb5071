//! The game in play: the machine, its recent past, and the replay being recorded or played.
//!
//! Input acts as a frame starts, even in the middle of an instruction, just as an input file's does.
//! So between frames the machine waits a few T-states short of the next, where input is still due.

use std::collections::BTreeSet;
use std::mem;

use anyhow::Result;
use msx1_debugger::DebugPort;
use msx1_machine::{Action, CLOCK_HZ, History, Machine, Replay, Switch, Time};

/// Longer than any instruction.
const SHORT_BY: Time = 32;

/// How far back rewinding reaches.
const REACH: Time = 5 * 60 * CLOCK_HZ;

pub struct Timeline {
    history: History,
    /// The switches that the player holds.
    held: BTreeSet<Switch>,
    /// What they have done that the machine has yet to get.
    pending: Vec<Action>,
    /// After a jump in time, the machine may hold other switches.
    has_jumped: bool,
    /// It is kept until the player takes over, so that rewinding from its end plays it again.
    playback: Option<Replay>,
    recording: Option<Replay>,
    /// Runs into the future for its picture, so that the real machine need not.
    scout: Machine,
    debug_port: DebugPort,
}

impl Timeline {
    /// The machine must be at the start of `playback`, if there is one.
    pub fn new(mut machine: Machine, playback: Option<Replay>) -> Result<Self> {
        let now = machine.time();
        let events = playback.iter().flat_map(Replay::events);
        events.take_while(|(time, _)| *time <= now).for_each(|&(_, action)| machine.apply(action));
        Ok(Self {
            scout: Machine::new(machine.config().clone())?,
            history: History::new(machine),
            held: BTreeSet::new(),
            pending: Vec::new(),
            has_jumped: true,
            playback,
            recording: None,
            debug_port: DebugPort::default(),
        })
    }

    /// Starts afresh, but for the switches that the player holds.
    pub fn jump_to(&mut self, machine: Machine, playback: Option<Replay>) -> Result<()> {
        *self = Self { held: self.held.clone(), ..Self::new(machine, playback)? };
        Ok(())
    }

    pub fn machine(&self) -> &Machine {
        self.history.machine()
    }

    /// The machine, to take its sound.
    pub fn outputs(&mut self) -> &mut Machine {
        self.history.outputs()
    }

    fn frame_length(&self) -> Time {
        self.machine().config().standard.frame_length()
    }

    /// The frame that is about to be run.
    pub fn frame(&self) -> u64 {
        (self.machine().time() + SHORT_BY) / self.frame_length()
    }

    /// A silent copy of the machine, run on into the frame as `msx1 run` would leave it.
    pub fn settled(&self) -> Machine {
        let mut machine = self.machine().clone();
        machine.set_sample_rate(None);
        machine.restore(&machine.snapshot()).expect("it is its own"); // drops text being typed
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
        match action {
            Action::Press(switch) => _ = self.held.insert(switch),
            Action::Release(switch) => _ = self.held.remove(&switch),
            _ => {}
        }
        self.pending.push(action);
    }

    pub fn run_frame(&mut self) {
        let (frame, length) = (self.frame(), self.frame_length());
        let actions = self.start_frame();
        if let Some(recording) = &mut self.recording {
            recording.record(frame, &actions);
        }
        self.history.run_until((frame + 1) * length - SHORT_BY);
        self.history.forget_before((frame * length).saturating_sub(REACH));
        self.debug_port.listen(self.history.outputs());
    }

    /// What the cartridge has printed through the debug ports since the last call.
    pub fn take_printed(&mut self) -> String {
        self.debug_port.take_text()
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
        let due = self.history.actions().rev().skip_while(|&(time, _)| time > start);
        let mut actions: Vec<_> = due.map_while(|(at, it)| (at == start).then_some(it)).collect();
        actions.reverse();
        actions
    }

    fn take_actions(&mut self, start: Time) -> Vec<Action> {
        let mut actions = mem::take(&mut self.pending);
        if let Some(replay) = self.playback.as_ref().filter(|_| self.is_replaying()) {
            self.has_jumped = true;
            let events = replay.events();
            let due = events[events.partition_point(|&(time, _)| time < start)..].iter();
            return due.map_while(|&(time, action)| (time == start).then_some(action)).collect();
        }
        self.playback = None;
        if mem::take(&mut self.has_jumped) {
            actions.retain(|action| !matches!(action, Action::Press(_) | Action::Release(_)));
            actions.extend(Switch::all().filter_map(|switch| {
                let is_held = self.held.contains(&switch);
                let action = if is_held { Action::Press } else { Action::Release };
                (is_held != self.machine().is_pressed(switch)).then(|| action(switch))
            }));
        }
        actions
    }

    /// Goes back up to `frames` and forgets them. False if it is as far back as it can go.
    pub fn rewind(&mut self, frames: u64) -> bool {
        let length = self.frame_length();
        let mut earliest = (self.history.start() + SHORT_BY) / length + 1;
        if let Some(recording) = &self.recording {
            earliest = earliest.max(recording.start_frame() + 1);
        }
        let frame = self.frame().saturating_sub(frames).max(earliest);
        if frame >= self.frame() {
            return false;
        }
        self.history.outputs().set_drawing(true);
        self.history.seek(frame * length - SHORT_BY);
        self.history.forget_future();
        self.debug_port.listen(self.history.outputs());
        self.debug_port.forget_after(self.history.machine().time());
        self.recording.iter_mut().for_each(|recording| recording.end_at(frame));
        self.has_jumped = true;
        true
    }

    /// Works out the picture of `frames` from now, supposing that the input stays as it is.
    pub fn look_ahead(&mut self, frames: u64) {
        let end = (self.frame() + frames) * self.frame_length();
        self.scout.restore(&self.history.machine().snapshot()).expect("they are built alike");
        self.scout.set_drawing(false);
        self.scout.run_until(end.saturating_sub(self.frame_length() + SHORT_BY));
        self.scout.set_drawing(true);
        self.scout.run_until(end);
    }

    /// The machine that holds that picture.
    pub fn scout(&self) -> &Machine {
        &self.scout
    }

    /// Starts a recording with the next frame.
    pub fn start_recording(&mut self) {
        // A state is saved inside the frame, so its input has to be in the machine by then.
        self.start_frame();
        self.history.run_until(self.frame() * self.frame_length());
        self.recording = Some(Replay::starting_at(&self.settled()));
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

#[cfg(test)]
mod tests;
