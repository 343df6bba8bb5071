//! Going quietly through time that may not have been run yet, to find a place again.

use std::collections::BTreeMap;
use std::mem;

use msx1_machine::{Outputs, Time};

use super::{Engine, Point};

impl Engine {
    /// Goes to the first boundary at or after `time`. No point stops it, and nothing is printed.
    pub fn skip_to(&mut self, time: Time) {
        // Only the last frames need be drawn.
        self.with_outputs(Outputs::NONE, |engine| engine.seek(time));
        self.seek(time);
        self.debug_port.take_lines(true);
    }

    /// The times from `first` to `last` at which `point` would stop a run. The machine is left
    /// anywhere.
    pub fn hit_times(&mut self, point: Point, first: Time, last: Time) -> Vec<Time> {
        let points = mem::replace(&mut self.points, BTreeMap::from([(0, point)]));
        let times = self.with_outputs(Outputs::NONE, |engine| {
            engine.seek(first);
            engine.arm();
            let mut times = Vec::new();
            while engine.machine().time() <= last {
                let is_met = engine.advance_to_points(last + 1).is_ok_and(|hits| !hits.is_empty());
                times.extend(Some(engine.machine().time()).filter(|&time| is_met && time <= last));
            }
            times
        });
        self.points = points;
        times
    }
}
