//! The sums of a profile, in bounded memory.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use msx1_machine::Time;

use super::missed::Missed;
use crate::memory::Place;

/// Routines past this number share one row.
pub(super) const MOST_ROUTINES: usize = 16_384;
/// A call path past either limit is counted as its caller's.
pub(super) const MOST_PATHS: usize = 65_536;
pub(super) const LONGEST_PATH: usize = 64;

/// A frame with less waiting than this had no time to spare: the wait of the frame before runs
/// on for a few T-states into it.
const LEAST_SPARE_TIME: Time = 100;

pub(super) const OTHER_ROUTINES: usize = 1;

/// The routine and the call path that time is charged to.
#[derive(Clone, Copy)]
pub(super) struct Account {
    routine: usize,
    path: usize,
}

impl Account {
    pub const TOP_LEVEL: Self = Self { routine: 0, path: 0 };
    /// The root of every handler's path. It has no time of its own.
    const INTERRUPTS: Self = Self { routine: OTHER_ROUTINES, path: 1 };
}

/// The most T-states in any frame, and the first frame that had so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worst {
    pub time: Time,
    pub frame: u64,
}

impl Worst {
    fn consider(&mut self, time: Time, frame: u64) {
        if time > self.time {
            *self = Self { time, frame };
        }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Routine {
    pub place: Option<Place>,
    pub calls: u64,
    pub own: Time,
    /// The part of `own` that was spent halted or in a waiting loop.
    pub waiting: Time,
    pub total: Time,
    pub longest_call: Time,
    pub worst: Worst,
    in_this_frame: Time,
    was_called: bool,
    /// The last charge that it shared in, so that recursion counts once.
    charged_until: Time,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Path {
    pub caller: Option<usize>,
    pub routine: usize,
    pub own: Time,
    pub waiting: Time,
    length: usize,
}

/// What a [`Profiler`](super::Profiler) has measured.
#[derive(Debug, PartialEq, Eq)]
pub struct Profile {
    pub(super) start: Time,
    pub(super) end: Time,
    pub(super) frame_length: Time,
    pub(super) frame_end: Time,
    pub(super) routines: Vec<Routine>,
    pub(super) paths: Vec<Path>,
    pub(super) halted: Time,
    pub(super) polled: Time,
    pub(super) busiest: Worst,
    /// Frames whose closing interrupt found the CPU still at work.
    pub(super) full_frames: u64,
    pub(crate) missed: Missed,
    /// The T-states of each line of BASIC.
    pub(super) basic_lines: BTreeMap<u16, Time>,
    waited_in_this_frame: Time,
    by_place: HashMap<Place, usize>,
    by_caller_and_routine: HashMap<(usize, usize), usize>,
}

impl Profile {
    pub(super) fn new(start: Time, frame_length: Time, frame_end: Time) -> Self {
        Self {
            start,
            end: start,
            frame_length,
            frame_end,
            routines: vec![Routine::default(), Routine::default()],
            paths: vec![Path::default(), Path::default()],
            halted: 0,
            polled: 0,
            busiest: Worst::default(),
            full_frames: 0,
            missed: Missed::default(),
            basic_lines: BTreeMap::new(),
            waited_in_this_frame: 0,
            by_place: HashMap::new(),
            by_caller_and_routine: HashMap::new(),
        }
    }

    pub(super) fn place(&self, account: Account) -> Option<Place> {
        self.routines[account.routine].place
    }

    pub(super) fn was_called(&self, place: Place) -> bool {
        self.by_place.get(&place).is_some_and(|&routine| self.routines[routine].was_called)
    }

    /// Counts an entry to a routine. An interrupt has no caller.
    pub(super) fn enter(
        &mut self,
        caller: Option<Account>,
        place: Place,
        by_call: bool,
        time: Time,
    ) -> Account {
        let routine = self.routine_at(place);
        self.routines[routine].was_called |= by_call;
        self.routines[routine].calls += u64::from(time >= self.start);
        Account { routine, path: self.path(caller.unwrap_or(Account::INTERRUPTS).path, routine) }
    }

    fn routine_at(&mut self, place: Place) -> usize {
        if self.by_place.len() == MOST_ROUTINES {
            return self.by_place.get(&place).copied().unwrap_or(OTHER_ROUTINES);
        }
        *self.by_place.entry(place).or_insert_with(|| {
            self.routines.push(Routine { place: Some(place), ..Routine::default() });
            self.routines.len() - 1
        })
    }

    fn path(&mut self, caller: usize, routine: usize) -> usize {
        let length = self.paths[caller].length + 1;
        if self.paths.len() == MOST_PATHS || length > LONGEST_PATH {
            return self.by_caller_and_routine.get(&(caller, routine)).copied().unwrap_or(caller);
        }
        *self.by_caller_and_routine.entry((caller, routine)).or_insert_with(|| {
            self.paths.push(Path { caller: Some(caller), routine, length, ..Path::default() });
            self.paths.len() - 1
        })
    }

    /// Charges the last `time` T-states to the calls under way, given outermost first with the time
    /// that each has taken so far.
    pub(super) fn charge(&mut self, time: Time, calls: impl Iterator<Item = (Account, Time)>) {
        if time == 0 {
            return;
        }
        let mut innermost = Account::TOP_LEVEL;
        for (account, taken) in calls {
            let routine = &mut self.routines[account.routine];
            routine.longest_call = routine.longest_call.max(taken);
            if mem::replace(&mut routine.charged_until, self.end) != self.end {
                routine.in_this_frame += time;
            }
            innermost = account;
        }
        self.routines[innermost.routine].own += time;
        self.paths[innermost.path].own += time;
    }

    pub(super) fn halted(&mut self, account: Account, time: Time) {
        self.halted += time;
        self.waited(account, time);
    }

    pub(super) fn polled(&mut self, account: Account, time: Time) {
        self.polled += time;
        self.waited(account, time);
    }

    fn waited(&mut self, account: Account, time: Time) {
        self.waited_in_this_frame += time;
        self.routines[account.routine].waiting += time;
        self.paths[account.path].waiting += time;
    }

    /// Closes the frame under way. The first and the last may be incomplete.
    pub(super) fn end_frame(&mut self) {
        let frame_start = self.frame_end.saturating_sub(self.frame_length).max(self.start);
        let frame = frame_start / self.frame_length;
        let waited = mem::take(&mut self.waited_in_this_frame);
        let busy = self.end.saturating_sub(frame_start) - waited;
        self.busiest.consider(busy, frame);
        let is_full = self.end == self.frame_end && waited < LEAST_SPARE_TIME;
        self.full_frames += u64::from(is_full);
        if self.end == self.frame_end || waited >= LEAST_SPARE_TIME {
            self.missed.end_frame(frame, is_full);
        }
        for routine in &mut self.routines {
            routine.worst.consider(routine.in_this_frame, frame);
            routine.total += mem::take(&mut routine.in_this_frame);
        }
        self.frame_end = self.frame_end.saturating_add(self.frame_length);
    }
}
