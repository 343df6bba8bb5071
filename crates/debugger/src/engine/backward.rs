//! Running backwards: replaying the past, one stretch between checkpoints at a time from the
//! latest, until one holds what is sought.

use std::collections::VecDeque;

use msx1_machine::{Outputs, Time};

use super::watcher::CallDepthSearch;
use super::{Engine, Goal, Hit, RunObserver, Stop, only_picture};
use crate::engine::expression::Expression;
use crate::opcodes::LONGEST_STEP;

/// Bounds the memory that counting steps takes.
const STEPS_AT_ONCE: u64 = 100_000;

impl Engine {
    pub fn run_backward(&mut self, goal: Goal, observer: &mut dyn RunObserver) -> Stop {
        let origin = self.machine().time();
        let outcome = self.with_outputs(Outputs::NONE, |engine| {
            let target = engine.find_goal(goal, observer)?;
            let hit = engine.find_points(origin, target.unwrap_or(0), observer)?;
            Ok(match (hit, target) {
                (Some((time, hits)), _) => (time, engine.stop_at(hits)),
                (None, Some(time)) => (time, Stop::Arrived),
                (None, None) => (engine.history.start(), Stop::StartOfHistory),
            })
        });
        let (time, stop) = outcome.unwrap_or_else(|stop| (origin, stop));
        self.seek(time);
        stop
    }

    /// Goes to the first boundary at or after `time`, which has been run to before. No point stops it.
    pub fn seek(&mut self, time: Time) {
        self.forget_stale_future();
        let time = time.max(self.history.start());
        let (&known, stack) =
            self.stacks.range(..=time).next_back().expect("the start has a stack");
        self.watcher.stack = stack.clone();
        self.watcher.disarm();
        self.with_outputs(only_picture(self.machine().is_drawing()), |engine| {
            engine.history.seek(known);
            while engine.machine().time() < time {
                engine.advance(time);
            }
        });
    }

    /// Lets `scan` run through each stretch before `origin` to its end, until it finds something
    /// or has covered `earliest`.
    pub(super) fn search<T>(
        &mut self,
        origin: Time,
        earliest: Time,
        observer: &mut dyn RunObserver,
        mut scan: impl FnMut(&mut Self, Time) -> Result<Option<T>, Stop>,
    ) -> Result<Option<T>, Stop> {
        let mut end = origin;
        while end > earliest.max(self.history.start()) {
            if observer.interrupted() {
                return Err(Stop::Interrupted);
            }
            self.history.return_to_checkpoint(end - 1);
            let start = self.machine().time();
            (self.watcher.stack, self.watcher.passed) = (self.stacks[&start].clone(), None);
            if let Some(found) = scan(self, end)? {
                return Ok(Some(found));
            }
            end = start;
        }
        Ok(None)
    }

    /// When `goal` was last met, unless that was before history began.
    fn find_goal(
        &mut self,
        goal: Goal,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Time>, Stop> {
        let time = match goal {
            Goal::Breakpoint => None,
            Goal::Steps(count) => self.find_step(self.machine().time(), count, observer)?,
            Goal::Next => self.find_previous_instruction(observer)?,
            Goal::Finish => {
                // At the time of an injected call, the machine is already in the routine.
                let now = self.machine().time();
                Some(self.backtrace().find(|frame| frame.time < now).ok_or(Stop::Outermost)?.time)
            }
            Goal::Frames(count) => {
                (count <= self.machine().frame()).then(|| self.frame_start(-(count as i64)))
            }
            Goal::True(expression) => self.find_true(expression, observer)?,
        };
        Ok(time.filter(|&time| time + LONGEST_STEP > self.history.start()))
    }

    /// The latest hits from `earliest` to before `origin`, and their time.
    fn find_points(
        &mut self,
        origin: Time,
        earliest: Time,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<(Time, Vec<Hit>)>, Stop> {
        if !self.points.values().any(|point| point.enabled) {
            return Ok(None);
        }
        self.arm();
        self.search(origin, earliest, observer, |engine, end| {
            let mut latest: Option<(Time, Vec<Hit>)> = None;
            while engine.machine().time() < end {
                for hit in engine.advance_to_points(end)? {
                    let time = hit.access().map_or(engine.machine().time(), |_| hit.step.time);
                    match &mut latest {
                        _ if !(earliest..origin).contains(&time) => {}
                        Some((latest, hits)) if *latest == time => hits.push(hit),
                        Some((latest, _)) if *latest > time => {}
                        _ => latest = Some((time, vec![hit])),
                    }
                }
            }
            Ok(latest)
        })
    }

    /// When the step began that is `count` before `time`.
    fn find_step(
        &mut self,
        mut time: Time,
        mut count: u64,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Time>, Stop> {
        while count > 0 {
            if observer.interrupted() {
                return Err(Stop::Interrupted);
            }
            let batch = count.min(STEPS_AT_ONCE);
            let mut starts = VecDeque::new();
            self.seek(time.saturating_sub((batch + 1) * LONGEST_STEP));
            while self.machine().time() < time {
                starts.push_back(self.machine().time());
                self.advance(self.machine().time() + 1);
            }
            let Some(index) = starts.len().checked_sub(batch as usize) else { return Ok(None) };
            (time, count) = (starts[index], count - batch);
        }
        Ok(Some(time))
    }

    fn find_previous_instruction(
        &mut self,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Time>, Stop> {
        let frame = self.watcher.stack.innermost().map(|frame| frame.time);
        self.watcher.disarm();
        self.search(self.machine().time(), 0, observer, |engine, end| {
            engine.watcher.depth_search = Some(CallDepthSearch { frame, last: None });
            while engine.machine().time() < end {
                engine.advance(end);
            }
            Ok(engine
                .watcher
                .depth_search
                .take()
                .and_then(|depth_search| depth_search.last)
                .map(|step_start| step_start.time))
        })
    }

    fn find_true(
        &mut self,
        expression: &Expression,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Time>, Stop> {
        self.watcher.disarm();
        let held_until = self.search(self.machine().time(), 0, observer, |engine, end| {
            let mut held_until = None;
            while engine.machine().time() < end {
                let start = engine.machine().time();
                let (is_true, deadline) = engine.test_and_watch(expression)?;
                engine.advance(deadline.min(end));
                if is_true && engine.machine().time() > start {
                    held_until = Some(engine.machine().time());
                }
            }
            Ok(held_until)
        })?;
        // The CPU may have run a whole `HALT` or loop at once, so its last step is found anew.
        held_until.map_or(Ok(None), |time| self.find_step(time, 1, observer))
    }
}
