//! Cheats in play.

use msx1_machine::text::plural;

use super::Player;
use crate::cheats::{Cheat, Cheats};
use crate::error::{Error, Result};

impl Player {
    /// Takes the game's kept cheats. What the machine has frozen as it starts, by `--cheat` or from a
    /// state, joins them for this run, unless that is a replay's.
    pub(crate) fn start_cheats(&mut self) {
        self.cheats = Cheats::of(&self.session);
        let loaded = self.cheats.load();
        let is_its_own = !self.timeline.is_replaying();
        for byte in self.timeline.machine().frozen().filter(|_| is_its_own) {
            if let Err(error) = self.cheats.put(self.cheats.holding(byte)) {
                self.interface.tell(format!("{byte} is not held: {error}"));
            }
        }
        let frozen = self.cheats.frozen();
        match loaded {
            Err(error) => self.interface.tell(format!("the game's cheats are not used: {error}")),
            Ok(()) if is_its_own && !frozen.is_empty() => {
                self.interface.tell(format!("{} on", plural(frozen.len() as u64, "cheat")));
            }
            Ok(()) => {}
        }
        self.timeline.freeze(frozen);
    }

    /// Adds a cheat or changes the one at its address, from the next frame on, and keeps it.
    pub(crate) fn put_cheat(&mut self, cheat: Cheat) -> Result {
        let address = cheat.byte.address;
        if self.timeline.machine().ram_byte(address).is_none() {
            return Err(Error::new(format_args!("this machine has no RAM at 0x{address:04X}")));
        }
        self.cheats.put(cheat)?;
        self.follow_cheat(address);
        Ok(())
    }

    pub(crate) fn delete_cheat(&mut self, address: u16) {
        self.cheats.remove(address);
        self.follow_cheat(address);
    }

    fn follow_cheat(&mut self, address: u16) {
        self.timeline.freeze(self.cheats.frozen());
        let kept = self.cheats.keep(address);
        self.report_keeping(kept);
    }
}
