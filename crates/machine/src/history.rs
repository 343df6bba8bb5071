//! Time travel: snapshots, and the timed actions that lead from each to the next.

mod checkpoints;

use std::collections::BTreeMap;

use crate::{Action, Machine, Outputs, Probe, SparseProbe, Time};
use checkpoints::Checkpoints;

/// Frames between two checkpoints, where they are densest.
const FRAMES_APART: u64 = 15;

#[derive(Clone, Copy)]
struct Entry {
    action: Action,
    /// It came from a script, and stays due if the past is changed.
    is_planned: bool,
}

/// An action's time, and its place among those of the same time.
type Order = (Time, u64);

/// The first place in the log that is later than `time`.
fn after(time: Time) -> Order {
    (time.saturating_add(1), 0)
}

fn planned_log(machine: &Machine) -> BTreeMap<Order, Entry> {
    let entry = |(number, &(time, action))| ((time, number), Entry { action, is_planned: true });
    (0..).zip(&machine.board.controls.scheduled).map(entry).collect()
}

/// A machine that can go back to any earlier instruction, as far as its first.
///
/// Going back restores a checkpoint and runs forwards from it. Checkpoints are thinned with their
/// distance from the present, so memory is bounded and the recent past is the quickest to reach.
/// After going back, running forwards repeats what was done, until a new action changes the past.
pub struct History {
    machine: Machine,
    /// Each holds the effects of all actions up to and including its time.
    checkpoints: Checkpoints,
    log: BTreeMap<Order, Entry>,
    /// No action that is not planned lies later than this.
    unplanned_until: Time,
    changed_at: Option<Time>,
}

impl History {
    /// Begins at the machine's present. The actions that it has scheduled count as planned.
    pub fn new(machine: Machine) -> Self {
        let (checkpoints, log) = (Checkpoints::new(machine.snapshot()), planned_log(&machine));
        Self { machine, checkpoints, log, unplanned_until: 0, changed_at: None }
    }

    /// Begins again with another machine, which takes over the [outputs](Machine::outputs) and the
    /// [planned input](Machine::plan_input), and counts the change as a [jump](Machine::jumps).
    pub fn replace_machine(&mut self, machine: Machine) {
        self.machine.replace_with(machine);
        (self.checkpoints, self.log) =
            (Checkpoints::new(self.machine.snapshot()), planned_log(&self.machine));
        (self.unplanned_until, self.changed_at) = (0, None);
    }

    /// The machine as it is now.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The machine, to take its samples and set its outputs. What else is done to it is not
    /// recorded.
    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    /// The former name of [`machine_mut`](Self::machine_mut).
    pub fn outputs(&mut self) -> &mut Machine {
        self.machine_mut()
    }

    /// Does `work` with every output of the machine off, and then switches them on again.
    pub fn silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outputs = self.machine.outputs();
        self.machine.set_outputs(Outputs::NONE);
        let result = work(self);
        self.machine.set_outputs(outputs);
        result
    }

    /// The earliest time that it can go back to.
    pub fn start(&self) -> Time {
        self.checkpoint_for(0)
    }

    /// The time of the last checkpoint at or before `time`: one that is quick to go to.
    pub fn checkpoint_for(&self, time: Time) -> Time {
        self.checkpoints.at_or_before(time).time()
    }

    /// The actions so far and to come, in order of time.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = (Time, Action)> {
        self.log.iter().map(|(&(time, _), entry)| (time, entry.action))
    }

    /// Those of them that are [planned](Self::plan).
    pub fn planned_actions(&self) -> impl Iterator<Item = (Time, Action)> {
        let planned = self.log.iter().filter(|(_, entry)| entry.is_planned);
        planned.map(|(&(time, _), entry)| (time, entry.action))
    }

    /// The actions of one instant, in the order in which they act.
    pub fn actions_at(&self, time: Time) -> impl Iterator<Item = Action> {
        self.log.range((time, 0)..after(time)).map(|(_, entry)| entry.action)
    }

    /// When the next of them is due.
    pub fn next_action_time(&self) -> Option<Time> {
        self.machine.board.controls.next_action_time()
    }

    /// The earliest time at which an action was applied since this was last called. Whatever the
    /// caller has learnt about later times may no longer be true.
    #[doc(hidden)]
    pub fn take_change(&mut self) -> Option<Time> {
        self.changed_at.take()
    }

    /// Does `action` now. If this is the past, what was done later is forgotten.
    pub fn apply(&mut self, action: Action) {
        let now = self.machine.time();
        self.forget_future();
        self.schedule(now, action);
    }

    /// Does `action` at `at`, or now if that is past. The other actions to come stay due.
    pub fn schedule(&mut self, at: Time, action: Action) {
        self.add(at, Entry { action, is_planned: false });
    }

    /// As [`schedule`](Self::schedule), for an action that stays due when the past is changed.
    pub fn plan(&mut self, at: Time, action: Action) {
        self.add(at, Entry { action, is_planned: true });
    }

    fn add(&mut self, at: Time, entry: Entry) {
        let now = self.machine.time();
        let time = at.max(now);
        let last = self.log.range((time, 0)..=(time, u64::MAX)).next_back();
        let number = last.map_or(0, |(&(_, number), _)| number + 1);
        self.log.insert((time, number), entry);
        if !entry.is_planned {
            self.unplanned_until = self.unplanned_until.max(time);
        }
        self.machine.schedule(time, entry.action);
        self.forget_checkpoints_ahead();
        if self.checkpoint_for(now) == time {
            self.checkpoints.put(self.machine.snapshot());
        }
    }

    /// Forgets what was done later than now. Planned actions stay due.
    pub fn forget_future(&mut self) {
        let now = self.machine.time();
        if self.unplanned_until > now {
            self.unplanned_until = now;
            self.log.extract_if(after(now).., |_, entry| !entry.is_planned).for_each(drop);
            self.plan_ahead();
        }
        self.forget_checkpoints_ahead();
    }

    fn forget_checkpoints_ahead(&mut self) {
        let now = self.machine.time();
        self.checkpoints.forget_after(now);
        self.changed_at = Some(self.changed_at.map_or(now, |earlier| earlier.min(now)));
    }

    /// Forgets all that is not needed for going back as far as `time`.
    pub fn forget_before(&mut self, time: Time) {
        self.checkpoints.forget_before(time.min(self.machine.time()));
        self.log.extract_if(..after(self.start()), |_, _| true).for_each(drop);
    }

    fn plan_ahead(&mut self) {
        Self::make_due(&mut self.machine, &self.log);
    }

    fn make_due(machine: &mut Machine, log: &BTreeMap<Order, Entry>) {
        let future = log.range(after(machine.time())..);
        machine.board.controls.scheduled =
            future.map(|(&(time, _), it)| (time, it.action)).collect();
    }

    /// A copy of the machine at the first instruction boundary at or after `time`, with no picture
    /// or sound, and with the later actions due.
    pub fn copy_at(&self, time: Time) -> Machine {
        let mut copy = self.machine.clone();
        copy.set_outputs(Outputs::NONE);
        copy.restore(self.checkpoints.at_or_before(time)).expect("it is of this machine");
        Self::make_due(&mut copy, &self.log);
        copy.run_until(time);
        copy
    }

    /// Runs to the first instruction boundary at or after `deadline`, taking checkpoints.
    pub fn run_until(&mut self, deadline: Time) {
        self.run_and_checkpoint(deadline, Machine::run_until);
    }

    /// Runs towards `deadline` until `probe` stops it, taking checkpoints.
    pub fn run_probed(&mut self, deadline: Time, probe: &mut impl Probe) {
        self.run_and_checkpoint(deadline, |machine, end| machine.run_probed(end, probe));
    }

    /// Does what [`run_probed`](Self::run_probed) does at nearly full speed.
    pub fn run_sparsely_probed(&mut self, deadline: Time, probe: &mut impl SparseProbe) {
        self.run_and_checkpoint(deadline, |machine, end| machine.run_sparsely_probed(end, probe));
    }

    fn run_and_checkpoint(&mut self, deadline: Time, mut run: impl FnMut(&mut Machine, Time)) {
        let interval = FRAMES_APART * self.machine.config.standard.frame_length();
        while self.machine.time() < deadline {
            let checkpoint_due = (self.machine.time() / interval + 1) * interval;
            let end = checkpoint_due.min(deadline);
            run(&mut self.machine, end);
            if self.machine.time() >= checkpoint_due {
                self.add_checkpoint();
            } else if self.machine.time() < end {
                break;
            }
        }
    }

    fn add_checkpoint(&mut self) {
        let now = self.machine.time();
        if self.checkpoint_for(now) != now {
            self.checkpoints.put(self.machine.snapshot());
        }
        self.checkpoints.thin_around(now);
    }

    /// Goes to the last checkpoint at or before `time`, at once.
    pub fn return_to_checkpoint(&mut self, time: Time) {
        let checkpoint = self.checkpoints.at_or_before(time);
        self.machine.restore(checkpoint).expect("it was taken from this machine");
        self.plan_ahead();
    }

    /// Goes to the first instruction boundary at or after `time`, in silence. If the machine is
    /// drawing, the picture is the one that it had then.
    pub fn seek(&mut self, time: Time) {
        let drawing = self.machine.is_drawing();
        let frame = self.machine.config.standard.frame_length();
        let unseen_until = time.saturating_sub(if drawing { 2 * frame } else { 0 });
        self.silently(|history| {
            history.return_to_checkpoint(unseen_until);
            history.run_until(unseen_until);
            history.machine.set_drawing(drawing);
            history.run_until(time);
        });
    }
}
