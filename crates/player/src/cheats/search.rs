//! The search for the byte that holds a number, a clue at a time.

use msx1_machine::{Candidate, Machine, RamSearch};

use crate::error::{Error, Result};

/// What the player says of the number, compared with the last look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Nothing yet, which only takes a look.
    Unknown,
    /// It is this, as a plain number or as two decimal digits, as scores and timers often are.
    Is(u8),
    Less,
    More,
    Changed,
    Same,
}

impl Clue {
    fn fits(self, before: u8, now: u8) -> bool {
        match self {
            Self::Unknown => true,
            Self::Is(it) => now == it || it < 100 && now == it / 10 * 16 + it % 10,
            Self::Less => now < before,
            Self::More => now > before,
            Self::Changed => now != before,
            Self::Same => now == before,
        }
    }
}

#[derive(Default)]
pub struct Search {
    present: Option<RamSearch>,
    /// As it was before the last clue.
    previous: Option<RamSearch>,
}

impl Search {
    /// The bytes that fit every clue, once there has been one.
    pub fn candidates(&self) -> Option<&[Candidate]> {
        self.present.as_ref().map(RamSearch::candidates)
    }

    /// Keeps the bytes that fit, and says how many they are. A clue that fits none is left out.
    pub fn narrow(&mut self, machine: &Machine, clue: Clue) -> Result<usize> {
        let fits = |before, now| clue.fits(before, now);
        let narrowed = match &self.present {
            Some(present) => present.narrowed(machine, fits),
            None => RamSearch::new(machine, 0..=0xFFFF).narrowed(machine, fits),
        };
        let count = narrowed.candidates().len();
        if count == 0 {
            return Err(Error::new("no address fits that, so the search stays as it was"));
        }
        self.previous = self.present.replace(narrowed);
        Ok(count)
    }

    pub fn can_undo(&self) -> bool {
        self.previous.is_some()
    }

    /// Takes back the last clue.
    pub fn undo(&mut self) {
        self.present = self.previous.take();
    }
}
