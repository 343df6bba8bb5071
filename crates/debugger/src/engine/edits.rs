//! Changing registers, flags and memory, from the console or from an editor.

use std::ops::RangeInclusive;

use msx1_machine::z80::{Cpu, flag};
use msx1_machine::{Action, Machine, Space};

use crate::engine::expression::{Object, Storage};
use crate::memory::{Location, SECONDARY_SLOT_REGISTER, last_address};

/// Each flag's mask, and its names with the usual one first.
pub const FLAGS: [(u8, &[&str]); 6] = [
    (flag::S, &["sf", "sign"]),
    (flag::Z, &["zf", "zero"]),
    (flag::H, &["hf"]),
    (flag::PV, &["pf", "vf", "parity", "overflow"]),
    (flag::N, &["nf"]),
    (flag::C, &["cf", "carry"]),
];

/// The mask of the flag with this name.
pub fn flag_named(name: &str) -> Option<u8> {
    let has_name = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
    FLAGS.into_iter().find(|(_, names)| has_name(names)).map(|(mask, _)| mask)
}

/// The values that may be given to something that holds up to `max`. Bytes and words may be signed.
pub fn values_up_to(max: u16) -> RangeInclusive<i64> {
    let max = i64::from(max);
    (if max < 0xFF { 0 } else { -(max + 1) / 2 })..=max
}

/// F with one flag changed.
pub fn with_flag(cpu: &Cpu, mask: u8, is_set: bool) -> u16 {
    u16::from(if is_set { cpu.f | mask } else { cpu.f & !mask })
}

/// The actions that write `bytes` to memory or VRAM, or why not all of them can be written.
pub fn pokes(
    machine: &Machine,
    space: Space,
    location: Location,
    bytes: &[u8],
) -> Result<Vec<Action>, String> {
    let (start, last) = (location.address, last_address(space));
    if let Some(bank) = location.bank {
        return Err(format!("{start:#06x} is ROM in bank {bank}, and only RAM can be changed"));
    }
    if bytes.len() > (start..=last).len() {
        return Err(format!("this goes past the end at {last:#06x}"));
    }
    let poke = |(address, &value)| match space {
        Space::Vram => Ok(Action::PokeVram { address, value }),
        _ if machine.slots().is_ram(address) => Ok(Action::Poke { address, value }),
        _ => Err(format!("{address:#06x} is {}", instead_of_ram(machine, address))),
    };
    (start..=last).zip(bytes).map(poke).collect()
}

/// The actions that give a variable a value, or why it cannot have it.
pub fn assignment(machine: &Machine, object: &Object, value: i64) -> Result<Vec<Action>, String> {
    let bytes = object.bytes_for(machine, value)?;
    match &object.storage {
        Storage::Memory(location) => pokes(machine, Space::Memory, *location, &bytes),
        Storage::Registers(registers) => {
            let set = |(&register, byte): (_, u8)| Action::SetRegister(register, byte.into());
            Ok(registers.iter().zip(bytes).map(set).collect())
        }
        Storage::Copy(_) => {
            Err("it has no place yet; step to its function's first statement".into())
        }
    }
}

fn instead_of_ram(machine: &Machine, address: u16) -> String {
    let slot = machine.slots().slot_at(address);
    match (address, machine.time()) {
        (SECONDARY_SLOT_REGISTER, _) if slot.secondary_number().is_some() => {
            "the secondary slot register".into()
        }
        (0x8000.., 0) => "not RAM until the BIOS has switched it in; run frames 1 first".into(),
        _ => format!("ROM or empty in slot {slot}, and only RAM can be changed"),
    }
}
