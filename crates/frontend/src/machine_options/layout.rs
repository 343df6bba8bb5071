//! How much RAM there is, and where it and the cartridges sit.

use clap::Args;
use msx1_machine::Config;
use msx1_machine::slots::SlotId;

#[derive(Args, Clone)]
pub struct Layout {
    /// Kilobytes of RAM, which ends at 0xFFFF [default: 64]
    #[arg(long, value_name = "8|16|32|64", value_parser = ram_size)]
    ram: Option<usize>,
    /// Where the RAM is: a slot such as 3, or 3-2, which expands slot 3 [default: 3]
    #[arg(long, value_name = "SLOT", value_parser = slot)]
    ram_slot: Option<SlotId>,
    /// Where the cartridge is [default: 1]
    #[arg(long, value_name = "SLOT", value_parser = slot)]
    cartridge_slot: Option<SlotId>,
    /// Where the second cartridge is [default: 2]
    #[arg(long, value_name = "SLOT", value_parser = slot, requires = "slot2")]
    slot2_slot: Option<SlotId>,
}

impl Layout {
    pub fn apply(&self, config: &mut Config) {
        let [first, second] = config.cartridge_slots;
        config.ram_size = self.ram.unwrap_or(config.ram_size);
        config.ram_slot = self.ram_slot.unwrap_or(config.ram_slot);
        config.cartridge_slots =
            [self.cartridge_slot.unwrap_or(first), self.slot2_slot.unwrap_or(second)];
    }

    /// These options, with `defaults` for those that are not given.
    pub fn or(self, defaults: Self) -> Self {
        Self {
            ram: self.ram.or(defaults.ram),
            ram_slot: self.ram_slot.or(defaults.ram_slot),
            cartridge_slot: self.cartridge_slot.or(defaults.cartridge_slot),
            slot2_slot: self.slot2_slot.or(defaults.slot2_slot),
        }
    }
}

fn ram_size(text: &str) -> Result<usize, &'static str> {
    match text.to_lowercase().trim().trim_end_matches(['k', 'b', ' ']).parse::<usize>() {
        Ok(kilobytes @ (8 | 16 | 32 | 64)) => Ok(kilobytes << 10),
        _ => Err("RAM has 8, 16, 32 or 64 KB"),
    }
}

fn slot(text: &str) -> Result<SlotId, &'static str> {
    match *text.trim().as_bytes() {
        [primary @ b'0'..=b'3'] => Ok(SlotId::primary(primary - b'0')),
        [primary @ b'0'..=b'3', b'-' | b'.', secondary @ b'0'..=b'3'] => {
            Ok(SlotId::secondary(primary - b'0', secondary - b'0'))
        }
        _ => Err("a slot is 0 to 3, or two such numbers for a secondary slot, as in 3-2"),
    }
}
