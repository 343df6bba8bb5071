//! Finding what last wrote a byte.

use msx1_machine::{Access, Action, Direction, Machine, Outputs, Space, Time, ports};

use super::{Engine, RunObserver, StepStart, Stop};
use crate::memory::{Place, SECONDARY_SLOT_REGISTER};
use crate::scc::{self, Scc};

/// Something that can be written.
#[derive(Clone, Copy, Debug)]
pub enum Byte {
    /// An address in memory or VRAM.
    In(Space, u16),
    Psg(u8),
    Scc(scc::Offset),
}

/// What last wrote a byte.
#[derive(Clone, Copy, Debug)]
pub enum Writer {
    Step(Access, StepStart),
    /// An [`Action`] at this time.
    Poke(Time),
}

/// Tells one byte from the others that can be switched in at its address.
#[derive(Clone, Copy, PartialEq)]
enum ByteIdentity {
    Vram,
    Ram,
    /// The subslot register of this primary slot.
    SlotRegister(u8),
    /// ROM, which ignores a write, or flash, which ignores most.
    Image(Place),
    /// A cartridge's SRAM or sound registers, or empty space.
    Other(Place),
}

impl ByteIdentity {
    fn at(machine: &Machine, space: Space, address: u16) -> Self {
        let slots = machine.slots();
        let place = Place::at(address, slots);
        match space {
            Space::Vram => Self::Vram,
            _ if address == SECONDARY_SLOT_REGISTER && place.slot.secondary_number().is_some() => {
                Self::SlotRegister(place.slot.primary_number())
            }
            _ if slots.is_ram(address) => Self::Ram,
            _ if slots.image_offset_at(address).is_some() => Self::Image(place),
            _ => Self::Other(place),
        }
    }

    /// Whether this byte took a write that has just been made to its address.
    fn has_taken(self, write: Access, machine: &Machine) -> bool {
        let now = machine.peek(write.address);
        self == Self::at(machine, write.space, write.address)
            && match self {
                Self::Vram | Self::Ram | Self::SlotRegister(_) => true,
                // A write to a mapper's register changes what shows there, but no byte.
                Self::Image(_) => now != write.old && is_reprogrammed(machine, write.address),
                Self::Other(_) => now == write.value && (now != write.old || now != 0xFF),
            }
    }
}

/// Whether `address` shows a byte of flash that differs from the cartridge's file.
fn is_reprogrammed(machine: &Machine, address: u16) -> bool {
    let offset = machine.slots().image_offset_at(address).unwrap_or(usize::MAX);
    let mut cartridges = machine.config().cartridges.iter().flatten();
    cartridges.all(|it| *it.image().get(offset).unwrap_or(&0xFF) != machine.peek(address))
}

impl Engine {
    /// What last wrote a byte, if anything has. In memory it is the byte that is there now.
    pub fn who(
        &mut self,
        byte: Byte,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Writer>, Stop> {
        match byte {
            Byte::In(space, address) => self.who_wrote_memory(space, address, observer),
            Byte::Psg(register) => {
                let is_it = |_, machine: &Machine| machine.psg().selected() == Some(register);
                self.last_write(Space::Port, &[ports::PSG_WRITE.into()], None, is_it, observer)
            }
            Byte::Scc(offset) => {
                let is_it = |write: Access, machine: &Machine| {
                    !machine.slots().is_ram(write.address)
                        && Scc::of(machine).is_some_and(|scc| scc.holds(offset, write.value))
                };
                self.last_write(Space::Memory, &offset.addresses(), None, is_it, observer)
            }
        }
    }

    fn who_wrote_memory(
        &mut self,
        space: Space,
        address: u16,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Writer>, Stop> {
        let origin = self.machine().time();
        let byte = ByteIdentity::at(self.machine(), space, address);
        let is_poke = |action| match action {
            Action::Poke { address: at, .. } => {
                (space, at) == (Space::Memory, address) && matches!(byte, ByteIdentity::Ram)
            }
            Action::PokeVram { address: at, .. } => (space, at) == (Space::Vram, address),
            _ => false,
        };
        let poke =
            self.history.actions().rfind(|&(time, action)| time <= origin && is_poke(action));
        let is_it = |write, machine: &Machine| byte.has_taken(write, machine);
        self.last_write(space, &[address], poke.map(|(time, _)| time), is_it, observer)
    }

    /// The last write to any of `addresses` of which `is_it` holds just after, or a later poke.
    fn last_write(
        &mut self,
        space: Space,
        addresses: &[u16],
        poked: Option<Time>,
        is_it: impl Fn(Access, &Machine) -> bool,
        observer: &mut dyn RunObserver,
    ) -> Result<Option<Writer>, Stop> {
        let origin = self.machine().time();
        let write = self.with_outputs(Outputs::NONE, |engine| {
            engine.watcher.disarm();
            addresses.iter().for_each(|&it| engine.watcher.mark(space, Direction::Write, it));
            engine.search(origin, poked.unwrap_or(0), observer, |engine, end| {
                let mut last = None;
                while engine.machine().time() < end {
                    engine.advance(end);
                    let access = engine.watcher.accesses.last().copied();
                    let access = access.filter(|&it| is_it(it, engine.machine()));
                    last = access.map(|access| (access, engine.watcher.last_step)).or(last);
                }
                Ok(last)
            })
        });
        self.seek(origin);
        let write = write?.filter(|(_, step)| Some(step.time) >= poked);
        Ok(write.map(|(access, step)| Writer::Step(access, step)).or(poked.map(Writer::Poke)))
    }
}
