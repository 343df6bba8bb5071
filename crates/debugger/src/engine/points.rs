//! Breakpoints and watchpoints, and which of them an event sets off.

use std::ops::RangeInclusive;

use msx1_machine::slots::SlotId;
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Space, Time};

use super::watcher::MARKER;
use super::{Engine, Hit, Stop};
use crate::basic;
use crate::engine::expression::{self, Event, Expression, Scope};
use crate::memory::{CARTRIDGE_PAGES, Location};
use crate::opcodes::LONGEST_STEP;

#[derive(Clone, Debug)]
pub enum Trigger {
    /// Before the instruction at an address. A primary slot stands for all its secondary ones.
    Execute { address: u16, slot: Option<SlotId>, bank: Option<u16> },
    /// Before any of the code of a source line. Below page 3 it is in `slot`.
    SourceLine { name: String, code: Vec<Location>, slot: SlotId },
    /// As BASIC begins the line with this number.
    BasicLine(u16),
    /// Never, since the present build lacks what this text asks for.
    Missing(String),
    /// After the instruction that makes such an access; going backwards, before it.
    Access {
        space: Space,
        addresses: RangeInclusive<u16>,
        bank: Option<u16>,
        directions: &'static [Direction],
    },
    /// At the first instruction of the handler.
    Interrupt,
    /// At the first boundary between instructions after the beam starts a line.
    Line(usize),
    /// Before the step that first earns a hardware warning at each place.
    Warning,
    /// Before any `LD B,B`.
    Marker,
}

#[derive(Clone, Debug)]
pub struct Point {
    pub trigger: Trigger,
    pub condition: Option<Expression>,
    pub enabled: bool,
    /// It is deleted when it stops a run.
    pub one_shot: bool,
    /// So many more forward hits pass without stopping.
    pub ignore: u64,
    /// Forward hits so far, the ignored ones too.
    pub hits: u64,
}

impl Trigger {
    /// The code before which it stops, or the first of that.
    pub fn code(&self) -> Option<Location> {
        match self {
            &Self::Execute { address, bank, .. } => Some(Location { address, bank }),
            Self::SourceLine { code, .. } => code.first().copied(),
            _ => None,
        }
    }
}

impl Point {
    pub fn new(trigger: Trigger) -> Self {
        Self { trigger, condition: None, enabled: true, one_shot: false, ignore: 0, hits: 0 }
    }

    fn is_met(&self, scope: &mut Scope) -> Result<bool, expression::Error> {
        match (&self.condition, &self.trigger) {
            (None, _) => Ok(true),
            // What is unavailable at a point's only address always will be.
            (Some(condition), Trigger::Execute { .. }) => Ok(condition.evaluate(scope)? != 0),
            (Some(condition), Trigger::SourceLine { code, .. }) if code.len() == 1 => {
                Ok(condition.evaluate(scope)? != 0)
            }
            (Some(condition), _) => condition.holds(scope),
        }
    }
}

fn shows(machine: &Machine, address: u16, slot: Option<SlotId>, bank: Option<u16>) -> bool {
    let shown = machine.slots().slot_at(address);
    slot.is_none_or(|slot| slot == shown || slot == SlotId::primary(shown.primary_number()))
        && Location { address, bank }.is_switched_in(machine.slots())
}

impl Engine {
    /// Has the watcher look out for the enabled points, and for nothing else.
    pub(super) fn arm(&mut self) {
        self.watcher.disarm();
        self.watch_injected_returns();
        self.watcher.watches_messages = true;
        for point in self.points.values().filter(|point| point.enabled) {
            match &point.trigger {
                Trigger::Execute { address, .. } => self.watcher.mark_instruction(*address),
                Trigger::SourceLine { code, .. } => {
                    code.iter().for_each(|it| self.watcher.mark_instruction(it.address));
                }
                Trigger::BasicLine(_) => {
                    self.watcher.mark(Space::Memory, Direction::Write, basic::LINE_CHANGE);
                }
                Trigger::Access { space, addresses, directions, .. } => {
                    for &direction in *directions {
                        addresses
                            .clone()
                            .for_each(|address| self.watcher.mark(*space, direction, address));
                    }
                }
                Trigger::Interrupt => self.watcher.watches_interrupts = true,
                Trigger::Marker => self.watcher.watches_markers = true,
                Trigger::Line(_) | Trigger::Warning | Trigger::Missing(_) => {}
            }
        }
    }

    /// [Advances](Self::advance), and returns the points that were met with their conditions.
    pub(super) fn advance_to_points(&mut self, deadline: Time) -> Result<Vec<Hit>, Stop> {
        let (start, standard) = (self.machine().time(), self.machine().config().standard);
        // The watcher stops before a watched interrupt, so this is as the interrupt finds it.
        let was_halted = self.machine().cpu().halted;
        let next_warning = self.next_warning(deadline);
        let lines = self.points.values().filter_map(|point| match point.trigger {
            Trigger::Line(line) if point.enabled => Some(standard.next_start_of(line, start)),
            _ => None,
        });
        self.advance(lines.chain(next_warning).fold(deadline, Time::min));

        let (machine, watcher) = (self.machine(), &self.watcher);
        let mut hits = Vec::new();
        for (&number, point) in self.points.iter().filter(|(_, point)| point.enabled) {
            let mut meet = |event: Option<Event>| {
                let is_met = point.is_met(&mut self.scope(event));
                let is_met = is_met.map_err(|error| Stop::Failed(Some(number), error))?;
                if is_met {
                    hits.push(Hit { number, point: point.clone(), event, step: watcher.last_step });
                }
                Ok(is_met)
            };
            let is_at = |address, slot, bank| {
                watcher.at_marked_instruction
                    && machine.cpu().pc == address
                    && shows(machine, address, slot, bank)
            };
            let is_triggered = match &point.trigger {
                &Trigger::Execute { address, slot, bank } => is_at(address, slot, bank),
                Trigger::SourceLine { code, slot, .. } => code.iter().any(|it| {
                    is_at(it.address, (it.address < CARTRIDGE_PAGES.end).then_some(*slot), it.bank)
                }),
                &Trigger::BasicLine(number) => {
                    machine.time() > start && basic::line_being_begun(machine) == Some(number)
                }
                Trigger::Missing(_) => false,
                Trigger::Interrupt => {
                    machine.time() > start
                        && matches!(watcher.last_step.step, Step::Interrupt | Step::Nmi)
                }
                &Trigger::Line(line) => standard.next_start_of(line, start) <= machine.time(),
                Trigger::Warning => next_warning == Some(machine.time()),
                Trigger::Marker => {
                    watcher.at_marked_instruction && machine.peek(machine.cpu().pc) == MARKER
                }
                Trigger::Access { space, addresses, bank, directions } => {
                    let is_watched = |it: &&Access| {
                        it.space == *space
                            && addresses.contains(&it.address)
                            && directions.contains(&it.direction)
                            && Location { address: it.address, bank: *bank }
                                .is_switched_in(machine.slots())
                    };
                    for &access in watcher.accesses.iter().filter(is_watched) {
                        if meet(Some(Event::Access(access)))? {
                            break;
                        }
                    }
                    false
                }
            };
            if is_triggered {
                let is_interrupt = matches!(point.trigger, Trigger::Interrupt);
                meet(is_interrupt.then_some(Event::Interrupt { was_halted }))?;
            }
        }
        Ok(hits)
    }

    /// When the next warning is due, if that is in this frame, by `deadline`, and is to stop the run.
    fn next_warning(&mut self, deadline: Time) -> Option<Time> {
        self.points.values().find(|it| it.enabled && matches!(it.trigger, Trigger::Warning))?;
        self.forget_stale_future();
        // The frame's last instruction ends in the next.
        let (now, end) = (self.machine().time(), deadline.min(self.frame_start(1)) + LONGEST_STEP);
        self.warning_scan
            .until(end, &self.history)
            .map(|it| it.time())
            .filter(|&time| time > now)
            .min()
    }

    /// Counts forward hits, and says whether this one is to stop the run.
    pub(super) fn count(&mut self, hit: &Hit) -> bool {
        let Some(point) = self.points.get_mut(&hit.number) else { return false };
        let stops = point.ignore == 0;
        (point.hits, point.ignore) = (point.hits + 1, point.ignore.saturating_sub(1));
        stops
    }

    pub(super) fn stop_at(&mut self, hits: Vec<Hit>) -> Stop {
        for hit in hits.iter().filter(|hit| hit.point.one_shot) {
            self.points.remove(&hit.number);
        }
        Stop::Hit(hits)
    }
}
