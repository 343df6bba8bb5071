//! A run to its target, past attached commands and within its limit, and the report of its end.

use std::sync::Arc;

use msx1_machine::History;
use msx1_machine::text::plural;

use super::commands::trace::{self, Trace};
use super::commands::{attached, reload};
use super::context::{Context, Spanned, expression_error};
use super::{Error, ErrorKind, Result, stops};
use crate::Host;
use crate::engine::expression::{self, Expression};
use crate::engine::{Engine, Goal, Hit, RunObserver, StepKind, Stepper, Stop};
use crate::symbols::source_lines::SourceLines;

/// Ten minutes at 60 Hz.
const SCRIPT_LIMIT: u64 = 36_000;

/// A run whose length is given as no more than this cannot hang, and passes under any limit.
const SHORT_RUN: i64 = 60;

/// Attached commands can go round without time passing, so their turns count as well.
const CONTINUES_PER_FRAME: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum TimeDirection {
    Forwards,
    Backwards,
}

pub enum Target {
    Breakpoint,
    Steps(u64),
    Next,
    Finish,
    SourceLines(StepKind, u64),
    BasicLines(u64),
    /// The start of the frame with this number, which may be before power-on.
    Frame {
        number: i64,
        is_reported: bool,
    },
    True(Spanned<Expression>),
}

/// How long any one command may run.
#[derive(Clone, Copy, Default)]
pub struct Limit {
    /// What the `limit` command has set.
    pub frames: Option<u64>,
    /// Nobody is at the prompt to break in, so its lines have the limit of a script.
    pub is_unattended: bool,
}

/// What one command has run so far, and how much it may.
pub struct Budget {
    /// The frames after which a run that has not stopped is taken for a hang.
    limit: Option<u64>,
    /// The frames that this command may run.
    most_frames: u64,
    frames: u64,
    continues: u64,
    /// The frames were asked for by number, so only the user's own `limit` cuts them short.
    is_counted: bool,
    /// Whether a new build breaks in.
    follows_builds: bool,
}

impl Budget {
    pub fn new(cx: &Context, is_counted: bool) -> Self {
        let Limit { frames: given, is_unattended } = cx.console.limit;
        let is_limited = cx.console.script_depth > 0 || is_unattended;
        let limit = given.or(is_limited.then_some(SCRIPT_LIMIT));
        let most = if is_counted { given } else { limit };
        Self {
            limit,
            most_frames: most.unwrap_or(u64::MAX),
            frames: 0,
            continues: 0,
            is_counted,
            follows_builds: false,
        }
    }

    /// Whether waiting so many frames for something is a hang.
    pub fn is_hang(&self, frames: u64) -> bool {
        self.limit.is_some_and(|limit| frames > limit)
    }

    fn is_spent(&self) -> bool {
        self.frames > self.most_frames || self.is_hang(self.continues / CONTINUES_PER_FRAME)
    }
}

struct Observer<'a> {
    host: &'a mut dyn Host,
    budget: &'a mut Budget,
    trace: Option<&'a Trace>,
}

impl RunObserver for Observer<'_> {
    fn frame_ended(&mut self, history: &mut History) {
        self.budget.frames += 1;
        self.host.frame_ended(history);
    }

    fn interrupted(&mut self) -> bool {
        self.budget.is_spent()
            || self.trace.is_some_and(Trace::has_failed)
            || self.host.interrupted()
            || self.budget.follows_builds && self.host.wants_reload()
    }

    fn printed(&mut self, lines: &str) {
        self.host.print(lines);
    }
}

/// Lets `run` drive the engine, with the host watching and `budget` counting.
pub fn observed<T>(
    cx: &mut Context,
    budget: &mut Budget,
    run: impl FnOnce(&mut Engine, &mut dyn RunObserver) -> T,
) -> Result<T> {
    let mut observer = Observer { host: cx.host, budget, trace: cx.console.trace.as_ref() };
    let start = cx.console.machine().time();
    let outcome = run(&mut cx.console.engine, &mut observer);
    if cx.machine().time() != start {
        (cx.console.selection.call, cx.console.last_bookmark) = (None, None);
    }
    cx.console.note_coverage(start);
    cx.console.note_warnings();
    trace::flush(cx)?;
    Ok(outcome)
}

/// Runs to `target`, past any points whose commands say `continue`. Returns whether it got there.
pub fn run_to_target(cx: &mut Context, direction: TimeDirection, target: &Target) -> Result<bool> {
    let mut budget = Budget::new(cx, matches!(target, Target::Frame { .. }));
    if let Target::Frame { number, .. } = *target
        && number <= cx.machine().frame() as i64 + SHORT_RUN
    {
        budget.most_frames = u64::MAX;
    }
    budget.follows_builds =
        direction == TimeDirection::Forwards && matches!(target, Target::Breakpoint);
    run_within(cx, direction, target, &mut budget)
}

/// Runs to `target` as one part of a command, whose parts share `budget`.
pub fn run_within(
    cx: &mut Context,
    direction: TimeDirection,
    mut target: &Target,
    budget: &mut Budget,
) -> Result<bool> {
    loop {
        let (start, lines) = (cx.machine().time(), cx.console.program.lines.clone());
        cx.console.last_stop = start;
        let stop = observed(cx, budget, |engine, observer| {
            run(engine, direction, target, &lines, observer)
        })?;
        if matches!(stop, Stop::Interrupted) && budget.follows_builds && cx.host.wants_reload() {
            // A build that cannot be used leaves the old one running.
            reload::reload(cx).unwrap_or_else(|error| cx.say(error));
            continue;
        }
        let Stop::Hit(hits) = stop else { return conclude(cx, stop, target, budget) };

        report_hits(cx, &hits);
        let frame_of_hit = cx.machine().frame();
        if !attached::run(cx, &hits)? {
            return Ok(!report_shortfall(cx, direction, target));
        }
        budget.frames += cx.machine().frame().saturating_sub(frame_of_hit);
        let now = cx.machine().time();
        let has_progressed =
            if direction == TimeDirection::Forwards { now > start } else { now < start };
        budget.continues += u64::from(!(budget.is_counted && has_progressed));
        if budget.is_spent() || cx.host.interrupted() {
            return conclude(cx, Stop::Interrupted, target, budget);
        }
        if !matches!(target, Target::Frame { .. } | Target::True(_)) {
            target = &Target::Breakpoint;
        }
    }
}

fn run(
    engine: &mut Engine,
    direction: TimeDirection,
    target: &Target,
    lines: &Arc<SourceLines>,
    observer: &mut dyn RunObserver,
) -> Stop {
    let go = |engine: &mut Engine, goal: Goal, observer: &mut dyn RunObserver| match direction {
        TimeDirection::Forwards => engine.run_forward(goal, observer),
        TimeDirection::Backwards => engine.run_backward(goal, observer),
    };
    let frame = engine.machine().frame() as i64;
    let goal = match *target {
        Target::Breakpoint => Goal::Breakpoint,
        Target::Steps(count) => Goal::Steps(count),
        Target::Next => Goal::Next,
        Target::Finish => Goal::Finish,
        Target::Frame { number: target, .. } => Goal::Frames(match direction {
            TimeDirection::Forwards => target.saturating_sub(frame).max(0) as u64,
            TimeDirection::Backwards => frame.saturating_sub(target).max(0) as u64,
        }),
        Target::True((ref expression, _)) => Goal::True(expression),
        Target::SourceLines(kind, count) => {
            return repeat(count, || {
                engine.pass_breakpoint_here();
                let stepper = Stepper::new(kind, engine, lines.clone());
                stepper.map_or_else(|stop| stop, |mut it| it.run(engine, observer))
            });
        }
        Target::BasicLines(count) => {
            let at_line = Expression::at_basic_line(None);
            return repeat(count, || match go(engine, Goal::Steps(1), observer) {
                Stop::Arrived => go(engine, Goal::True(&at_line), observer),
                other => other,
            });
        }
    };
    go(engine, goal, observer)
}

/// Runs so many times, or until a run does not arrive.
fn repeat(count: u64, mut run: impl FnMut() -> Stop) -> Stop {
    (0..count).map(|_| run()).find(|stop| !matches!(stop, Stop::Arrived)).unwrap_or(Stop::Arrived)
}

pub fn report_hits(cx: &mut Context, hits: &[Hit]) {
    let reported = hits.iter().filter(|hit| !cx.console.attachments.is_silent(hit));
    let lines: Vec<_> = reported.map(|hit| stops::hit(cx, hit)).collect();
    if !lines.is_empty() {
        cx.say(format!("{}\n{}", lines.join("\n"), stops::clock_and_location(cx)));
    }
}

/// Says so, and returns true, if a point has ended a run short of a frame or a condition.
fn report_shortfall(cx: &mut Context, direction: TimeDirection, target: &Target) -> bool {
    let frame = cx.machine().frame() as i64;
    let missed = match target {
        Target::Frame { number: target, .. }
            if direction == TimeDirection::Backwards || frame < *target =>
        {
            format!("reaching frame {}", target.max(&0))
        }
        Target::True(condition) if cx.evaluate(condition).is_ok_and(|value| value == 0) => {
            format!("{} was true", condition.0)
        }
        _ => return false,
    };
    cx.say(format!("Cut short before {missed}."));
    true
}

/// Reports a stop that no point made. Returns whether it is an arrival.
pub fn conclude(cx: &mut Context, stop: Stop, target: &Target, budget: &Budget) -> Result<bool> {
    let (position, in_script) = (stops::clock_and_location(cx), cx.console.script_depth > 0);
    let failure = |kind, message: &str| cx.error(kind, format!("{message}\n{position}"));
    match (&stop, target) {
        (Stop::Arrived, Target::Frame { is_reported: false, .. }) => {}
        (
            Stop::Arrived,
            Target::Steps(_) | Target::Next | Target::SourceLines(..) | Target::BasicLines(_),
        ) => cx.say(stops::location(cx)),
        (Stop::Arrived | Stop::Hit(_), _) => cx.say(position),
        (Stop::Interrupted, _) if budget.is_spent() => {
            let limit = plural(budget.limit.unwrap_or(0), "frame");
            let mut message = format!("no stop within the limit of {limit}, which limit N changes");
            if budget.continues > 0 {
                message += &format!(
                    "\nan attached continue counts as at least 1/{CONTINUES_PER_FRAME} frame"
                );
            }
            return Err(failure(ErrorKind::Failed, &message));
        }
        (Stop::Interrupted, _) if in_script || cx.console.attachments.is_running => {
            return Err(failure(ErrorKind::Interrupted, "interrupted"));
        }
        (Stop::Interrupted, _) => cx.say(format!("Interrupted.\n{position}")),
        (Stop::StartOfHistory, Target::True(_)) if in_script => {
            return Err(failure(ErrorKind::Failed, "this has not been true since history began"));
        }
        (Stop::StartOfHistory, _) => cx.say(format!("History begins here.\n{position}")),
        (Stop::Outermost, _) => {
            return Err(failure(ErrorKind::Failed, "no call or interrupt is under way"));
        }
        (Stop::Failed(point, error), _) => {
            return Err(locate_failure(cx, *point, error, target));
        }
    }
    Ok(matches!(stop, Stop::Arrived))
}

/// Finds the line that gave an expression which has failed during a run.
fn locate_failure(
    cx: &Context,
    point: Option<u32>,
    error: &expression::Error,
    target: &Target,
) -> Error {
    let of_point =
        point.map(|number| cx.console.attachments.by_point.get(&number)?.condition.as_ref());
    let placed = match (of_point, target) {
        (Some(Some((line, start))), _) => expression_error(line, *start, error),
        (None, Target::True((_, span))) => expression_error(cx.line, span.start, error),
        _ => cx.error(ErrorKind::Invalid, error),
    };
    placed.note(stops::clock(cx))
}
