//! The input of a whole session: from a file, again after a restart, and as a replay.

use std::collections::BTreeMap;

use msx1_machine::text::{self, plural};
use msx1_machine::{Action, Machine, Outputs, Replay, ReplayError, Time, input_file};

use super::context::Context;
use super::runs::{Target, TimeDirection};
use super::{Console, Result, files, running};
use crate::opcodes::LONGEST_STEP;

pub fn input(cx: &mut Context) -> Result {
    let file = cx.last_path()?;
    let (text, mut machine) = (text::decode(&files::read(cx, &file)?), cx.machine().clone());
    let fault =
        |cx: &Context, cause| cx.invalid(file.1.clone(), format!("{}: {cause}", file.0.display()));
    let events = match Replay::load(&text, &mut machine) {
        Ok(replay) => {
            cx.console.begin_history(machine);
            replay.events().to_vec()
        }
        // A game's author has a new build every minute, so from power-on the keys alone will do.
        Err(error @ (ReplayError::NotAReplay | ReplayError::State(_))) => {
            if error != ReplayError::NotAReplay && !text.lines().any(|it| it.trim() == "# start: 0")
            {
                return Err(fault(cx, error.to_string()));
            }
            let events = input_file::parse(&text, cx.machine().config().standard);
            events.map_err(|error| fault(cx, error.to_string()))?
        }
        Err(error) => return Err(fault(cx, error.to_string())),
    };
    let length = cx.machine().config().standard.frame_length();
    let (past, due) =
        events.split_at(events.partition_point(|it| it.0 / length < cx.machine().frame()));
    due.iter().for_each(|&(time, action)| cx.console.history_mut().plan(time, action));
    let mut report = format!("Scheduled {}", plural(due.len() as u64, "event"));
    report.extend(due.last().map(|last| format!(", up to frame {}", last.0 / length)));
    if !past.is_empty() {
        report += &format!("; left out {} before this frame", past.len());
    }
    cx.say(report + ".");
    Ok(())
}

/// gdb's `run`.
pub fn run(cx: &mut Context) -> Result {
    cx.end()?;
    let planned: Vec<_> = cx.console.engine.history().planned_actions().collect();
    cx.console.begin_history(cx.console.start.clone());
    cx.console.schedule_again(planned.clone(), &planned);
    running::go(cx, TimeDirection::Forwards, Target::Breakpoint)
}

impl Console {
    /// Starts a new history with `machine`.
    pub(super) fn begin_history(&mut self, machine: Machine) {
        self.engine.replace_machine(machine);
        self.start = self.machine().clone();
        (self.last_stop, self.earlier_input) = (self.start.time(), Vec::new());
        (self.keyboard, self.selected_call, self.last_bookmark, self.displayed_at) =
            Default::default();
    }

    /// All that has been done since the [start](Self::start), and all that is to come.
    pub(super) fn all_input(&self) -> Vec<(Time, Action)> {
        self.earlier_input.iter().copied().chain(self.engine.history().actions()).collect()
    }

    /// Schedules what a new history does not have already. The `planned` part stays so.
    pub(super) fn schedule_again(
        &mut self,
        input: Vec<(Time, Action)>,
        planned: &[(Time, Action)],
    ) {
        let by_time = |actions: &mut dyn Iterator<Item = (Time, Action)>| {
            let mut map = BTreeMap::<Time, Vec<Action>>::new();
            actions.for_each(|(time, action)| map.entry(time).or_default().push(action));
            map
        };
        let mut there = by_time(&mut self.engine.history().actions());
        let planned = by_time(&mut planned.iter().copied());
        for (time, action) in input {
            let same = there
                .get_mut(&time)
                .and_then(|all| Some((all.iter().position(|it| *it == action)?, all)));
            match same {
                Some((index, all)) => _ = all.remove(index),
                None if planned.get(&time).is_some_and(|all| all.contains(&action)) => {
                    self.history_mut().plan(time, action);
                }
                None => self.history_mut().schedule(time, action),
            }
        }
    }

    /// The session as a replay, and whether that leads to the machine as it is now. A replay holds no
    /// pokes, and has its keys only at the starts of frames.
    pub fn replay(&self) -> (Replay, bool) {
        let [late, early] = [true, false].map(|is_late| self.replay_with_keys(is_late));
        let is_exact = |replay: &Replay| {
            let (mut copy, now) = (self.start.clone(), self.machine());
            copy.set_outputs(Outputs::NONE);
            copy.cancel_input();
            copy.plan_input(replay.events());
            copy.run_until(now.time());
            copy.cpu() == now.cpu()
                && copy.ram_dump() == now.ram_dump()
                && copy.vdp().vram() == now.vdp().vram()
        };
        match is_exact(&late) {
            false if early != late && is_exact(&early) => (early, true),
            verdict => (late, verdict),
        }
    }

    /// What was done in the middle of a frame moves to the start of the next, or else of that one.
    fn replay_with_keys(&self, is_late: bool) -> Replay {
        let (now, length) = (self.machine().time(), self.start.config().standard.frame_length());
        // A run to the start of a frame ends up to one step into it.
        let frame_after = |time: Time| time.saturating_sub(LONGEST_STEP).div_ceil(length);
        let frame_of = |time| if is_late { frame_after(time) } else { time / length };
        let mut input = self.all_input();
        input.retain(|it| it.0 <= now);
        let mut replay = Replay::starting_at(&self.start);
        for actions in input.chunk_by(|one, next| frame_of(one.0) == frame_of(next.0)) {
            replay.record(frame_of(actions[0].0), &Vec::from_iter(actions.iter().map(|it| it.1)));
        }
        replay.end_at(frame_after(now));
        replay
    }
}
