//! The VDP's ports as the CPU sees them: the spacing of transfers, and commands half given.

use msx1_machine::ports::{VDP_CONTROL, VDP_DATA};
use msx1_machine::slots::Slots;
use msx1_machine::vdp::{Chip, LINE_LENGTH, Mode, Registers, Vdp};
use msx1_machine::{Access, Direction, Machine, Standard, Time};

use super::{Fault, Start};
use crate::memory::Place;

const TO_REGISTER: u8 = 0x80;
const FOR_WRITING: u8 = 0x40;

const DISPLAY_LINES: usize = 192;
/// T-states into a line at which the chip takes over a new mode.
const MODE_LATCH: Time = 24;
/// The fetches of the last line run on for so many T-states into the next.
const OVERHANG: Time = 34;

/// A transfer that has been asked for.
#[derive(Clone, Copy)]
struct Request {
    time: Time,
    is_write: bool,
    /// What the chip was displaying, unless the line was border or blanked.
    mode: Option<Mode>,
}

#[derive(Clone)]
pub struct Video {
    chip: Chip,
    standard: Standard,
    registers: Registers,
    /// The mode that holds until this time, whatever the registers say.
    latched: (Option<Mode>, Time),
    first_byte: Option<u8>,
    /// The instruction that wrote the first byte.
    open_command: Option<Place>,
    /// The stack pointer of a program that was interrupted before its second byte.
    interrupted_at: Option<u16>,
    /// An interrupt has split a command and its second byte has come, so the chip takes second
    /// bytes for first ones until another access resets it.
    is_out_of_step: bool,
    request: Option<Request>,
}

impl Video {
    pub fn new(machine: &Machine) -> Self {
        Self {
            chip: machine.vdp().chip(),
            standard: machine.vdp().standard(),
            registers: Registers::default(),
            latched: (None, 0),
            first_byte: None,
            open_command: None,
            interrupted_at: None,
            is_out_of_step: false,
            request: None,
        }
    }

    /// Copies the state of the chip, which a reset or a loaded state changes without a port access.
    pub fn follow(&mut self, vdp: &Vdp) {
        (self.registers, self.first_byte) = (Registers(vdp.registers()), vdp.first_byte());
    }

    pub fn can_interrupt(&self) -> bool {
        self.registers.interrupt_enabled()
    }

    /// An interrupt is taken. Returns where the command began that it splits, if it does.
    pub fn interrupt(&mut self, sp: u16) -> Option<Place> {
        // Out of step, the chip holds no byte just when the program is between its two.
        if self.is_out_of_step && self.first_byte.is_none() {
            self.interrupted_at = Some(sp);
        }
        let is_open = self.first_byte.is_some() && !self.is_out_of_step;
        let place = self.open_command.take().filter(|_| is_open)?;
        self.interrupted_at = Some(sp);
        Some(place)
    }

    pub fn access(&mut self, access: Access, step: Start, slots: &Slots) -> Option<Fault> {
        let Access { address: port, value, time, .. } = access;
        let (is_write, first_byte) = (access.direction == Direction::Write, self.first_byte.take());
        self.is_out_of_step &= port as u8 == VDP_CONTROL && is_write;
        if port as u8 == VDP_DATA {
            let fault = self.check_spacing(time, false);
            self.request(time, is_write);
            return fault;
        }
        if !is_write {
            return None;
        }
        // Either byte goes straight into the address. That only matters to a write.
        let fault = self.request.filter(|it| it.is_write).and(self.check_spacing(time, true));
        match first_byte {
            None => {
                self.is_out_of_step |= self.interrupted_at.take_if(|sp| *sp <= step.sp).is_some();
                self.first_byte = Some(value);
                self.open_command = Some(Place::at(step.pc, slots));
                self.request.take_if(|request| request.is_write);
            }
            Some(data) if value & TO_REGISTER != 0 => {
                let next_latch =
                    (time + 1).saturating_sub(MODE_LATCH).next_multiple_of(LINE_LENGTH);
                self.latched = (self.display_at(time), next_latch + MODE_LATCH);
                self.registers.0[usize::from(value & 7)] = data;
            }
            Some(_) if value & FOR_WRITING == 0 => self.request(time, false),
            Some(_) => {}
        }
        fault
    }

    fn display_at(&self, time: Time) -> Option<Mode> {
        if time < self.latched.1 { self.latched.0 } else { self.registers.display() }
    }

    fn request(&mut self, time: Time, is_write: bool) {
        let is_shown = |time| self.standard.position(time).line < DISPLAY_LINES;
        let is_fetching = is_shown(time) || is_shown(time.saturating_sub(OVERHANG));
        let mode = self.display_at(time).filter(|_| is_fetching);
        self.request = Some(Request { time, is_write, mode });
    }

    /// The data manual's 2 us, and the longest wait for a slot. Text needs 11 T-states and a border
    /// or blanked line 10, but no Z80 instruction follows another within 12.
    fn check_spacing(&self, time: Time, is_command: bool) -> Option<Fault> {
        let request = self.request?;
        let mode = request.mode.filter(|mode| !mode.is_text())?;
        let needed =
            if mode.is_multicolour() && self.chip.has_multicolour_slots() { 27 } else { 29 };
        let found = time - request.time;
        (found < needed).then_some(Fault::FastVram { found, needed, mode, is_command })
    }
}
