//! Telling a program's saves from stray writes to the output, and keeping them.
//!
//! A *block* is the output's edges while the motor is on, from a leader of 256 edges at most 4 ms
//! apart until the motor stops, 3 s pass with no edge, or the program reads. Anything less is a stray
//! write, and is ignored. A *save* is blocks less than 3 s apart, or a file's header with all its data.

use serde::{Deserialize, Serialize};

use super::Recordings;
use super::block::BlockWriter;
use crate::{CLOCK_HZ, Time};

/// A block begins with this many edges in a row, none further apart than [`SLOWEST_LEADER`].
const LEADER_EDGES: u16 = 256;
/// 4 ms, so that code which touches the output once or twice a frame writes no leader.
const SLOWEST_LEADER: Time = CLOCK_HZ / 250;
/// With no edge for so long, a block ends though the motor is on, and the next begins another save.
const PAUSE_BETWEEN_SAVES: Time = 3 * CLOCK_HZ;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Recorder {
    #[serde(rename = "recordings")]
    pub recordings: Recordings,
    #[serde(rename = "run")]
    run: Option<Run>,
    #[serde(rename = "motor_start")]
    motor_start: Time,
    /// The last edge of the newest save, if it was made since power-on.
    #[serde(rename = "save_end")]
    save_end: Option<Time>,
    #[serde(rename = "dropped")]
    pub saves_dropped: u32,
    #[serde(rename = "too_long")]
    pub saves_too_long: u32,
}

/// The edges that are coming now. They are a block once they have made a leader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    #[serde(rename = "writer")]
    writer: BlockWriter,
    #[serde(rename = "first_edge")]
    first_edge: Time,
    #[serde(rename = "last_edge")]
    last_edge: Time,
    #[serde(rename = "edges")]
    edges: u16,
}

impl Run {
    fn is_block(&self) -> bool {
        self.edges >= LEADER_EDGES
    }
}

impl Recorder {
    pub fn new(recordings: Recordings) -> Self {
        Self { recordings, ..Self::default() }
    }

    #[inline]
    pub fn is_recording(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_block)
    }

    /// When the block that is being recorded ends, if no more edges come.
    pub fn silent_end(&self) -> Option<Time> {
        let run = self.run.as_ref().filter(|run| run.is_block())?;
        Some(run.last_edge.saturating_add(PAUSE_BETWEEN_SAVES))
    }

    pub fn start_motor(&mut self, at: Time) {
        self.motor_start = at;
    }

    /// The output goes to `is_high`, with the motor on.
    pub fn add_edge(&mut self, is_high: bool, at: Time) {
        let goes_on =
            |run: &&mut Run| run.is_block() || at.saturating_sub(run.last_edge) <= SLOWEST_LEADER;
        let Some(run) = self.run.as_mut().filter(goes_on) else {
            let writer = BlockWriter::new(at.saturating_sub(self.motor_start), !is_high);
            self.run = Some(Run { writer, first_edge: at, last_edge: at, edges: 1 });
            return;
        };
        let has_grown = run.writer.push(at.saturating_sub(run.last_edge).min(PAUSE_BETWEEN_SAVES));
        (run.last_edge, run.edges) = (at, run.edges.saturating_add(1));
        if has_grown && run.is_block() {
            let size = run.writer.packed_size();
            self.make_room_for(size);
        }
    }

    /// Forgets a run that is no block, or else keeps it and returns true.
    pub fn end_block(&mut self) -> bool {
        let Some(run) = self.run.take().filter(Run::is_block) else { return false };
        let (block, is_whole) = run.writer.finish();
        self.make_room_for(block.size());
        let goes_with_newest = self.save_end.replace(run.last_edge).is_some_and(|end| {
            run.first_edge.saturating_sub(end) < PAUSE_BETWEEN_SAVES
                || self.recordings.newest_waits_for(&block)
        });
        let fits = self.recordings.add(block, goes_with_newest);
        self.saves_too_long = self.saves_too_long.saturating_add(u32::from(!is_whole || !fits));
        true
    }

    fn make_room_for(&mut self, size: usize) {
        self.saves_dropped = self.saves_dropped.saturating_add(self.recordings.make_room_for(size));
    }

    pub fn size_beyond(&self, other: Option<&Self>) -> usize {
        self.recordings.size_beyond(other.map(|other| &other.recordings))
            + self.run.as_ref().map_or(0, |run| run.writer.size())
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let writer = self.run.as_ref().map(|run| &run.writer);
        let is_possible = writer.is_none_or(BlockWriter::is_possible)
            && self.recordings.is_possible_beside(writer.map_or(0, BlockWriter::packed_size));
        is_possible.then_some(()).ok_or("its recordings are over their limits")
    }
}
