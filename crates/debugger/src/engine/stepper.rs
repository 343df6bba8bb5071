//! Stepping by source lines. A step is made of legs, each chosen from the machine's state alone, so
//! that it can be broken off and taken up again.

use std::sync::Arc;

use msx1_machine::{Machine, Outputs, Time};

use super::{Engine, Goal, RunObserver, Stop};
use crate::engine::expression::Expression;
use crate::memory::{Location, MemoryView};
use crate::opcodes::{self, Transfer};
use crate::symbols::source_lines::{SourceLine, SourceLines};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Into,
    Over,
    Out,
    /// Backwards, over calls.
    Back,
}

pub struct Stepper {
    kind: StepKind,
    lines: Arc<SourceLines>,
    /// The line at which it began. With none, it goes by instructions.
    line: Option<SourceLine>,
    /// Calls made since this time are its own.
    start: Time,
    /// Whether an instruction has been run, other than an interrupt's.
    has_moved: bool,
    /// The condition that a trampoline has been passed, while it is on its way through one.
    far_end: Option<Expression>,
}

impl Stepper {
    /// A step from where the machine is. It goes by instructions if the next one has no line.
    pub fn new(kind: StepKind, engine: &Engine, lines: Arc<SourceLines>) -> Result<Self, Stop> {
        let machine = engine.machine();
        let start = match kind {
            StepKind::Out => engine.backtrace().next().ok_or(Stop::Outermost)?.time,
            _ => machine.time(),
        };
        let line = lines.line_of(machine, machine.cpu().pc.into()).cloned();
        Ok(Self { kind, lines, line, start, has_moved: false, far_end: None })
    }

    /// Runs until the step is done, or something stops it. It goes on from there if it is run again.
    pub fn run(&mut self, engine: &mut Engine, observer: &mut dyn RunObserver) -> Stop {
        loop {
            let before = engine.machine().time();
            self.far_end = self.far_end.take().or_else(|| self.end_of_trampoline(engine));
            let goal = match (&self.far_end, self.kind) {
                (Some(condition), _) => Some(Goal::True(condition)),
                (None, StepKind::Back) => self.leg_backwards(engine),
                (None, StepKind::Out) => self.leg_out(engine),
                (None, _) => self.leg_forwards(engine),
            };
            let Some(goal) = goal else { return Stop::Arrived };
            let is_single = matches!(goal, Goal::Steps(_));
            let is_step = is_single || matches!(goal, Goal::Next);
            let stop = match self.kind {
                StepKind::Back => engine.run_backward(goal, observer),
                _ => engine.resume_forward(goal, observer),
            };
            let only_entered_interrupt = is_single
                && engine.backtrace().next().is_some_and(|it| it.is_interrupt && it.time == before);
            self.has_moved |=
                is_step && engine.machine().time() != before && !only_entered_interrupt;
            match stop {
                Stop::Arrived => self.far_end = None,
                other => return other,
            }
        }
    }

    fn line_at(&self, machine: &Machine, address: u16) -> Option<&SourceLine> {
        self.lines.line_of(machine, address.into())
    }

    /// Whether the code that is running has no source, but will return to some that has.
    fn is_between_sources(&self, engine: &Engine) -> bool {
        let machine = engine.machine();
        self.line_at(machine, machine.cpu().pc).is_none()
            && engine
                .located_backtrace()
                .iter()
                .any(|(_, [caller, _])| self.lines.line_of(machine, *caller).is_some())
    }

    /// Where a routine with no source that has just been called leads, if it soon jumps through a
    /// register to code that has source. Calls to other banks and through pointers go that way.
    fn end_of_trampoline(&self, engine: &Engine) -> Option<Expression> {
        const MOST_STEPS: usize = 300;
        let (machine, frame) = (engine.machine(), engine.backtrace().next()?);
        let pc = machine.cpu().pc;
        let has_just_entered =
            !frame.is_interrupt && frame.time >= self.start && frame.target == pc;
        let is_wanted = self.kind == StepKind::Into && self.line.is_some() && has_just_entered;
        let mut copy =
            (is_wanted && self.line_at(machine, pc).is_none()).then(|| machine.clone())?;
        copy.set_outputs(Outputs::NONE);
        for _ in 0..MOST_STEPS {
            let transfer = opcodes::transfer(copy.slots(), copy.cpu().pc);
            copy.cpu_mut().iff1 = false;
            copy.step();
            let pc = copy.cpu().pc;
            if pc == frame.return_address {
                break;
            }
            let location = MemoryView::from(&copy).locate(pc);
            let begins_function =
                self.lines.function_at(location).is_some_and(|it| *it.code.start() == pc);
            let has_jumped = transfer == Some(Transfer::IndirectJump)
                || transfer == Some(Transfer::Return) && begins_function;
            if has_jumped && self.line_at(&copy, pc).is_some() {
                return Some(Expression::arrival_at(location));
            }
        }
        None
    }

    fn leg_out(&self, engine: &Engine) -> Option<Goal<'static>> {
        let is_inside = engine.backtrace().next().is_some_and(|frame| frame.time >= self.start);
        (is_inside || self.line.is_some() && self.is_between_sources(engine))
            .then_some(Goal::Finish)
    }

    fn leg_forwards(&self, engine: &Engine) -> Option<Goal<'static>> {
        let (machine, is_into) = (engine.machine(), self.kind == StepKind::Into);
        let pc = machine.cpu().pc;
        if is_into && self.line.is_none() {
            return (machine.time() == self.start).then_some(Goal::Steps(1));
        }
        let here = self.line_at(machine, pc);
        let mut own_calls = engine.backtrace().take_while(|frame| frame.time >= self.start);
        if own_calls.any(|frame| !is_into || frame.is_interrupt || here.is_none()) {
            return Some(Goal::Finish);
        }
        let location: Location = MemoryView::from(machine).locate(pc);
        let function =
            self.lines.function_at(location).filter(|_| here.is_some() && self.has_moved);
        // The compiler turns a function's last call into a jump.
        let has_jumped_in = function.is_some_and(|it| *it.code.start() == pc)
            && self
                .line
                .as_ref()
                .is_some_and(|line| !function.is_some_and(|it| it.code.contains(&line.address)));
        if has_jumped_in && !is_into && engine.backtrace().next().is_some() {
            return Some(Goal::Finish);
        }
        let has_arrived = match (&self.line, here) {
            (None, _) => true,
            // Before its first statement, a function has not put its parameters in their places.
            _ if function.is_some_and(|it| pc < it.body) => false,
            // A loop may be all on one line.
            (Some(first), Some(here)) => {
                (here.file, here.line) != (first.file, first.line) || pc == first.address
            }
            (Some(_), None) => !self.is_between_sources(engine),
        };
        let enters = is_into
            && !machine.cpu().halted
            && opcodes::transfer(machine.slots(), pc) == Some(Transfer::Call);
        (!self.has_moved || !has_arrived).then_some(if enters {
            Goal::Steps(1)
        } else {
            Goal::Next
        })
    }

    fn leg_backwards(&self, engine: &Engine) -> Option<Goal<'static>> {
        let pc = engine.machine().cpu().pc;
        let is_off_line_start = || match self.line_at(engine.machine(), pc) {
            Some(line) => line.address != pc,
            None => self.is_between_sources(engine),
        };
        (!self.has_moved || self.line.is_some() && is_off_line_start()).then_some(Goal::Next)
    }
}
