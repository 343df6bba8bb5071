//! Runs our machine along openMSX's recording.

use std::collections::BTreeMap;
use std::fmt;

use msx1_machine::{Machine, PortAccess, Time};

use crate::known::{self, Interval, Known};
use crate::listing;
use crate::reference::Recording;

/// What to do at a status read that openMSX is known to get wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    Stop,
    Note,
    /// Hand our CPU openMSX's value. If the two then agree, those reads were the only cause.
    Adopt,
}

/// The first accesses that differ. One side may have none left.
pub struct Parting {
    pub ours: Option<PortAccess>,
    pub theirs: Option<PortAccess>,
}

impl Parting {
    pub fn time(&self) -> Time {
        self.ours.iter().chain(&self.theirs).map(|access| access.time).min().unwrap_or(0)
    }
}

/// Status reads that differed for one known reason.
pub struct Tally {
    count: usize,
    first: PortAccess,
    their_value: u8,
}

/// An offset, our byte and theirs.
type Difference = (usize, u8, u8);

#[derive(Default)]
pub struct Comparison {
    matched: usize,
    interval: Interval,
    pub known: BTreeMap<Known, Tally>,
    pub parting: Option<Parting>,
    /// Of RAM, VRAM and the picture.
    endings: Vec<(&'static str, Vec<Difference>)>,
}

impl Comparison {
    pub fn run(mut machine: Machine, recording: &Recording, policy: Policy) -> Self {
        let mut comparison = Self::default();
        comparison.parting =
            comparison.follow(&mut machine, recording, policy, recording.end).err();
        if comparison.parting.is_none() {
            comparison.endings = vec![
                ("RAM", differences(machine.slots().ram(), &recording.ram)),
                ("VRAM", differences(machine.vdp().vram(), &recording.vram)),
                ("picture", differences(&machine.picture().active_area(), &recording.screen)),
            ];
        }
        comparison
    }

    /// The machine as it was a little before `parting`.
    pub fn approach(
        mut machine: Machine,
        recording: &Recording,
        policy: Policy,
        parting: &Parting,
    ) -> Machine {
        let end = parting.time().saturating_sub(listing::LEAD);
        _ = Self::default().follow(&mut machine, recording, policy, end);
        machine
    }

    pub fn agrees(&self) -> bool {
        self.parting.is_none() && self.endings.iter().all(|(_, differences)| differences.is_empty())
    }

    fn follow(
        &mut self,
        machine: &mut Machine,
        recording: &Recording,
        policy: Policy,
        end: Time,
    ) -> Result<(), Parting> {
        machine.set_port_trace(true);
        let status_reads =
            recording.accesses.iter().filter(|(access, _)| known::is_status_read(access));
        let stops = status_reads.map(|(access, _)| access.time).take_while(|&time| time < end);
        for stop in stops.chain([end]) {
            machine.run_until(stop);
            for ours in machine.take_port_trace() {
                let theirs = recording.accesses.get(self.matched);
                if !theirs.is_some_and(|&theirs| self.accept(machine, policy, ours, theirs)) {
                    return Err(Parting {
                        ours: Some(ours),
                        theirs: theirs.map(|theirs| theirs.0),
                    });
                }
                self.interval.observe(machine, ours);
                self.matched += 1;
            }
        }
        let left_over = recording.accesses.get(self.matched);
        left_over.map_or(Ok(()), |theirs| Err(Parting { ours: None, theirs: Some(theirs.0) }))
    }

    fn accept(
        &mut self,
        machine: &mut Machine,
        policy: Policy,
        ours: PortAccess,
        (theirs, has_value): (PortAccess, bool),
    ) -> bool {
        if ours != (PortAccess { value: ours.value, ..theirs }) {
            return false;
        }
        let same_value = ours.value == theirs.value || !has_value;
        if same_value || policy == Policy::Stop || !known::is_status_read(&ours) {
            return same_value;
        }
        let Some(known) = self.interval.explain(machine.config().standard, ours, theirs.value)
        else {
            return false;
        };
        self.known
            .entry(known)
            .or_insert(Tally { count: 0, first: ours, their_value: theirs.value })
            .count += 1;
        if policy == Policy::Adopt {
            known::adopt(machine, theirs.value);
        }
        true
    }
}

fn differences(ours: &[u8], theirs: &[u8]) -> Vec<Difference> {
    let pairs = ours.iter().zip(theirs).enumerate();
    pairs
        .filter(|(_, (ours, theirs))| ours != theirs)
        .map(|(offset, (&ours, &theirs))| (offset, ours, theirs))
        .collect()
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extent = if self.parting.is_some() { "The first" } else { "All" };
        writeln!(f, "{extent} {} port accesses are on the same T-states.", self.matched)?;
        for (known, Tally { count, first, their_value }) in &self.known {
            let PortAccess { time, value, .. } = first;
            writeln!(
                f,
                "Status reads that differ because {known}: {count}; first at {time}, {value:02x} for openMSX's {their_value:02x}."
            )?;
        }
        for (name, differences) in &self.endings {
            match differences.first() {
                None => writeln!(f, "The {name} is the same.")?,
                Some((offset, ours, theirs)) => writeln!(
                    f,
                    "Bytes of the {name} that differ: {}; first at {offset:#06x}, {ours:02x} for openMSX's {theirs:02x}.",
                    differences.len()
                )?,
            }
        }
        Ok(())
    }
}
