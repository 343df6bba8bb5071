//! Counting the lines that a script runs.

use std::mem;

use msx1_machine::{Probes, Time};

use super::Console;
use crate::analysis::code_map::Recorder;
use crate::analysis::coverage::{Coverage, Runs};

#[derive(Default)]
pub struct Counts {
    /// The coverage of the programs before this one.
    closed: Coverage,
    runs: Runs,
}

impl Console {
    /// From now on, counts how often each source line is run forwards.
    pub fn gather_coverage(&mut self) {
        self.coverage.get_or_insert_default();
    }

    /// The counts so far, which then start again from nothing.
    pub fn take_coverage(&mut self) -> Coverage {
        self.close_coverage();
        self.coverage.as_mut().map(|counts| mem::take(&mut counts.closed)).unwrap_or_default()
    }

    /// Counts a run that began at `start`, on a copy of the machine.
    pub(super) fn note_coverage(&mut self, start: Time) {
        let now = self.engine.machine().time();
        let is_wanted = now > start && !self.program.lines.files().is_empty();
        let Some(counts) = self.coverage.as_mut().filter(|_| is_wanted) else { return };
        let mut copy = self.engine.history().copy_at(start);
        let mut recorder = Recorder::counting(copy.config());
        copy.run_probed(now, &mut Probes(vec![&mut recorder]));
        recorder
            .runs()
            .into_iter()
            .for_each(|(place, count)| *counts.runs.entry(place).or_default() += count);
    }

    /// Turns addresses into lines. It must come before the lines are replaced.
    pub(super) fn close_coverage(&mut self) {
        if let Some(counts) = &mut self.coverage {
            counts.closed.merge(Coverage::of(&mem::take(&mut counts.runs), &self.program.lines));
        }
    }
}
