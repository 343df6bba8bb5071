//! The input of a whole session: from a file, again after a restart, and as a replay.

use std::collections::BTreeMap;

use msx1_machine::text::{self, plural};
use msx1_machine::{Action, Machine, Outputs, Replay, ReplayError, Time, input_file};

use super::{files, running};
use crate::console::context::Context;
use crate::console::run_loop::{Target, TimeDirection};
use crate::console::{Console, Result};
use crate::opcodes::LONGEST_STEP;

/// One action of a session.
#[derive(Clone, Copy)]
pub struct Input {
    pub time: Time,
    pub action: Action,
    /// It came from a file or an option, so it stays due when the past is changed.
    pub is_planned: bool,
}

/// What `run`, `reload` and a replay begin from. It is earlier than the engine's history once a
/// change to the ROM has cut that short.
pub struct Start {
    /// The machine at power-on or at the state that was loaded, with the ROM as it is now.
    pub machine: Machine,
    /// What was done from there until the engine's history begins.
    pub input: Vec<Input>,
}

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
        // A replay from power-on that another build made is taken as a plain input file.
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
    let input = cx.console.all_input();
    cx.console.begin_history(cx.console.start.machine.clone());
    cx.console.schedule_again(input.into_iter().filter(|it| it.is_planned));
    running::go(cx, TimeDirection::Forwards, Target::Breakpoint)
}

impl Console {
    /// Starts a new history with `machine`.
    pub(in crate::console) fn begin_history(&mut self, machine: Machine) {
        self.engine.replace_machine(machine);
        self.start = Start { machine: self.machine().clone(), input: Vec::new() };
        self.last_stop = self.machine().time();
        (self.keyboard, self.selection.call, self.last_bookmark, self.displays.shown_at) =
            Default::default();
    }

    /// All that has been done since the [start](Self::start), and all that is to come.
    pub(in crate::console) fn all_input(&self) -> Vec<Input> {
        let history = self.engine.history();
        // The planned actions are some of all, in the same order.
        let mut planned = history.planned_actions().peekable();
        let recent = history.actions().map(|(time, action)| Input {
            time,
            action,
            is_planned: planned.next_if_eq(&(time, action)).is_some(),
        });
        self.start.input.iter().copied().chain(recent).collect()
    }

    /// Schedules what a new history does not have already.
    pub(in crate::console) fn schedule_again(&mut self, input: impl IntoIterator<Item = Input>) {
        let history = self.engine.history_mut();
        let mut present = BTreeMap::<Time, Vec<Action>>::new();
        history.actions().for_each(|(time, action)| present.entry(time).or_default().push(action));
        for Input { time, action, is_planned } in input {
            if let Some(actions) = present.get_mut(&time)
                && let Some(index) = actions.iter().position(|it| *it == action)
            {
                actions.remove(index);
            } else if is_planned {
                history.plan(time, action);
            } else {
                history.schedule(time, action);
            }
        }
    }

    /// The session as a replay, and whether that leads to the machine as it is now. A replay holds no
    /// pokes, and has its keys only at the starts of frames.
    pub fn replay(&self) -> (Replay, bool) {
        let [late, early] = [true, false].map(|is_late| self.replay_with_keys(is_late));
        let is_exact = |replay: &Replay| {
            let (mut copy, now) = (self.start.machine.clone(), self.machine());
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

    /// A replay in which what was done in the middle of a frame moves to the start of the next if
    /// `is_late`, and otherwise to the start of that one.
    fn replay_with_keys(&self, is_late: bool) -> Replay {
        let (now, length) =
            (self.machine().time(), self.machine().config().standard.frame_length());
        // A run to the start of a frame ends up to one step into it.
        let frame_after = |time: Time| time.saturating_sub(LONGEST_STEP).div_ceil(length);
        let frame_of = |time| if is_late { frame_after(time) } else { time / length };
        let mut input = self.all_input();
        input.retain(|it| it.time <= now);
        let mut replay = Replay::starting_at(&self.start.machine);
        for group in input.chunk_by(|one, next| frame_of(one.time) == frame_of(next.time)) {
            let actions = Vec::from_iter(group.iter().map(|it| it.action));
            replay.record(frame_of(group[0].time), &actions);
        }
        replay.end_at(frame_after(now));
        replay
    }
}
