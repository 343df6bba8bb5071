//! Watching the machine from inside the CPU's loop. A run with no probe pays nothing for this.

mod sparse;

use msx1_slots::Slots;
use msx1_vdp::VRAM_SIZE;
use msx1_z80::{Bus, Step};

use crate::board::Board;
use crate::ports::{VDP_CONTROL, VDP_DATA};
use crate::{Direction, Time};
pub use sparse::SparseProbe;

/// Where an address is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Space {
    /// The CPU's 64 KB. Fetching an instruction and its operands does not count as reading it.
    Memory,
    /// The 256 ports.
    Port,
    /// VRAM, as the CPU reaches it through the VDP's data port.
    Vram,
    /// The VDP's eight registers.
    VdpRegister,
}

/// A byte that the CPU read or wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// In which space.
    pub space: Space,
    /// Read or written.
    pub direction: Direction,
    /// Where.
    pub address: u16,
    /// The byte that moved.
    pub value: u8,
    /// What could be read there just before.
    pub old: u8,
    /// When.
    pub time: Time,
}

/// An observer for [`Machine::run_probed`](crate::Machine::run_probed).
pub trait Probe {
    /// Called before each step of the CPU. Returning true ends the run there.
    ///
    /// Rounds of a waiting loop may be left out, once one has passed with nothing watched, unless
    /// the probe [sees every step](Self::sees_every_step).
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, at: Time, slots: &Slots) -> bool;

    /// Whether no round of a waiting loop may be left out.
    fn sees_every_step(&self) -> bool {
        false
    }

    /// For a probe that was written for release 0.1.0. It is never called.
    #[doc(hidden)]
    fn ignores(&self, _pc: u16) -> bool {
        false
    }

    /// The step that is under way read an opcode or prefix, or else an operand.
    fn took_code(&mut self, _address: u16, _is_opcode: bool) {}

    /// A quick test of whether [`accessed`](Self::accessed) is wanted.
    fn watches(&self, space: Space, direction: Direction, address: u16) -> bool;

    /// The step that is under way made an access.
    fn accessed(&mut self, access: Access);

    /// A `CALL`, `RST` or interrupt has pushed `return_address` at `sp`.
    fn called(&mut self, target: u16, return_address: u16, sp: u16);

    /// A return has left the stack pointer at `sp`.
    fn returned(&mut self, sp: u16);
}

/// Several probes as one.
pub struct Probes<'a>(pub Vec<&'a mut dyn Probe>);

impl Probe for Probes<'_> {
    /// Each probe hears of the step, even if another stops the run before it.
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, at: Time, slots: &Slots) -> bool {
        self.0
            .iter_mut()
            .fold(false, |stops, probe| probe.stops_before(step, pc, sp, at, slots) | stops)
    }

    fn sees_every_step(&self) -> bool {
        self.0.iter().any(|probe| probe.sees_every_step())
    }

    fn took_code(&mut self, address: u16, is_opcode: bool) {
        self.0.iter_mut().for_each(|probe| probe.took_code(address, is_opcode));
    }

    fn watches(&self, space: Space, direction: Direction, address: u16) -> bool {
        self.0.iter().any(|probe| probe.watches(space, direction, address))
    }

    fn accessed(&mut self, access: Access) {
        let wants = |probe: &&mut &mut dyn Probe| {
            probe.watches(access.space, access.direction, access.address)
        };
        self.0.iter_mut().filter(wants).for_each(|probe| probe.accessed(access));
    }

    fn called(&mut self, target: u16, return_address: u16, sp: u16) {
        self.0.iter_mut().for_each(|probe| probe.called(target, return_address, sp));
    }

    fn returned(&mut self, sp: u16) {
        self.0.iter_mut().for_each(|probe| probe.returned(sp));
    }
}

pub(crate) struct Probed<'a, P> {
    pub board: &'a mut Board,
    pub probe: &'a mut P,
}

impl<P: Probe> Probed<'_, P> {
    #[inline]
    fn report(
        &mut self,
        time: Time,
        space: Space,
        direction: Direction,
        address: u16,
        value: u8,
        old: u8,
    ) {
        if self.probe.watches(space, direction, address) {
            self.probe.accessed(Access { space, direction, address, value, old, time });
        }
    }

    #[inline(always)]
    fn watches<const N: usize>(&self, direction: Direction, address: u16) -> bool {
        (0..N as u16).any(|n| self.probe.watches(Space::Memory, direction, address.wrapping_add(n)))
    }

    /// The VRAM address of the next transfer, once the one before has been made.
    #[inline]
    fn vram_address(&mut self, at: Time) -> u16 {
        self.board.vdp.serve_request(at);
        self.board.vdp.address()
    }
}

impl<P: Probe> Bus for Probed<'_, P> {
    const M1_WAIT: Time = Board::M1_WAIT;

    #[inline(always)]
    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.board.seek_code(address)
    }

    #[inline(always)]
    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        self.board.plain_read(address).filter(|_| !self.watches::<N>(Direction::Read, address))
    }

    #[inline(always)]
    fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        let is_watched = self.watches::<N>(Direction::Write, address);
        self.board.plain_ram(address).filter(|_| !is_watched)
    }

    #[inline(always)]
    fn took_code(&mut self, address: u16, is_opcode: bool, _: Time) {
        self.probe.took_code(address, is_opcode);
    }

    #[inline(always)]
    fn may_skip_waiting(&self) -> bool {
        !self.probe.sees_every_step()
    }

    fn read_code(&mut self, address: u16, at: Time) -> u8 {
        self.board.read_code(address, at)
    }

    #[inline(never)]
    fn read(&mut self, address: u16, at: Time) -> u8 {
        let value = self.board.read(address, at);
        self.report(at, Space::Memory, Direction::Read, address, value, value);
        value
    }

    #[inline(never)]
    fn write(&mut self, address: u16, value: u8, at: Time) {
        if self.probe.watches(Space::Memory, Direction::Write, address) {
            self.report(
                at,
                Space::Memory,
                Direction::Write,
                address,
                value,
                self.board.peek(address),
            );
        }
        self.board.write(address, value, at);
    }

    #[inline(never)]
    fn input(&mut self, port: u16, at: Time) -> u8 {
        let value = self.board.input(port, at);
        self.report(at, Space::Port, Direction::Read, port & 0xFF, value, value);
        if port as u8 == VDP_DATA {
            // The byte was fetched ahead, and the address has moved on since.
            let address = self.vram_address(at).wrapping_sub(1) % VRAM_SIZE as u16;
            self.report(at, Space::Vram, Direction::Read, address, value, value);
        }
        value
    }

    #[inline(never)]
    fn output(&mut self, port: u16, value: u8, at: Time) {
        if self.probe.watches(Space::Port, Direction::Write, port & 0xFF) {
            self.board.vdp.run_until(at);
            self.report(
                at,
                Space::Port,
                Direction::Write,
                port & 0xFF,
                value,
                self.board.peek_port(port as u8),
            );
        }
        match (port as u8, self.board.vdp.first_byte()) {
            (VDP_DATA, _) => {
                let address = self.vram_address(at);
                self.report(
                    at,
                    Space::Vram,
                    Direction::Write,
                    address,
                    value,
                    self.board.vdp.peek(address),
                );
            }
            (VDP_CONTROL, Some(first_byte)) if value & 0x80 != 0 => {
                let old = self.board.vdp.registers()[usize::from(value & 7)];
                self.report(
                    at,
                    Space::VdpRegister,
                    Direction::Write,
                    u16::from(value & 7),
                    first_byte,
                    old,
                );
            }
            _ => {}
        }
        self.board.output(port, value, at);
    }

    #[inline(always)]
    fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.board.next_interrupt(from)
    }

    #[inline(always)]
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, at: Time) -> bool {
        self.probe.stops_before(step, pc, sp, at, &self.board.slots)
    }

    #[inline(always)]
    fn called(&mut self, target: u16, return_address: u16, sp: u16) {
        self.probe.called(target, return_address, sp);
    }

    #[inline(always)]
    fn returned(&mut self, sp: u16) {
        self.probe.returned(sp);
    }
}
