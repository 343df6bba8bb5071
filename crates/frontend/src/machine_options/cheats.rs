//! `--cheat`.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use clap::Args;
use msx1_machine::{Action, FrozenByte, Machine};

#[derive(Args, Clone, Default)]
pub struct CheatOptions {
    /// Hold a byte of RAM at a value, as in 0xE050=9; may be repeated
    #[arg(long, value_name = "ADDR=VALUE")]
    cheat: Vec<FrozenByte>,
}

impl CheatOptions {
    /// Freezes the bytes. Of two values for one address, the later wins.
    pub fn apply(&self, machine: &mut Machine) -> Result<()> {
        let by_address: BTreeMap<_, _> = self.cheat.iter().map(|&it| (it.address, it)).collect();
        for byte in by_address.into_values() {
            let first = 0x10000 - machine.config().ram_size;
            ensure!(
                machine.ram_byte(byte.address).is_some(),
                "--cheat {byte}: there is no RAM there; with this --ram it starts at 0x{first:04X}"
            );
            // A state's own are left as they are, so that a run in pieces equals the unbroken one.
            if !machine.frozen().any(|it| it == byte) {
                machine.apply(Action::Freeze(byte));
            }
            ensure!(
                machine.frozen().any(|it| it == byte),
                "--cheat: at most {} bytes can be held; leave some out",
                FrozenByte::LIMIT
            );
        }
        Ok(())
    }

    /// These cheats as well as `earlier` ones.
    pub fn over(self, earlier: Self) -> Self {
        Self { cheat: [earlier.cheat, self.cheat].concat() }
    }
}
