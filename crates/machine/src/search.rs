//! Finding a variable by how it behaves: each look keeps the bytes of RAM that still fit.

use crate::Machine;

/// The bytes of RAM that may be the one that is sought. It reads the RAM whichever slots the CPU
/// sees.
///
/// ```
/// use msx1_machine::{Action, Config, Machine, RamSearch, Standard, FrozenByte};
///
/// let mut machine = Machine::new(Config::new(Standard::Ntsc))?;
/// let search = RamSearch::new(&machine, 0..=0xFFFF);
/// machine.apply(Action::Freeze(FrozenByte { address: 0xE000, value: 3 }));
/// let search = search.narrowed(&machine, |before, now| now < before);
/// assert_eq!(search.candidates()[0].address, 0xE000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RamSearch(Vec<Candidate>);

/// A byte that has fitted every look of a [`RamSearch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where it is.
    pub address: u16,
    /// Its value at the look before the last.
    pub before: u8,
    /// Its value at the last look.
    pub now: u8,
}

impl RamSearch {
    /// Takes a first look at those of `addresses` that have RAM.
    pub fn new(machine: &Machine, addresses: impl IntoIterator<Item = u16>) -> Self {
        let candidate =
            |address| machine.ram_byte(address).map(|now| Candidate { address, before: now, now });
        Self(addresses.into_iter().filter_map(candidate).collect())
    }

    /// Looks again, and keeps the bytes whose values at the last look and now fit.
    pub fn narrowed(&self, machine: &Machine, fits: impl Fn(u8, u8) -> bool) -> Self {
        let look = |&Candidate { address, now: before, .. }: &Candidate| {
            let now = machine.ram_byte(address).filter(|&now| fits(before, now))?;
            Some(Candidate { address, before, now })
        };
        Self(self.0.iter().filter_map(look).collect())
    }

    /// What is left, in the order of the addresses that it began with.
    pub fn candidates(&self) -> &[Candidate] {
        &self.0
    }
}
