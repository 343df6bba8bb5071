//! Runs the machine forwards and backwards to a goal or a breakpoint. It knows nothing of commands.

mod backward;
mod call_stack;
pub mod edits;
pub mod expression;
mod forward;
mod injected_calls;
mod last_write;
mod messages;
mod points;
pub mod quoted;
mod replaying;
mod screen_text;
mod stepper;
#[cfg(test)]
mod tests;
mod warning_scan;
mod watcher;

use std::collections::BTreeMap;

use msx1_machine::z80::{Cpu, Step};
use msx1_machine::{Access, Action, History, Machine, Outputs, Time};

pub use call_stack::{CallStack, Frame};
pub use last_write::{Byte, Writer};
pub use messages::Messages;
pub use points::{Point, Trigger};
pub use stepper::{StepKind, Stepper};

use crate::memory::{self, Location, MemoryView, Place};
use crate::{DebugPort, Warning};
use expression::{Activation, Event, Expression, Scope};
use injected_calls::InjectedCall;
use warning_scan::WarningScan;
use watcher::Watcher;

/// The part of a host that a run needs: it shows frames and output, and may break in.
pub trait RunObserver {
    /// The machine has run forwards to the end of a frame. Show it, wait, and apply any input.
    fn frame_ended(&mut self, history: &mut History);

    /// Whether to break in. It is asked after each frame, and now and then in a search of the past.
    fn interrupted(&mut self) -> bool;

    /// The cartridge has printed these whole lines through the debug ports.
    fn printed(&mut self, _lines: &str) {}
}

/// Where to run to, in either direction. A breakpoint on the way ends the run sooner.
pub enum Goal<'a> {
    Breakpoint,
    /// An instruction, a pass of a block instruction, five T-states of `HALT` and the entry to an
    /// interrupt are each a step.
    Steps(u64),
    /// An instruction, with all that it calls and all that interrupts it.
    Next,
    /// Out of the innermost call or interrupt.
    Finish,
    /// To the start of the frame so many from this one.
    Frames(u64),
    /// To the nearest time at which this is not zero. Forwards, that may be now.
    True(&'a Expression),
}

/// Why a run ended.
#[derive(Debug)]
pub enum Stop {
    Arrived,
    Hit(Vec<Hit>),
    Interrupted,
    StartOfHistory,
    /// There is no call to finish.
    Outermost,
    /// The condition of the point with this number, or else the goal's, could not be evaluated.
    Failed(Option<u32>, expression::Error),
}

/// A point that stopped a run.
#[derive(Clone, Debug)]
pub struct Hit {
    pub number: u32,
    /// A copy, since a one-shot point is gone by now.
    pub point: Point,
    /// The access or the interrupt, if the point is for one.
    pub event: Option<Event>,
    /// The last step that was run, which is the one that made an access.
    pub step: StepStart,
}

impl Hit {
    pub fn access(&self) -> Option<Access> {
        self.event.and_then(Event::access)
    }
}

/// The start of a step.
#[derive(Clone, Copy, Debug)]
pub struct StepStart {
    pub step: Step,
    pub pc: u16,
    pub time: Time,
}

/// A function that is given each step of a forward run: its kind, the CPU before it and the machine after it.
pub type Tracer = Box<dyn FnMut(Step, &Cpu, &Machine) + Send>;

pub struct Engine {
    history: History,
    /// By number. Numbers are not used twice.
    pub points: BTreeMap<u32, Point>,
    last_number: u32,
    pub tracer: Option<Tracer>,
    pub messages: Messages,
    watcher: Watcher,
    /// The call stack at every time that has had a checkpoint.
    stacks: BTreeMap<Time, CallStack>,
    injected_calls: Vec<InjectedCall>,
    warning_scan: WarningScan,
    debug_port: DebugPort,
}

fn only_picture(is_drawn: bool) -> Outputs {
    let mut outputs = Outputs::NONE;
    outputs.drawing = is_drawn;
    outputs
}

impl Engine {
    /// History begins at the machine's present.
    pub fn new(machine: Machine) -> Self {
        Self {
            stacks: BTreeMap::from([(machine.time(), CallStack::default())]),
            history: History::new(machine),
            points: BTreeMap::new(),
            last_number: 0,
            tracer: None,
            messages: Messages::default(),
            watcher: Watcher::new(),
            injected_calls: Vec::new(),
            warning_scan: WarningScan::default(),
            debug_port: DebugPort::default(),
        }
    }

    /// Starts a new history, and keeps the points, the outputs and the planned input.
    pub fn replace_machine(&mut self, machine: Machine) {
        self.history.replace_machine(machine);
        self.stacks = BTreeMap::from([(self.machine().time(), CallStack::default())]);
        self.watcher = Watcher::new();
        (self.injected_calls, self.warning_scan, self.debug_port) = Default::default();
    }

    /// As [`replace_machine`](Self::replace_machine), for one that differs only in its ROM. The calls
    /// under way stay known.
    pub fn replace_rom(&mut self, machine: Machine) {
        let stack = self.watcher.stack.clone();
        self.replace_machine(machine);
        self.stacks.insert(self.machine().time(), stack.clone());
        self.watcher.stack = stack;
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn machine(&self) -> &Machine {
        self.history.machine()
    }

    /// For applying actions and taking samples. Run the machine only through the engine.
    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    /// Does something now, as part of history.
    pub fn apply(&mut self, action: Action) {
        self.history.apply(action);
    }

    /// Adds a point, and returns its number.
    pub fn add_point(&mut self, point: Point) -> u32 {
        self.last_number += 1;
        self.points.insert(self.last_number, point);
        self.last_number
    }

    /// The calls and interrupts that have not returned, innermost first.
    pub fn backtrace(&self) -> impl Iterator<Item = Frame> {
        self.watcher.stack.live(self.machine().cpu().sp)
    }

    /// The [`backtrace`](Self::backtrace), with each call's place and its target's as they were when
    /// it was made. Other banks may be there by now.
    pub fn located_backtrace(&self) -> Vec<(Frame, [Location; 2])> {
        let has_banks = memory::banked_cartridge(self.machine()).is_some();
        let mut frames: Vec<_> = self.backtrace().collect();
        let mut past: Option<Machine> = None;
        let mut located = Vec::new();
        while let Some(frame) = frames.pop() {
            if has_banks {
                let checkpoint = self.history.checkpoint_for(frame.time);
                let near =
                    past.take().filter(|copy| (checkpoint..=frame.time).contains(&copy.time()));
                past.insert(near.unwrap_or_else(|| self.history.copy_at(frame.time)))
                    .run_until(frame.time);
            }
            let slots = past.as_ref().unwrap_or(self.machine()).slots();
            let [caller, target] =
                [frame.caller, frame.target].map(|address| Place::at(address, slots).location());
            located
                .push((frame, [self.caller_of_injected(frame, slots).unwrap_or(caller), target]));
        }
        located.reverse();
        located
    }

    /// What expressions are evaluated against now, with the locals of the innermost call.
    pub fn scope(&self, event: Option<Event>) -> Scope<'_> {
        let mut scope = Scope::new(self.machine(), event);
        scope.activation = self.activation(0);
        scope
    }

    /// The call that is `depth` out from the innermost.
    pub fn activation(&self, depth: usize) -> Option<Activation> {
        let (machine, cpu) = (self.machine(), self.machine().cpu());
        let entry_sp = self.backtrace().nth(depth).map(|frame| frame.sp);
        let Some(inner) = depth.checked_sub(1) else {
            let pc = MemoryView::from(machine).locate(cpu.pc);
            return Some(Activation { pc, ix: cpu.ix, sp: cpu.sp, entry_sp, is_innermost: true });
        };
        let (call, [pc, _]) = self.located_backtrace().into_iter().nth(inner)?;
        let (ix, sp) = (self.history.copy_at(call.time).cpu().ix, call.sp.wrapping_add(2));
        Some(Activation { pc, ix, sp, entry_sp, is_innermost: false })
    }

    /// The hardware warnings from the start of history to the step that begins at `time`, in order.
    pub fn warnings_until(&mut self, time: Time) -> Vec<Warning> {
        self.forget_stale_future();
        let mut warnings: Vec<_> = self.warning_scan.until(time, &self.history).collect();
        warnings.sort_by_key(Warning::time);
        warnings
    }

    /// The warnings of the step before which a [`Trigger::Warning`] has stopped the machine.
    pub fn warnings_here(&self) -> impl Iterator<Item = Warning> {
        self.warning_scan.found().filter(|warning| warning.time() == self.machine().time())
    }

    /// Makes the picture what it would be had every frame been drawn.
    pub fn redraw(&mut self) {
        if !self.machine().is_drawing() {
            self.with_outputs(only_picture(true), |engine| engine.seek(engine.machine().time()));
        }
    }

    /// Does `work` with other outputs, and then puts the machine's own back.
    fn with_outputs<T>(&mut self, outputs: Outputs, work: impl FnOnce(&mut Self) -> T) -> T {
        let own = self.machine().outputs();
        self.history.machine_mut().set_outputs(outputs);
        let result = work(self);
        self.history.machine_mut().set_outputs(own);
        result
    }

    /// Runs until the watcher stops the CPU, or to the deadline or the end of the frame.
    fn advance(&mut self, deadline: Time) {
        self.forget_stale_future();
        self.watcher.begin_run();
        let start = self.machine().time();
        let deadline = deadline.min(self.frame_start(1)).min(self.next_injection_after(start));
        self.history.run_sparsely_probed(deadline, &mut self.watcher);
        self.repeat_injections_since(start);
        self.debug_port.listen(self.history.machine_mut());
        let now = self.machine().time();
        if self.history.checkpoint_for(now) == now {
            self.stacks.insert(now, self.watcher.stack.clone());
        }
    }

    fn forget_stale_future(&mut self) {
        if let Some(time) = self.history.take_change() {
            self.stacks.split_off(&(time + 1));
            self.forget_injections_after(time);
            self.warning_scan.forget_after(time);
            self.debug_port.forget_after(time);
        }
    }

    /// When the frame starts that is `offset` from this one.
    fn frame_start(&self, offset: i64) -> Time {
        let machine = self.machine();
        machine
            .frame()
            .saturating_add_signed(offset)
            .saturating_mul(machine.config().standard.frame_length())
    }
}
