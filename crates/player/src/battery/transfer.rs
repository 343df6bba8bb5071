//! Battery saves that the host keeps itself, hands out or brings in.

use std::path::{Path, PathBuf};

use msx1_machine::Machine;

use super::{Battery, BatterySaver, SaveSource};
use crate::error::{Error, Result};

impl BatterySaver {
    /// What each file is called by people, and where it is.
    pub fn files(&self) -> impl Iterator<Item = (String, PathBuf)> {
        self.batteries.iter().map(|it| (it.source.label(), it.file.path().into()))
    }

    /// A count that rises when anything that is kept here is written to.
    pub fn writes(&self, machine: &Machine) -> u64 {
        self.batteries.iter().map(|battery| battery.source.writes(machine)).sum()
    }

    /// Stops keeping the first SRAM, whose save has a fixed size unlike that of flash. Returns the
    /// index of its cartridge.
    pub fn give_up_sram(&mut self, machine: &Machine) -> Option<usize> {
        let sram = |Battery { source, .. }: &Battery| match source {
            SaveSource::Cartridge { index, cartridge } => {
                let size = source.contents(machine).map(|contents| contents.len());
                (size == cartridge.battery_size()).then_some(*index)
            }
            _ => None,
        };
        let place = self.batteries.iter().position(|battery| sram(battery).is_some())?;
        sram(&self.batteries.remove(place))
    }

    /// Writes other contents to one of the files, if they fit. The machine has to restart to get them.
    pub fn replace(&mut self, path: &Path, contents: &[u8], machine: &Machine) -> Result {
        self.flush(machine)?;
        let battery = self.batteries.iter_mut().find(|battery| battery.file.path() == path);
        let battery = battery.ok_or(Error::new("this game has no such save"))?;
        battery.source.clone().fill(&mut machine.config().clone(), contents)?;
        battery.file.replace(contents.into());
        self.flush(machine)
    }
}
