//! The replay file: an input file whose comments say where it starts.
//! `docs/internals/formats.md` describes it.

use std::fmt;

use crate::identity::MachineId;
use crate::input_file::{self, ParseError};
use crate::text::quote;
use crate::{Action, Config, Machine, Part, Standard, StateError, Time};

const VERSION: u64 = 1;
const STATE_BYTES_PER_LINE: usize = 48;

/// Over five years of machine time, and far from overflowing its clock.
const LAST_FRAME: u64 = 10_000_000_000;

/// Why a replay was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It does not start as one does.
    #[error("this is not a replay: it does not begin with \"# msx1 replay: {VERSION}\"")]
    NotAReplay,
    /// It has a later format version.
    #[error(
        "this replay has format version {0}, newer than the {VERSION} that this msx1 reads; use a newer msx1"
    )]
    Newer(u64),
    /// It has no line with this name.
    #[error("this replay is incomplete: it has no \"# {0}:\" line")]
    Missing(&'static str),
    /// A line is wrong.
    #[error(transparent)]
    Line(#[from] ParseError),
    /// Its starting state is damaged, or is of another machine.
    #[error("the replay cannot start: {0}")]
    State(#[from] StateError),
}

/// A starting state, and the actions that lead from it to the start of a later frame.
///
/// ```
/// use msx1_machine::{Action, Config, Machine, Replay, Standard};
///
/// let mut machine = Machine::new(Config::new(Standard::Ntsc))?;
/// let mut replay = Replay::starting_at(&machine);
/// replay.record(3, &[Action::Press("space".parse()?)]);
/// let text = replay.to_string();
/// assert!(text.contains("\n3 press space\n"));
/// assert_eq!(Replay::load(&text, &mut machine)?.end_frame(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    parts: Vec<Part>,
    standard: Standard,
    state: Vec<u8>,
    start_frame: u64,
    end_frame: u64,
    /// In order of time.
    events: Vec<(Time, Action)>,
}

impl Replay {
    /// An empty replay that starts where the machine is.
    pub fn starting_at(machine: &Machine) -> Self {
        Self {
            parts: header_parts(machine.config()),
            standard: machine.config().standard,
            state: machine.save_state(),
            start_frame: machine.frame(),
            end_frame: machine.frame(),
            events: Vec::new(),
        }
    }

    /// Reads a replay's text and takes the machine to its start, with no other input planned.
    /// After an error nothing has changed.
    pub fn load(text: &str, machine: &mut Machine) -> Result<Self, ReplayError> {
        match fields(text, "msx1 replay").next().ok_or(ReplayError::NotAReplay)?.number()? {
            version if version > VERSION => return Err(ReplayError::Newer(version)),
            _ => {}
        }
        let end_frame = fields(text, "end").next().ok_or(ReplayError::Missing("end"))?.number()?;
        let state = starting_state(text)?;

        let mut started = machine.clone();
        started.cancel_input();
        // A recorder changes what a program reads back, so there is one only if the state has one.
        started.config.recordings = None;
        started.load_state(&state)?;
        let parts = header_parts(started.config());
        for field in all_fields(text) {
            let part = parts.iter().find(|part| field.is(part.key()));
            if let Some(actual) =
                part.map(Part::value).filter(|it| !it.eq_ignore_ascii_case(field.value))
            {
                return Err(field.fault(&format!("{actual}, as in the replay's state")).into());
            }
        }
        let (standard, start_frame) = (started.config().standard, started.frame());
        let frame_of = |time| time / standard.frame_length();
        let mut events = input_file::parse(text, standard)?;
        events.retain(|&(time, _)| (start_frame..LAST_FRAME).contains(&frame_of(time)));
        let after_events = events.last().map_or(start_frame, |&(time, _)| frame_of(time) + 1);
        let end_frame = end_frame.max(after_events);
        *machine = started;
        Ok(Self { parts, standard, state, start_frame, end_frame, events })
    }

    /// The part that `machine` would need in order to play a replay, if that is what
    /// [`load`](Self::load) refuses it for.
    pub fn part_needed_for(text: &str, machine: &Machine) -> Option<Part> {
        machine.part_needed_for(&starting_state(text).ok()?)
    }

    /// The frame in which it starts.
    pub fn start_frame(&self) -> u64 {
        self.start_frame
    }

    /// The first frame that is not part of it.
    pub fn end_frame(&self) -> u64 {
        self.end_frame
    }

    /// Its actions, in order of time.
    pub fn events(&self) -> &[(Time, Action)] {
        &self.events
    }

    /// Makes `frame` the last, with these actions as it starts. Those that an input file cannot
    /// hold, such as pokes, are left out.
    pub fn record(&mut self, frame: u64, actions: &[Action]) {
        self.end_at(frame);
        let time = frame * self.standard.frame_length();
        let writable = actions.iter().filter(|&&action| input_file::words(action).is_some());
        self.events.extend(writable.map(|&action| (time, action)));
        self.end_frame = frame + 1;
    }

    /// Drops `frame` and all after it.
    pub fn end_at(&mut self, frame: u64) {
        let end = frame * self.standard.frame_length();
        self.events.truncate(self.events.partition_point(|&(time, _)| time < end));
        self.end_frame = frame;
    }
}

/// The text of the file.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# msx1 replay: {VERSION}")?;
        for part in &self.parts {
            writeln!(f, "# {}: {}", part.key(), part.value())?;
        }
        writeln!(f, "# start: {}\n# end: {}", self.start_frame, self.end_frame)?;
        for &(time, action) in &self.events {
            let words = input_file::words(action).unwrap_or_default();
            writeln!(f, "{} {words}", time / self.standard.frame_length())?;
        }
        // Hexadecimal, unlike Base64, survives a change of letter case.
        let mut lines = self.state.chunks(STATE_BYTES_PER_LINE);
        lines.try_for_each(|bytes| writeln!(f, "# state: {}", hex::encode(bytes)))
    }
}

/// The parts that the file spells out for its reader. The starting state has them all.
fn header_parts(config: &Config) -> Vec<Part> {
    let mut parts = MachineId::of(config).parts();
    parts.retain(|part| {
        !part.is_absent()
            && !matches!(
                part,
                Part::CartridgeSlot(..) | Part::FloppySlot(_) | Part::SpriteCounter(_)
            )
    });
    parts
}

fn starting_state(text: &str) -> Result<Vec<u8>, ReplayError> {
    fields(text, "state").next().ok_or(ReplayError::Missing("state"))?;
    let mut state = Vec::new();
    for field in fields(text, "state") {
        let bytes = hex::decode(field.value);
        state.extend(bytes.map_err(|_| field.fault("pairs of hexadecimal digits"))?);
    }
    Ok(state)
}

/// A line of the form `# name: value`.
struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

fn all_fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    (1..).zip(text.lines()).filter_map(|(line, text)| {
        let (name, value) = text.trim_start().strip_prefix('#')?.split_once(':')?;
        Some(Field { line, name: name.trim(), value: value.trim() })
    })
}

fn fields<'a>(text: &'a str, name: &str) -> impl Iterator<Item = Field<'a>> {
    all_fields(text).filter(move |field| field.is(name))
}

impl Field<'_> {
    /// Letter case and spacing do not matter.
    fn is(&self, name: &str) -> bool {
        let mut words = self.name.split_whitespace();
        name.split(' ').all(|wanted| words.next().is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
            && words.next().is_none()
    }

    fn number(&self) -> Result<u64, ParseError> {
        let number = self.value.parse().ok().filter(|&number| number <= LAST_FRAME);
        number.ok_or_else(|| self.fault(&format!("a number up to {LAST_FRAME}")))
    }

    fn fault(&self, expected: &str) -> ParseError {
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let problem = format!("{name}: expected {expected}, found {}", quote(self.value));
        ParseError { line: self.line, problem }
    }
}
