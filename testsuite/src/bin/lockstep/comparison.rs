//! Runs our machine, and compares its port accesses with openMSX's recording.

use std::collections::BTreeMap;
use std::fmt;

use msx1_machine::{Machine, PortAccess, Time};

use crate::known::{self, KnownDifference, SinceStatusRead};
use crate::reference::Recording;
use crate::{listing, pushed_flags};

/// What to do at a read that is known to differ.
#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    /// Treat it as a divergence.
    Stop,
    /// Count it and go on.
    Note,
    /// Hand our CPU openMSX's value. If the two then agree, those reads were the only cause.
    Adopt,
}

/// The first accesses that differ. One side may have none left.
pub struct Divergence {
    pub ours: Option<PortAccess>,
    pub theirs: Option<PortAccess>,
}

impl Divergence {
    pub fn time(&self) -> Time {
        self.ours.iter().chain(&self.theirs).map(|access| access.time).min().unwrap_or(0)
    }
}

/// Reads that differed for one known reason.
pub struct KnownReads {
    count: usize,
    first: PortAccess,
    their_value: u8,
}

/// An offset, our byte and theirs.
type Difference = (usize, u8, u8);

/// If more bytes of RAM differ than this, pushed flags are not the cause.
const MOST_PUSHED_FLAGS: usize = 16;

#[derive(Default)]
pub struct Comparison {
    matched: usize,
    since_status_read: SinceStatusRead,
    pub known: BTreeMap<KnownDifference, KnownReads>,
    pub divergence: Option<Divergence>,
    /// The offsets in RAM that differ only in flags 3 and 5, as pushed.
    pushed_flags: Vec<usize>,
    /// How RAM, VRAM, the picture and the media differ at the end.
    final_differences: Vec<(&'static str, Vec<Difference>)>,
}

impl Comparison {
    pub fn run(mut machine: Machine, recording: &Recording, policy: Policy) -> Self {
        let (mut comparison, at_power_on) = (Self::default(), machine.clone());
        comparison.divergence =
            comparison.follow(&mut machine, recording, policy, recording.end).err();
        if comparison.divergence.is_none() {
            let mut ram = differences(machine.slots().ram(), &recording.ram);
            if policy != Policy::Stop && ram.len() <= MOST_PUSHED_FLAGS {
                let explained = ram.extract_if(.., |byte| {
                    pushed_flags::explain(&at_power_on, recording.end, *byte)
                });
                comparison.pushed_flags = explained.map(|(offset, ..)| offset).collect();
            }
            comparison.final_differences = vec![
                ("RAM", ram),
                ("VRAM", differences(machine.vdp().vram(), &recording.vram)),
                ("picture", differences(&machine.picture().active_area(), &recording.screen)),
            ];
            let disk = machine.floppy().and_then(|floppy| floppy.disks().first());
            if let (Some(ours), Some(theirs)) = (disk, &recording.disk) {
                comparison.final_differences.push(("disk", differences(&ours.image(), theirs)));
            }
            if let (Some(ours), Some(theirs)) = (machine.deck().recordings(), &recording.blocks) {
                let ours = ours.to_tape().to_cas().unwrap_or_default();
                comparison.final_differences.push(("recorded tape", differences(&ours, theirs)));
            }
        }
        comparison
    }

    /// The machine as it was a little before `divergence`.
    pub fn run_to_just_before(
        mut machine: Machine,
        recording: &Recording,
        policy: Policy,
        divergence: &Divergence,
    ) -> Machine {
        let end = divergence.time().saturating_sub(listing::LEAD);
        _ = Self::default().follow(&mut machine, recording, policy, end);
        machine
    }

    pub fn agrees(&self) -> bool {
        self.divergence.is_none()
            && self.final_differences.iter().all(|(_, differences)| differences.is_empty())
    }

    fn follow(
        &mut self,
        machine: &mut Machine,
        recording: &Recording,
        policy: Policy,
        end: Time,
    ) -> Result<(), Divergence> {
        machine.set_port_trace(true);
        let may_differ = |access: &PortAccess| {
            known::is_status_read(access) || recording.is_tape_sampled && known::is_psg_read(access)
        };
        let reads = recording.accesses.iter().filter(|(access, _)| may_differ(access));
        let stops = reads.map(|(access, _)| access.time).take_while(|&time| time < end);
        for stop in stops.chain([end]) {
            machine.run_until(stop);
            for ours in machine.take_port_trace() {
                let theirs = recording.accesses.get(self.matched);
                let policy = if may_differ(&ours) { policy } else { Policy::Stop };
                if !theirs.is_some_and(|&theirs| self.accept(machine, policy, ours, theirs)) {
                    return Err(Divergence {
                        ours: Some(ours),
                        theirs: theirs.map(|theirs| theirs.0),
                    });
                }
                self.since_status_read.observe(machine, ours);
                self.matched += 1;
            }
        }
        let left_over = recording.accesses.get(self.matched);
        left_over.map_or(Ok(()), |theirs| Err(Divergence { ours: None, theirs: Some(theirs.0) }))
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
        if same_value || policy == Policy::Stop {
            return same_value;
        }
        let known = if known::is_status_read(&ours) {
            self.since_status_read.explain(machine.config().standard, ours, theirs.value)
        } else {
            known::by_sampling(machine, ours, theirs.value)
        };
        let Some(known) = known else { return false };
        self.known
            .entry(known)
            .or_insert(KnownReads { count: 0, first: ours, their_value: theirs.value })
            .count += 1;
        if policy == Policy::Adopt {
            known::adopt(machine, theirs.value);
        }
        true
    }
}

fn differences(ours: &[u8], theirs: &[u8]) -> Vec<Difference> {
    // The end of the longer one differs, and is shown against zeros.
    let byte = |bytes: &[u8], offset: usize| bytes.get(offset).copied().unwrap_or(0);
    (0..ours.len().max(theirs.len()))
        .filter(|&offset| ours.get(offset) != theirs.get(offset))
        .map(|offset| (offset, byte(ours, offset), byte(theirs, offset)))
        .collect()
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extent = if self.divergence.is_some() { "The first" } else { "All" };
        writeln!(f, "{extent} {} port accesses are on the same T-states.", self.matched)?;
        for (known, KnownReads { count, first, their_value }) in &self.known {
            let PortAccess { time, value, .. } = first;
            let kind = if known::is_status_read(first) { "Status" } else { "Tape" };
            writeln!(
                f,
                "{kind} reads that differ because {known}: {count}; first at {time}, {value:02x} for openMSX's {their_value:02x}."
            )?;
        }
        if let [first, ..] = self.pushed_flags[..] {
            writeln!(
                f,
                "Bytes left out of the RAM because PUSH AF stored flags 3 and 5, which follow Q: {}; first at {first:#06x}.",
                self.pushed_flags.len()
            )?;
        }
        for (name, differences) in &self.final_differences {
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
