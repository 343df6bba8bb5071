//! Running forwards. Each routine returns `Err` with whatever stopped it short of its goal.

use msx1_machine::z80::Step;
use msx1_machine::{Direction, Space, Time, ports};

use super::{Engine, Frame, Goal, RunObserver, Stop};
use crate::engine::expression::Expression;
use crate::memory::{BankSwitch, SECONDARY_SLOT_REGISTER};
use crate::opcodes::repeats;

/// The ports through which slots are switched.
const SLOT_PORTS: [u16; 2] = [ports::PPI_A as u16, ports::PPI_CONTROL as u16];

/// What a routine cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// From its first instruction to the end of its return, without interrupts.
    pub own: Time,
    pub in_interrupts: Time,
}

impl Engine {
    pub fn run_forward(&mut self, goal: Goal, observer: &mut dyn RunObserver) -> Stop {
        self.pass_breakpoint_here();
        self.resume_forward(goal, observer)
    }

    /// Goes on with the last run, so a breakpoint at which that arrived still stops the machine.
    pub fn resume_forward(&mut self, goal: Goal, observer: &mut dyn RunObserver) -> Stop {
        let passed = self.watcher.passed;
        self.arm();
        self.watcher.passed = passed;
        let outcome = match goal {
            Goal::Breakpoint => self.run_to(Time::MAX, observer),
            Goal::Steps(count) => (0..count).try_for_each(|_| self.step(observer)),
            Goal::Next => self.next(observer),
            Goal::Finish => {
                let frame = self.backtrace().next();
                frame.ok_or(Stop::Outermost).and_then(|frame| self.finish(frame, observer))
            }
            Goal::Frames(count) => {
                self.run_to(self.frame_start(count.try_into().unwrap_or(i64::MAX)), observer)
            }
            Goal::True(expression) => self.run_until_true(expression, observer),
        };
        self.report_printed_text(observer, true);
        outcome.err().unwrap_or(Stop::Arrived)
    }

    /// Calls the routine at `target` as if from PC, and runs until it returns there.
    pub fn call(
        &mut self,
        target: u16,
        bank_switch: Option<BankSwitch>,
        observer: &mut dyn RunObserver,
    ) -> Result<Cost, Stop> {
        let frame = self.inject_call(target, bank_switch);
        let outcome = self.run_routine(frame, observer);
        self.report_printed_text(observer, true);
        outcome
    }

    fn report_printed_text(&mut self, observer: &mut dyn RunObserver, has_stopped: bool) {
        let lines = self.debug_port.take_lines(has_stopped);
        if !lines.is_empty() {
            observer.printed(&lines);
        }
    }

    fn run_routine(&mut self, frame: Frame, observer: &mut dyn RunObserver) -> Result<Cost, Stop> {
        self.arm();
        self.watcher.watches_interrupts = true;
        let mut in_interrupts = 0;
        while !self.has_left(frame) {
            self.advance_and_report(Time::MAX, observer)?;
            if let Some(interrupt) = self.frame_just_entered().filter(|frame| frame.is_interrupt) {
                self.finish(interrupt, observer)?;
                in_interrupts += self.machine().time() - interrupt.time;
            }
        }
        Ok(Cost { own: self.machine().time() - frame.time - in_interrupts, in_interrupts })
    }

    /// Keeps a breakpoint on the next instruction from stopping the run before it has begun.
    pub fn pass_breakpoint_here(&mut self) {
        self.watcher.passed = Some(self.machine().time());
    }

    /// Advances once, and then traces the step, counts the hits and reports the end of a frame.
    fn advance_and_report(
        &mut self,
        mut deadline: Time,
        observer: &mut dyn RunObserver,
    ) -> Result<(), Stop> {
        let (start, frame_end) = (self.machine().time(), self.frame_start(1));
        let before = self.tracer.is_some().then(|| self.history.machine().cpu().clone());
        if before.is_some() {
            deadline = start + 1;
        }
        let mut hits = self.advance_to_points(deadline)?;
        if let Some((tracer, before)) =
            self.tracer.as_mut().zip(before).filter(|_| self.history.machine().time() > start)
        {
            tracer(self.watcher.last_step.step, &before, self.history.machine());
        }
        if let Some(pc) = self.watcher.message {
            self.report_printed_text(observer, true);
            let mut messages = std::mem::take(&mut self.messages);
            observer.printed(&messages.text(pc, &mut self.scope(None)));
            self.messages = messages;
        }
        self.restore_bank_after_return();
        hits.retain(|hit| self.count(hit));
        let frame_ended = self.machine().time() >= frame_end;
        if frame_ended {
            self.report_printed_text(observer, false);
            observer.frame_ended(&mut self.history);
        }
        if !hits.is_empty() {
            return Err(self.stop_at(hits));
        }
        if frame_ended && observer.interrupted() { Err(Stop::Interrupted) } else { Ok(()) }
    }

    fn run_to(&mut self, deadline: Time, observer: &mut dyn RunObserver) -> Result<(), Stop> {
        while self.machine().time() < deadline {
            self.advance_and_report(deadline, observer)?;
        }
        Ok(())
    }

    fn step(&mut self, observer: &mut dyn RunObserver) -> Result<(), Stop> {
        self.run_to(self.machine().time() + 1, observer)
    }

    fn frame_just_entered(&self) -> Option<Frame> {
        self.watcher
            .stack
            .innermost()
            .copied()
            .filter(|frame| frame.time == self.watcher.last_step.time)
    }

    fn next(&mut self, observer: &mut dyn RunObserver) -> Result<(), Stop> {
        let start = self.machine().cpu().pc;
        loop {
            let was_halted = self.machine().cpu().halted;
            if was_halted {
                self.wake(observer)?;
            } else {
                self.step(observer)?;
            }
            let was_interrupt = matches!(self.watcher.last_step.step, Step::Interrupt | Step::Nmi);
            if let Some(frame) = self.frame_just_entered() {
                self.finish(frame, observer)?;
            }
            let (cpu, slots) = (self.machine().cpu(), self.machine().slots());
            let still_to_do =
                cpu.pc == start && !was_halted && (was_interrupt || repeats(slots, start));
            if !still_to_do && !cpu.halted {
                return Ok(());
            }
        }
    }

    /// Runs a halted CPU into the handler that wakes it.
    fn wake(&mut self, observer: &mut dyn RunObserver) -> Result<(), Stop> {
        self.watcher.watches_waking = true;
        while self.machine().cpu().halted {
            self.advance_and_report(Time::MAX, observer)?;
        }
        self.watcher.watches_waking = false;
        Ok(())
    }

    fn finish(&mut self, frame: Frame, observer: &mut dyn RunObserver) -> Result<(), Stop> {
        while !self.has_left(frame) {
            self.advance_and_report(Time::MAX, observer)?;
        }
        Ok(())
    }

    /// Whether `frame` is over. It also has the watcher stop when it is, which may be by a return or
    /// by popping the return address and jumping there.
    fn has_left(&mut self, frame: Frame) -> bool {
        self.watcher.watched_frame = Some(frame.time);
        self.watcher.mark_instruction(frame.return_address);
        let cpu = self.machine().cpu();
        !self.watcher.stack.contains(&frame)
            || cpu.pc == frame.return_address && frame.is_below(cpu.sp)
    }

    fn run_until_true(
        &mut self,
        expression: &Expression,
        observer: &mut dyn RunObserver,
    ) -> Result<(), Stop> {
        while let (false, deadline) = self.test_and_watch(expression)? {
            self.advance_and_report(deadline, observer)?;
        }
        Ok(())
    }

    /// Whether `expression` holds, and how far it is safe to run before asking again. Until then,
    /// the watcher stops for every write that could change the answer.
    pub(super) fn test_and_watch(&mut self, expression: &Expression) -> Result<(bool, Time), Stop> {
        let mut scope = self.scope(None);
        let is_true = expression.holds(&mut scope).map_err(|error| Stop::Failed(None, error))?;
        let inputs = scope.inputs;
        let mut watch = |space, addresses: &[u16]| {
            addresses
                .iter()
                .for_each(|&address| self.watcher.mark(space, Direction::Write, address));
        };
        watch(Space::Memory, &inputs.memory);
        watch(Space::Memory, &[SECONDARY_SLOT_REGISTER]);
        watch(Space::Port, &SLOT_PORTS);
        watch(Space::Vram, &inputs.vram);
        watch(Space::VdpRegister, &[0, 1, 2, 3, 4, 5, 6, 7]);
        inputs.arrivals.iter().for_each(|&address| self.watcher.mark_arrival(address));
        let next_action = self.history.next_action_time().unwrap_or(Time::MAX);
        Ok((is_true, if inputs.volatile { self.machine().time() + 1 } else { next_action }))
    }
}
