//! The main board: everything but the CPU, wired to the CPU's bus.

use std::cell::Cell;

use msx1_psg::Psg;
use msx1_slots::{LayoutError, Slots};
use msx1_vdp::Vdp;
use msx1_z80::{Bus, CodeWindow, DirectBus};

use crate::controls::Controls;
use crate::deck::Deck;
use crate::ports::{
    DEBUG_DATA, DEBUG_MODE, PPI_A, PPI_B, PPI_C, PPI_CONTROL, PSG_READ, PSG_SELECT, PSG_WRITE,
    VDP_CONTROL, VDP_DATA,
};
use crate::ppi::Ppi;
use crate::speaker::Speaker;
use crate::{Config, Direction, Floppy, PortAccess, Time, fdc};

/// What the pull-up resistors give when nothing drives the data bus.
const OPEN_BUS: u8 = 0xFF;

/// The PSG's register whose top bit is the tape's signal.
const PSG_PORT_A: u8 = 14;

/// The second byte of a write to the VDP's register that enables /INT.
const VDP_MODE_REGISTER: u8 = 0x81;

/// The debug mode that is silent and starts no line.
const DEBUG_OFF: u8 = 0x40;
/// More than fit in a frame.
const MOST_DEBUG_WRITES: usize = 8192;

#[derive(Clone)]
pub(crate) struct Board {
    pub slots: Slots,
    pub vdp: Vdp,
    pub psg: Psg,
    pub ppi: Ppi,
    pub controls: Controls,
    pub speaker: Speaker,
    pub trace: Option<Vec<PortAccess>>,
    pub debug_writes: Vec<PortAccess>,
    pub deck: Deck,
    pub floppy: Option<Box<fdc::Controller>>,
}

impl Board {
    pub fn new(config: &Config) -> Result<Self, LayoutError> {
        let mut vdp = Vdp::new(config.vdp, config.standard);
        vdp.set_sprite_counter(config.sprite_counter);
        Ok(Self {
            slots: config.slots()?,
            vdp,
            psg: Psg::new(config.psg),
            ppi: Ppi::new(),
            controls: Controls::new(config.controllers),
            speaker: Speaker::default(),
            trace: None,
            debug_writes: Vec::new(),
            deck: Deck::new(config),
            floppy: config.floppy.as_ref().map(Floppy::controller).map(Box::new),
        })
    }

    /// Wakes every device and brings it up to `time`.
    pub fn run_until(&mut self, time: Time) {
        self.vdp.run_until(time);
        self.deck.run_until(time, &mut self.speaker);
        if let Some(floppy) = &mut self.floppy {
            floppy.run_until(time);
        }
        self.speaker.run_until(&mut self.psg, &mut self.slots, time);
        self.controls.run_until(time);
    }

    /// The devices must have caught up.
    pub fn reset(&mut self, at: Time) {
        self.vdp.reset(at);
        self.psg.reset();
        self.controls.drive_ports(self.psg.port_b(), at);
        self.slots.reset(at);
        if let Some(floppy) = &mut self.floppy {
            floppy.reset(at);
        }
        self.set_ppi(Ppi::new(), at);
        self.write_debug_port(DEBUG_MODE, DEBUG_OFF, at);
    }

    /// What a read of `address` would give, without its effects.
    #[inline]
    pub fn peek(&self, address: u16) -> u8 {
        if let Some(floppy) = &self.floppy
            && let Some(register) = self.slots.disk_register(address)
        {
            return floppy.peek(register);
        }
        self.slots.peek(address)
    }

    /// What a read of `port` would give, without its effects.
    #[inline]
    pub fn peek_port(&self, port: u8) -> u8 {
        match port {
            VDP_DATA => self.vdp.data_latch(),
            VDP_CONTROL => self.vdp.status(),
            PSG_READ => self.psg.read(self.psg_port_a()),
            PPI_A..=PPI_CONTROL => self
                .ppi
                .read(port - PPI_A, self.controls.contacts.keyboard_row(self.ppi.keyboard_row())),
            _ => OPEN_BUS,
        }
    }

    pub fn psg_port_a(&self) -> u8 {
        u8::from(self.deck.input()) << 7 | self.controls.psg_port_a(self.psg.port_b())
    }

    fn set_ppi(&mut self, ppi: Ppi, at: Time) {
        if ppi.primary_slots() != self.ppi.primary_slots() {
            self.slots.select_primary(ppi.primary_slots());
        }
        if ppi.click() != self.ppi.click() {
            self.speaker.click(ppi.click(), at);
        }
        if ppi.is_tape_motor_on() != self.ppi.is_tape_motor_on() {
            self.deck.set_motor(ppi.is_tape_motor_on(), at, &mut self.speaker);
        }
        if ppi.tape_output() != self.ppi.tape_output() {
            self.deck.set_output(ppi.tape_output(), at, &mut self.speaker);
        }
        self.ppi = ppi;
    }

    #[inline(always)]
    fn write_port(&mut self, port: u8, value: u8, at: Time) {
        match port {
            VDP_DATA => self.vdp.write_data(value, at),
            VDP_CONTROL => self.vdp.write_control(value, at),
            PSG_SELECT => self.psg.select(value),
            PSG_WRITE => self.write_psg(value, at),
            PPI_A..=PPI_CONTROL => self.write_ppi(port - PPI_A, value, at),
            DEBUG_MODE | DEBUG_DATA => self.write_debug_port(port, value, at),
            _ => self.slots.output(port, value),
        }
        self.record(Direction::Write, port, value, at);
    }

    /// Writes to a port unless that may change what is at an address or bring /INT forward.
    #[inline(never)]
    fn write_port_in_batch(&mut self, port: u8, value: u8, at: Time) -> bool {
        let is_allowed = match port {
            VDP_CONTROL => value & 0x87 != VDP_MODE_REGISTER || self.vdp.first_byte().is_none(),
            // A cartridge may switch its banks by any other port.
            _ => matches!(port, VDP_DATA | PSG_SELECT | PSG_WRITE | PPI_C),
        };
        if is_allowed {
            self.write_port(port, value, at);
        }
        is_allowed
    }

    /// The floppy controller and the number of its register at `address`, if one shows there.
    #[inline]
    fn disk_register(&mut self, address: u16) -> Option<(&mut fdc::Controller, u8)> {
        Some((self.floppy.as_mut()?, self.slots.disk_register(address)?))
    }

    #[inline(never)]
    fn write_psg(&mut self, value: u8, at: Time) {
        self.speaker.run_psg(&mut self.psg, at);
        self.psg.write(value);
        self.controls.drive_ports(self.psg.port_b(), at);
    }

    #[inline]
    fn write_ppi(&mut self, register: u8, value: u8, at: Time) {
        let mut ppi = self.ppi;
        ppi.write(register, value);
        if ppi.differs_only_in_row(self.ppi) { self.ppi = ppi } else { self.set_ppi(ppi, at) }
    }

    #[cold]
    fn write_debug_port(&mut self, port: u8, value: u8, time: Time) {
        if self.debug_writes.len() < MOST_DEBUG_WRITES {
            self.debug_writes.push(PortAccess { time, direction: Direction::Write, port, value });
        }
    }

    #[inline(always)]
    fn record(&mut self, direction: Direction, port: u8, value: u8, time: Time) {
        if let Some(trace) = &mut self.trace {
            std::hint::cold_path();
            trace.push(PortAccess { time, direction, port, value });
        }
    }
}

impl Bus for Board {
    const M1_WAIT: Time = 1;

    #[inline]
    fn read(&mut self, address: u16, at: Time) -> u8 {
        match self.disk_register(address) {
            Some((floppy, register)) => floppy.read(register, at),
            None => self.slots.read(address, at),
        }
    }

    #[inline(never)]
    fn write(&mut self, address: u16, value: u8, at: Time) {
        match self.disk_register(address) {
            Some((floppy, register)) => floppy.write(register, value, at),
            None => self.slots.write(address, value, at),
        }
    }

    #[inline(never)]
    fn input(&mut self, port: u16, at: Time) -> u8 {
        let port = port as u8;
        let value = match port {
            VDP_DATA => self.vdp.read_data(at),
            VDP_CONTROL => self.vdp.read_status(at),
            PPI_C => self.peek_port(PPI_C),
            PPI_B => {
                self.controls.run_until(at);
                self.peek_port(PPI_B)
            }
            _ => {
                self.controls.run_until(at);
                if self.deck.is_turning()
                    && port == PSG_READ
                    && self.psg.selected() == Some(PSG_PORT_A)
                {
                    self.deck.poll(at, &mut self.speaker);
                }
                self.peek_port(port)
            }
        };
        self.record(Direction::Read, port, value, at);
        value
    }

    #[inline(never)]
    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.write_port(port as u8, value, at);
    }

    #[inline(always)]
    fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.vdp.next_interrupt(from)
    }

    #[inline]
    fn read_code(&mut self, address: u16, at: Time) -> u8 {
        self.read(address, at)
    }

    #[inline]
    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.slots.plain_code(address)
    }

    #[inline]
    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        self.slots.plain_read(address)
    }

    #[inline]
    fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        self.slots.plain_ram(address)
    }
}

impl DirectBus for Board {
    #[inline]
    fn memory(&mut self) -> &mut Vec<u8> {
        self.slots.arena()
    }

    #[inline(always)]
    fn code_window(&self, address: u16) -> CodeWindow {
        let (first, indices) = self.slots.code_window(address);
        CodeWindow { first, indices }
    }

    #[inline(always)]
    fn read_index<const N: usize>(&self, address: u16) -> u32 {
        self.slots.read_index::<N>(address)
    }

    #[inline(always)]
    fn write_index<const N: usize>(&self, address: u16) -> u32 {
        self.slots.write_index::<N>(address)
    }

    fn read_indirect(&mut self, address: u16, at: Time, memory: &[Cell<u8>]) -> u8 {
        match self.disk_register(address) {
            Some((floppy, register)) => floppy.read(register, at),
            None => self.slots.read_lent(address, at, memory),
        }
    }

    #[inline(always)]
    fn direct_output(&mut self, port: u16, value: u8, at: Time) -> bool {
        // Most writes are of VRAM, so they do not wait for the choice among all ports.
        if port as u8 == VDP_DATA && self.trace.is_none() {
            self.vdp.write_data(value, at);
            return true;
        }
        self.write_port_in_batch(port as u8, value, at)
    }
}
