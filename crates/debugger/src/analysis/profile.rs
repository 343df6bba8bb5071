//! Where the T-states go: by routine, by call path and by frame. A game has from one interrupt to
//! the next for its work, so here that is a frame.
//!
//! ```
//! use msx1_debugger::{Symbols, profile::Profiler};
//! use msx1_machine::{Config, Machine, Probes, Standard};
//!
//! let mut machine = Machine::new(Config::new(Standard::Ntsc))?;
//! let mut profiler = Profiler::new(&machine, 0);
//! machine.run_probed(100_000, &mut Probes(vec![&mut profiler]));
//! let profile = profiler.finish(&machine);
//! println!("{}", profile.table(&Symbols::builtin()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod missed;
mod report;
#[cfg(test)]
mod tests;
mod totals;
mod waiting;

use std::borrow::Borrow;
use std::{iter, mem};

use msx1_machine::slots::Slots;
use msx1_machine::vdp::Picture;
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Probe, Space, Standard, Time};

use crate::basic;
use crate::engine::{CallStack, Frame};
use crate::memory::{BLOCK, Place};
use crate::symbols::HOOKS;
use totals::Account;
pub use totals::Profile;
use waiting::Round;

/// A probe that charges every T-state to the routine that spent it.
pub struct Profiler {
    profile: Profile,
    program: Context,
    interrupts: CallStack<Context>,
    /// The step that is under way, with its address and its start.
    step: (Step, u16, Time),
    /// What that step has done to the calls under way.
    transfer: Option<Transfer>,
    /// A quick test for the starts of routines, in whichever slot and bank.
    was_called: Box<[bool; 0x10000]>,
    /// The line of BASIC that is running, and since when.
    basic_line: Option<(u16, Time)>,
    may_have_changed_line: bool,
}

enum Transfer {
    Call(Frame),
    Return { sp: u16 },
}

/// A routine that is under way.
#[derive(Clone, Copy)]
struct Call {
    frame: Frame,
    account: Account,
    /// Its context's clock when it began.
    began: Time,
    /// It was jumped to, and shares the return address of the routine that jumped.
    is_tail: bool,
}

/// The main program, or an interrupt. Each has its own calls and its own clock, which stands still
/// while it is interrupted.
struct Context {
    entry: Call,
    calls: CallStack<Call>,
    clock: Time,
    /// How much of the clock the routines have been charged with.
    charged_until: Time,
    /// The last instruction, unless it called or returned.
    previous: Option<Origin>,
    round: Round,
}

/// An instruction, as far as it tells whether the next is in another routine.
#[derive(Clone, Copy)]
struct Origin {
    pc: u16,
    jumps_indirectly: bool,
}

impl Borrow<Frame> for Call {
    fn borrow(&self) -> &Frame {
        &self.frame
    }
}

impl Borrow<Frame> for Context {
    fn borrow(&self) -> &Frame {
        &self.entry.frame
    }
}

impl Context {
    fn new(frame: Frame, account: Account) -> Self {
        Self {
            entry: Call { frame, account, began: 0, is_tail: false },
            calls: CallStack::default(),
            clock: 0,
            charged_until: 0,
            previous: None,
            round: Round::default(),
        }
    }

    fn innermost(&self) -> &Call {
        self.calls.innermost().unwrap_or(&self.entry)
    }

    fn all(&self) -> impl Iterator<Item = &Call> {
        iter::once(&self.entry).chain(self.calls.iter())
    }

    /// Charges the routines under way. It must come before any change to them.
    fn charge_routines(&mut self, profile: &mut Profile) {
        let under_way = self.all().map(|call| (call.account, self.clock - call.began));
        profile.charge(self.clock - self.charged_until, under_way);
        self.charged_until = self.clock;
    }

    fn begin(&mut self, frame: Frame, place: Place, is_tail: bool, profile: &mut Profile) {
        let account = profile.enter(Some(self.innermost().account), place, !is_tail, frame.time);
        self.calls.push(Call { frame, account, began: self.clock, is_tail });
    }

    /// Notes a jump to the start of a routine, or one that stands for a return.
    fn jump(&mut self, frame: Frame, place: Place, profile: &mut Profile) {
        self.charge_routines(profile);
        self.round = Round::default();
        let left = self.calls.unwind(frame.sp);
        if left.is_some_and(|call| call.frame.return_address == frame.target) {
            return;
        }
        // Routines that jump to each other in a cycle replace each other on the stack.
        self.calls.pop_if(|call| call.is_tail && call.frame.sp == frame.sp);
        if profile.place(self.innermost().account) != Some(place) {
            self.begin(frame, place, true, profile);
        }
    }
}

/// When the VDP next interrupts after `time`, or would if it were enabled.
fn next_interrupt(standard: Standard, time: Time) -> Time {
    /// The interrupt comes so many T-states into the line after the picture.
    const DELAY: Time = 33;
    let line = Picture::ACTIVE_SIZE.1;
    standard.next_start_of(line, time.saturating_sub(DELAY).min(Time::MAX / 2)) + DELAY
}

impl Profiler {
    /// Follows `machine` from now on, and measures from the start of `first_frame` if that is later.
    pub fn new(machine: &Machine, first_frame: u64) -> Self {
        let (time, pc, sp) = (machine.time(), machine.cpu().pc, machine.cpu().sp);
        let frame_length = machine.config().standard.frame_length();
        let start = first_frame.saturating_mul(frame_length).max(time);
        let frame =
            Frame { is_interrupt: false, caller: pc, target: pc, return_address: pc, sp, time };
        Self {
            profile: Profile::new(
                start,
                frame_length,
                next_interrupt(machine.config().standard, start),
            ),
            program: Context::new(frame, Account::TOP_LEVEL),
            interrupts: CallStack::default(),
            step: (Step::RestOfInstruction, pc, time),
            transfer: None,
            was_called: Box::new([false; _]),
            basic_line: None,
            may_have_changed_line: true,
        }
    }

    /// Has every frame count as one of play.
    pub(crate) fn skip_start_up(&mut self) {
        self.profile.missed.stage = missed::Stage::Playing;
    }

    /// Ends the measurement at the present time of the machine that was followed.
    pub fn finish(mut self, machine: &Machine) -> Profile {
        self.end_step(machine.time(), machine.slots());
        self.change_basic_line(None, machine.time());
        self.end_frame();
        self.profile
    }

    fn change_basic_line(&mut self, line: Option<u16>, now: Time) {
        let ended = mem::replace(&mut self.basic_line, line.map(|line| (line, now)));
        if let Some((line, since)) = ended.filter(|_| now > self.profile.start) {
            *self.profile.basic_lines.entry(line).or_default() +=
                now - since.max(self.profile.start);
        }
    }

    fn running(&mut self) -> (&mut Context, &mut Profile) {
        (self.interrupts.innermost_mut().unwrap_or(&mut self.program), &mut self.profile)
    }

    /// A `CALL` is the caller's and a `RET` the routine's, but all of an interrupt is the handler's.
    fn end_step(&mut self, now: Time, slots: &Slots) {
        let transfer = self.transfer.take();
        if let Some(Transfer::Call(frame @ Frame { is_interrupt: true, .. })) = transfer {
            self.interrupt(frame, slots);
            return self.spend_until(now);
        }
        self.spend_until(now);
        match transfer {
            Some(Transfer::Call(frame)) => self.call(frame, slots),
            Some(Transfer::Return { sp }) => self.leave(sp),
            None => {}
        }
    }

    fn spend_until(&mut self, now: Time) {
        let is_halted = self.step.0 == Step::Halt;
        while self.profile.end < now {
            let (context, profile) = self.running();
            let time = now.min(profile.frame_end) - profile.end;
            profile.end += time;
            context.clock += time;
            if is_halted {
                profile.halted(context.innermost().account, time);
            } else {
                context.round.time += time;
            }
            if profile.end == profile.frame_end {
                self.end_frame();
            }
        }
    }

    fn end_frame(&mut self) {
        let (context, profile) = self.running();
        context.charge_routines(profile);
        profile.end_frame();
        // Time in a closed frame stays counted as work, even if its round turns out to be a wait.
        iter::once(&mut self.program)
            .chain(self.interrupts.iter_mut())
            .for_each(|context| context.round.time = 0);
    }

    fn interrupt(&mut self, frame: Frame, slots: &Slots) {
        let (context, profile) = self.running();
        context.charge_routines(profile);
        self.interrupts.abandon(frame.sp);
        let (context, profile) = self.running();
        if context.calls.abandon(frame.sp).is_some() {
            context.round = Round::default();
        }
        let account = profile.enter(None, Place::at(frame.target, slots), false, frame.time);
        self.interrupts.push(Context::new(frame, account));
    }

    fn call(&mut self, frame: Frame, slots: &Slots) {
        self.was_called[usize::from(frame.target)] = true;
        let (context, profile) = self.running();
        context.charge_routines(profile);
        context.calls.abandon(frame.sp);
        context.begin(frame, Place::at(frame.target, slots), false, profile);
        context.previous = None;
    }

    fn leave(&mut self, sp: u16) {
        let (context, profile) = self.running();
        context.charge_routines(profile);
        // A handler may have a stack of its own, anywhere. So it ends only with a return that takes
        // its own return address, or that of something which it interrupted.
        let is_taken = |call: &Call| !call.is_tail && call.frame.sp.wrapping_add(2) == sp;
        if !context.calls.iter().any(is_taken)
            && self
                .interrupts
                .iter()
                .flat_map(Context::all)
                .chain(self.program.calls.iter())
                .any(is_taken)
        {
            self.interrupts.unwind(sp);
        }
        let (context, _) = self.running();
        if context.calls.unwind(sp).is_some() {
            (context.previous, context.round) = (None, Round::default());
        }
    }

    fn begin_instruction(&mut self, pc: u16, sp: u16, time: Time, slots: &Slots) {
        let may_start_routine = self.was_called[usize::from(pc)];
        let code = [0, 1, 3].map(|offset| slots.peek(pc.wrapping_add(offset)));
        let jumps_indirectly = matches!(code, [0xE9, ..] | [0xDD | 0xFD, 0xE9, _]);
        let (context, profile) = self.running();
        profile.missed.note_instruction(pc, slots);
        let previous = context.previous.replace(Origin { pc, jumps_indirectly });
        if let Some(from) = previous {
            let is_far = from.pc / BLOCK != pc / BLOCK;
            let leaves_hook = HOOKS.contains(&from.pc) && !HOOKS.contains(&pc);
            if from.jumps_indirectly || leaves_hook || is_far || may_start_routine {
                let place = Place::at(pc, slots);
                let is_routine = from.jumps_indirectly
                    || leaves_hook
                    || slots.slot_at(from.pc) != place.slot
                    || profile.was_called(place);
                if is_routine && profile.place(context.innermost().account) != Some(place) {
                    let (caller, return_address) = (from.pc, from.pc);
                    let frame =
                        Frame { is_interrupt: false, caller, target: pc, return_address, sp, time };
                    context.jump(frame, place, profile);
                }
            }
        }
        let goes_back = previous.is_none_or(|from| pc <= from.pc);
        if let Some(time) = context.round.reach(pc, goes_back, code) {
            profile.polled(context.innermost().account, time);
        }
    }
}

impl Probe for Profiler {
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, at: Time, slots: &Slots) -> bool {
        // If another probe has stopped the run here, this is the second report of the step.
        if (step, pc, at) != self.step {
            self.end_step(at, slots);
            self.step = (step, pc, at);
            if mem::take(&mut self.may_have_changed_line) {
                self.change_basic_line(basic::running_line(slots), at);
            }
            if step == Step::Instruction {
                self.begin_instruction(pc, sp, at, slots);
            }
        }
        false
    }

    fn sees_every_step(&self) -> bool {
        true
    }

    fn watches(&self, space: Space, direction: Direction, address: u16) -> bool {
        (space, direction, address) == (Space::Memory, Direction::Write, basic::LINE_CHANGE)
    }

    fn accessed(&mut self, _: Access) {
        self.may_have_changed_line = true;
    }

    fn called(&mut self, target: u16, return_address: u16, sp: u16) {
        let (step, caller, time) = self.step;
        let is_interrupt = matches!(step, Step::Interrupt | Step::Nmi);
        let frame = Frame { is_interrupt, caller, target, return_address, sp, time };
        self.transfer = Some(Transfer::Call(frame));
    }

    fn returned(&mut self, sp: u16) {
        self.transfer = Some(Transfer::Return { sp });
    }
}
