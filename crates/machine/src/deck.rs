//! The cassette deck: a tape that moves while the motor is on, and a recorder beside it.
//!
//! A tape's file reaches the CPU in three steps:
//!
//! 1. [`Tape::read`] turns a .cas, .tsx or .wav file into pulses, once.
//! 2. [`Deck::read_head`] finds the level under the head, and the time of the next edge. Nothing is
//!    done until that time.
//! 3. When the CPU reads the PSG's register 14, the board calls [`Deck::poll`] to catch up, and
//!    puts [`Deck::input`] in bit 7.
//!
//! What a program writes goes through `recorder` into `recordings`. `source` chooses whether those
//! or the inserted tape are played.

mod block;
mod recorder;
mod recordings;
mod shared;
mod source;
mod state;

use std::sync::Arc;

use msx1_media::tape::{Cursor, Tape};

use crate::speaker::Speaker;
use crate::{Config, Time};
use recorder::Recorder;
use recordings::SavesTape;
pub use recordings::{Recordings, RecordingsError};
pub(crate) use state::State;

/// What the input reads when no signal comes.
const SILENCE: bool = true;

/// The cassette deck of a [`Machine`](crate::Machine).
///
/// It plays the inserted tape, and never changes it. If it has a recorder, what a program writes
/// goes into the [`Recordings`], and the deck plays those when a program looks for a save.
#[derive(Clone)]
pub struct Deck {
    tapes: Arc<[Tape]>,
    state: State,
    /// The time that the positions in `state` are of.
    time: Time,
    is_motor_on: bool,
    /// Whether the motor is on and there is a tape or a recorder for it to matter to.
    is_turning: bool,
    /// What is being played. It is found again after a jump, once the motor is on.
    head: Option<(Tape, Cursor)>,
    /// The recordings as a tape, made when it is first needed.
    saves_tape: Option<SavesTape>,
    input: bool,
    /// When the input next changes or a silent recording ends.
    next_event: Time,
    polls: u64,
    output_changes: u64,
    writes: u64,
}

impl Deck {
    /// Whether the computer has switched the motor on.
    pub fn is_motor_on(&self) -> bool {
        self.is_motor_on
    }

    /// Whether the motor is on, and it is recording or has something left to play.
    pub fn is_playing(&self) -> bool {
        let has_more = |(tape, _): &(Tape, _)| self.state.source.position() < tape.length();
        let saves_follow = !self.is_on_saves() && self.has_saves();
        let goes_on = saves_follow || self.state.source.returns_to_tape();
        self.is_turning
            && (self.is_recording() || goes_on || self.head.as_ref().is_some_and(has_more))
    }

    /// Whether a program is writing a block, which is not yet among the [recordings](Self::recordings).
    pub fn is_recording(&self) -> bool {
        self.state.recorder.as_ref().is_some_and(Recorder::is_recording)
    }

    /// Whether it has turned from the inserted tape to the recordings.
    pub fn is_on_saves(&self) -> bool {
        self.state.source.is_on_saves()
    }

    /// The index in [`Config::tapes`] of the tape that is in it.
    pub fn inserted(&self) -> Option<u8> {
        self.state.inserted
    }

    /// How far the inserted tape has come, in T-states.
    pub fn position(&self) -> Time {
        self.state.source.tape_position().min(self.length())
    }

    /// The length of the inserted tape in T-states, or 0.
    pub fn length(&self) -> Time {
        self.tape().map_or(0, Tape::length)
    }

    /// All that has been saved, if it has a recorder.
    pub fn recordings(&self) -> Option<&Recordings> {
        self.state.recorder.as_ref().map(|recorder| &recorder.recordings)
    }

    /// Whether anything has been saved.
    pub fn has_saves(&self) -> bool {
        self.recordings().is_some_and(|recordings| !recordings.is_empty())
    }

    /// How many old saves, which no later one had replaced, have made room for new ones.
    pub fn saves_dropped(&self) -> u32 {
        self.state.recorder.as_ref().map_or(0, |recorder| recorder.saves_dropped)
    }

    /// How many saves were over [the limit](Recordings::MAX_SAVE_SIZE), and will not load whole.
    pub fn saves_too_long(&self) -> u32 {
        self.state.recorder.as_ref().map_or(0, |recorder| recorder.saves_too_long)
    }

    /// A count that rises whenever the recordings change, by a save or by going to another state.
    /// It is no part of the state, and neither are the counts of polls and edges.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// A count of the reads of the input while the motor was on, with a tape or a recorder.
    pub fn polls(&self) -> u64 {
        self.polls
    }

    /// A count of the edges that were recorded.
    pub fn output_changes(&self) -> u64 {
        self.output_changes
    }

    fn tape(&self) -> Option<&Tape> {
        self.tapes.get(usize::from(self.state.inserted?))
    }

    /// Without a tape or a recorder, it has no state and costs no time.
    fn is_in_use(&self) -> bool {
        !self.tapes.is_empty() || self.state.recorder.is_some()
    }
}

// The board's side.
impl Deck {
    pub(crate) fn new(config: &Config) -> Self {
        let state = State {
            inserted: (!config.tapes.is_empty()).then_some(0),
            recorder: config.recordings.clone().map(Recorder::new),
            ..State::default()
        };
        Self {
            tapes: config.tapes.as_slice().into(),
            state,
            time: 0,
            is_motor_on: false,
            is_turning: false,
            head: None,
            saves_tape: None,
            input: SILENCE,
            next_event: Time::MAX,
            polls: 0,
            output_changes: 0,
            writes: 0,
        }
    }

    #[inline]
    pub(crate) fn is_turning(&self) -> bool {
        self.is_turning
    }

    /// The signal, as of the last [`poll`](Self::poll) or [`run_until`](Self::run_until).
    #[inline]
    pub(crate) fn input(&self) -> bool {
        self.input
    }

    /// The CPU is about to read the input, while the deck is turning.
    #[inline]
    pub(crate) fn poll(&mut self, at: Time, speaker: &mut Speaker) {
        self.polls += 1;
        if at >= self.next_event {
            self.run_events(at, speaker);
        }
        if self.state.source.count_poll() {
            self.check_for_reading(at, speaker);
        }
    }

    #[inline]
    pub(crate) fn run_until(&mut self, time: Time, speaker: &mut Speaker) {
        if time >= self.next_event {
            self.run_events(time, speaker);
        }
        self.move_until(time);
    }

    #[inline(never)]
    pub(crate) fn set_motor(&mut self, is_on: bool, at: Time, speaker: &mut Speaker) {
        self.run_until(at, speaker);
        (self.is_motor_on, self.is_turning) = (is_on, is_on && self.is_in_use());
        self.end_block();
        if let Some(recorder) = self.state.recorder.as_mut().filter(|_| is_on) {
            recorder.start_motor(at);
            self.state.source.start_motor();
        }
        self.update_input(speaker);
    }

    #[inline(never)]
    pub(crate) fn set_output(&mut self, is_high: bool, at: Time, speaker: &mut Speaker) {
        self.run_until(at, speaker);
        let Some(recorder) = self.state.recorder.as_mut().filter(|_| self.is_motor_on) else {
            return;
        };
        let (was_recording, saves) = (recorder.is_recording(), recorder.recordings.len());
        recorder.add_edge(is_high, at);
        if recorder.is_recording() {
            if recorder.recordings.len() != saves {
                self.note_new_recordings();
            }
            if !was_recording {
                self.state.source.turn_to_new_save();
                self.head = None;
            }
            self.output_changes += 1;
            speaker.tape_edge(is_high, at);
            self.update_input(speaker);
        }
    }

    /// It must have caught up.
    pub(crate) fn insert(&mut self, tape: Option<u8>, speaker: &mut Speaker) {
        self.state.inserted = tape.filter(|&index| usize::from(index) < self.tapes.len());
        self.wind(0, speaker);
    }

    /// It must have caught up.
    pub(crate) fn wind(&mut self, position: Time, speaker: &mut Speaker) {
        self.state.source.wind(position.min(self.length()));
        self.head = None;
        self.update_input(speaker);
    }

    #[inline]
    fn move_until(&mut self, time: Time) {
        if self.is_turning && !self.is_recording() {
            self.state.source.move_on(time.saturating_sub(self.time));
        }
        self.time = time;
    }

    #[inline(never)]
    fn run_events(&mut self, time: Time, speaker: &mut Speaker) {
        while self.next_event <= time && self.next_event != Time::MAX {
            self.move_until(self.next_event);
            if self.is_recording() {
                self.end_block();
            }
            self.update_input(speaker);
        }
    }

    /// If the last polls came as fast as a loader's, ends any recording and chooses what to play.
    #[inline(never)]
    fn check_for_reading(&mut self, at: Time, speaker: &mut Speaker) {
        if self.state.recorder.is_none() || !self.state.source.polls_were_fast(at) {
            return;
        }
        self.move_until(at);
        self.end_block();
        let (length, has_saves) = (self.length(), self.has_saves());
        let saves_tape = self.is_on_saves().then(|| self.saves_tape().clone());
        if self.state.source.serve_reader(at, length, has_saves, saves_tape.as_ref()) {
            self.head = None;
        }
        self.update_input(speaker);
    }

    fn end_block(&mut self) {
        if self.state.recorder.as_mut().is_some_and(Recorder::end_block) {
            self.state.source.turn_to_new_save();
            self.note_new_recordings();
        }
    }

    fn note_new_recordings(&mut self) {
        (self.head, self.saves_tape) = (None, None);
        self.writes += 1;
    }

    fn saves_tape(&mut self) -> &SavesTape {
        let recordings = self.state.recorder.as_ref().map(|recorder| &recorder.recordings);
        self.saves_tape.get_or_insert_with(|| recordings.cloned().unwrap_or_default().for_playing())
    }

    fn update_input(&mut self, speaker: &mut Speaker) {
        let before = self.input;
        (self.input, self.next_event) = self.read_head();
        if self.input != before {
            speaker.tape_edge(self.input, self.time);
        }
    }

    /// The input now, and the time of the next event.
    fn read_head(&mut self) -> (bool, Time) {
        if !self.is_turning {
            return (SILENCE, Time::MAX);
        }
        if let Some(end) = self.state.recorder.as_ref().and_then(Recorder::silent_end) {
            return (SILENCE, end);
        }
        if self.state.source.waits_for_reader() {
            return (SILENCE, Time::MAX);
        }
        if self.head.is_none() {
            let tape = if self.is_on_saves() { Some(&self.saves_tape().tape) } else { self.tape() };
            self.head = tape.map(|tape| (tape.clone(), Cursor::default()));
        }
        let position = self.state.source.position();
        match &mut self.head {
            Some((tape, cursor)) if position < tape.length() => {
                let level = tape.advance(cursor, position);
                (level, self.time.saturating_add(cursor.next_edge().min(tape.length()) - position))
            }
            _ => (SILENCE, Time::MAX),
        }
    }
}
