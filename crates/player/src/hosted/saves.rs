//! What the game saves. The host keeps a cartridge's SRAM, and the session all the rest.

use msx1_machine::Machine;
use msx1_machine::fdc::Controller;

use super::HostedGame;
use crate::Session;
use crate::error::{Error, Result};

/// Turns without a write after which a save is taken to be whole.
const QUIET_TURNS: u32 = 60;

pub struct Saves {
    /// The cartridge whose SRAM the host keeps.
    sram: Option<usize>,
    writes: u64,
    /// Turns since the last write, until that is stored.
    quiet_turns: Option<u32>,
}

impl Saves {
    pub fn new(session: &mut Session, machine: &Machine) -> Self {
        let sram = session.batteries.give_up_sram(machine);
        Self { sram, writes: session.batteries.writes(machine), quiet_turns: None }
    }
}

impl HostedGame {
    /// What the cartridge's SRAM holds, if it has any.
    pub fn sram(&self) -> Option<Vec<u8>> {
        self.machine.slots().battery(self.machine.config().cartridge_slots[self.saves.sram?])
    }

    /// Switches the machine on afresh, with this in its SRAM.
    pub fn start_with_sram(&mut self, contents: &[u8]) -> Result {
        let mut config = self.machine.config().clone();
        let cartridge = self.saves.sram.and_then(|index| config.cartridges[index].as_mut());
        let cartridge = cartridge.ok_or(Error::new("no cartridge here has SRAM"))?;
        *cartridge = cartridge.with_battery(contents).map_err(Error::new)?;
        self.machine = Machine::new(config).map_err(Error::new)?;
        self.machine.set_sample_rate(Some(Self::SAMPLE_RATE));
        Ok(())
    }

    /// Stores what has been saved to flash, disk or tape, once the game has stopped writing. Call it
    /// after each turn.
    pub fn save_due(&mut self) {
        let (saves, writes) = (&mut self.saves, self.session.batteries.writes(&self.machine));
        let is_busy = self.machine.floppy().is_some_and(Controller::is_active);
        saves.quiet_turns = match saves.quiet_turns {
            _ if writes != saves.writes => Some(0),
            turns => turns.map(|turns| if is_busy { 0 } else { turns + 1 }),
        };
        saves.writes = writes;
        if saves.quiet_turns.take_if(|turns| *turns >= QUIET_TURNS).is_some()
            && let Err(error) = self.save_all()
        {
            self.messages.push(error.to_string());
        }
    }

    /// Stores what has been saved to flash, disk or tape now. Call it however the game ends.
    pub fn save_all(&mut self) -> Result {
        self.session.save_batteries(&self.machine)
    }
}
