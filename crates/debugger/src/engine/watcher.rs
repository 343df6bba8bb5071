//! The engine's probe in the CPU's loop. It stops the CPU wherever a point or a goal may be met, and
//! the engine then tests the conditions against the whole machine.

use std::ops::Range;

use msx1_machine::slots::Slots;
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Probe, Space, SparseProbe, Time};

use super::call_stack::{CallStack, Frame};
use super::{StepStart, messages};
use crate::opcodes::repeats;

/// `LD B,B`, which does nothing, and so can mark a place in a program.
pub(super) const MARKER: u8 = 0x40;

// The two fields that every instruction touches come first, where their offsets are short.
#[repr(C)]
pub(super) struct Watcher {
    pub last_step: StepStart,
    /// Whether anything below needs a look at the next step.
    checks_next_step: bool,
    /// For each address, a bit for each kind of access that is watched there.
    marks: Box<[u8; 0x10000]>,
    /// The addresses of the marked instructions, in order.
    instructions: Vec<u16>,
    pub watches_interrupts: bool,
    pub watches_waking: bool,
    pub watches_markers: bool,
    pub watches_messages: bool,
    /// Stop when the frame that began at this time is gone.
    pub watched_frame: Option<Time>,
    pub depth_search: Option<CallDepthSearch>,
    /// A marked instruction at this time has been dealt with.
    pub passed: Option<Time>,
    /// Marked instructions count even if the CPU idles or is interrupted before them.
    watches_arrivals: bool,
    /// When it last stopped before such an arrival or an interrupt, so that it does so only once.
    last_arrival: Option<Time>,

    pub stack: CallStack,
    pub accesses: Vec<Access>,
    pub at_marked_instruction: bool,
    /// The address of the message that the last step passed.
    pub message: Option<u16>,
    must_stop: bool,
}

/// Finds the last instruction that began outside every call made after `frame`.
pub(super) struct CallDepthSearch {
    pub frame: Option<Time>,
    pub last: Option<StepStart>,
}

#[inline(always)]
fn bit(space: Space, direction: Direction) -> u8 {
    let read = match space {
        Space::Memory => 0x01,
        Space::Port => 0x04,
        Space::Vram => 0x10,
        _ => return 0x40,
    };
    if direction == Direction::Read { read } else { read << 1 }
}

impl Watcher {
    pub fn new() -> Self {
        Self {
            marks: Box::new([0; _]),
            instructions: Vec::new(),
            watches_interrupts: false,
            watches_waking: false,
            watches_markers: false,
            watches_messages: false,
            watched_frame: None,
            depth_search: None,
            passed: None,
            watches_arrivals: false,
            last_arrival: None,
            checks_next_step: false,
            stack: CallStack::default(),
            last_step: StepStart { step: Step::Instruction, pc: 0, time: 0 },
            accesses: Vec::new(),
            at_marked_instruction: false,
            message: None,
            must_stop: false,
        }
    }

    pub fn disarm(&mut self) {
        self.marks.fill(0);
        self.instructions.clear();
        (self.watches_interrupts, self.watches_waking, self.watches_markers) =
            (false, false, false);
        (self.watched_frame, self.depth_search, self.passed) = (None, None, None);
        (self.watches_arrivals, self.watches_messages, self.last_arrival) = (false, false, None);
    }

    pub fn mark(&mut self, space: Space, direction: Direction, address: u16) {
        self.marks[usize::from(address)] |= bit(space, direction);
    }

    pub fn mark_instruction(&mut self, address: u16) {
        if let Err(place) = self.instructions.binary_search(&address) {
            self.instructions.insert(place, address);
        }
    }

    pub fn mark_arrival(&mut self, address: u16) {
        self.mark_instruction(address);
        self.watches_arrivals = true;
    }

    pub fn begin_run(&mut self) {
        self.accesses.clear();
        (self.must_stop, self.at_marked_instruction, self.message) = (false, false, None);
        self.checks_next_step = self.depth_search.is_some() || self.watches_waking;
    }

    fn stop_after_this_step(&mut self) {
        (self.must_stop, self.checks_next_step) = (true, true);
    }

    fn check_step(&mut self, next: StepStart, slots: &Slots) -> bool {
        let is_instruction = next.step == Step::Instruction;
        let is_marked = self.instructions.binary_search(&next.pc).is_ok()
            || self.watches_markers && slots.peek(next.pc) == MARKER;
        if is_instruction && is_marked && self.passed != Some(next.time) {
            (self.at_marked_instruction, self.passed) = (true, Some(next.time));
            return true;
        }
        if self.must_stop {
            return true;
        }
        let is_entry = matches!(next.step, Step::Interrupt | Step::Nmi);
        let is_awaited = !is_instruction && is_marked && self.watches_arrivals
            || is_entry && self.watches_interrupts;
        if is_awaited && self.last_arrival.replace(next.time) != Some(next.time) {
            return true;
        }
        if self.watches_interrupts && is_entry || self.watches_waking && next.step != Step::Halt {
            self.stop_after_this_step();
        }
        if self.watches_messages && is_instruction && messages::is_at(slots, next.pc) {
            self.message = Some(next.pc);
            self.stop_after_this_step();
        }
        if let Some(depth_search) = &mut self.depth_search
            && is_instruction
            && self.stack.innermost().map(|frame| frame.time) <= depth_search.frame
            && !(depth_search.last.is_some_and(|last| last.pc == next.pc)
                && repeats(slots, next.pc))
        {
            depth_search.last = Some(next);
        }
        false
    }

    #[inline(always)]
    fn note_frame_left(&mut self, left: Option<Frame>) {
        if left.is_some_and(|frame| Some(frame.time) <= self.watched_frame) {
            self.stop_after_this_step();
        }
    }
}

impl Probe for Watcher {
    fn stops_before(&mut self, step: Step, pc: u16, _: u16, time: Time, slots: &Slots) -> bool {
        if self.check_step(StepStart { step, pc, time }, slots) {
            return true;
        }
        self.last_step = StepStart { step, pc, time };
        false
    }

    #[inline(always)]
    fn watches(&self, space: Space, direction: Direction, address: u16) -> bool {
        self.marks[usize::from(address)] & bit(space, direction) != 0
    }

    #[cold]
    #[inline(never)]
    fn accessed(&mut self, access: Access) {
        self.accesses.push(access);
        self.stop_after_this_step();
    }

    #[inline(never)]
    fn called(&mut self, target: u16, return_address: u16, sp: u16) {
        let left = self.stack.abandon(sp);
        self.note_frame_left(left);
        let StepStart { step, pc: caller, time } = self.last_step;
        let is_interrupt = matches!(step, Step::Interrupt | Step::Nmi);
        self.stack.push(Frame { is_interrupt, caller, target, return_address, sp, time });
    }

    #[inline(never)]
    fn returned(&mut self, sp: u16) {
        let left = self.stack.unwind(sp);
        self.note_frame_left(left);
    }
}

impl SparseProbe for Watcher {
    #[inline]
    fn unmarked_around(&self, pc: u16) -> Range<usize> {
        let (below, above) =
            self.instructions.split_at(self.instructions.partition_point(|&it| it < pc));
        let start = below.last().map_or(0, |&address| usize::from(address) + 1);
        let end = above.first().map_or(0x10000, |&address| address.into());
        start..if self.checks_next_step { start } else { end }
    }

    #[inline(always)]
    fn began(&mut self, pc: u16, time: Time) {
        self.last_step = StepStart { step: Step::Instruction, pc, time };
    }

    #[inline(always)]
    fn wants_next_step(&self) -> bool {
        self.checks_next_step
    }
}
