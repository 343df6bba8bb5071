//! The computer: running it, working its controls, and looking at it.

use std::sync::OnceLock;
use std::{array, mem};

use msx1_psg::Psg;
use msx1_slots::{LayoutError, Slots};
use msx1_vdp::Vdp;
use msx1_z80::{Bus, Cpu};

use crate::board::Board;
use crate::freeze::Frozen;
use crate::input::PlannedInput;
use crate::probe::Probed;
use crate::{Action, Config, Deck, Probe, SparseProbe, Switch, Time, fdc};

/// An MSX1. Between calls every device has caught up with the CPU, and looking changes nothing.
#[derive(Clone)]
pub struct Machine {
    pub(crate) config: Config,
    pub(crate) cpu: Cpu,
    pub(crate) board: Board,
    pub(crate) planned: PlannedInput,
    pub(crate) frozen: Frozen,
    pub(crate) jumps: u64,
    pub(crate) identity_checksum: OnceLock<u32>,
    pub(crate) quick_state_size: OnceLock<usize>,
}

impl Machine {
    /// A machine at power-on. It draws, and makes no sound.
    pub fn new(config: Config) -> Result<Self, LayoutError> {
        Ok(Self {
            cpu: Cpu::new(),
            board: Board::new(&config)?,
            config,
            planned: PlannedInput::default(),
            frozen: Frozen::default(),
            jumps: 0,
            identity_checksum: OnceLock::new(),
            quick_state_size: OnceLock::new(),
        })
    }

    /// What it was built from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// T-states since power-on.
    pub fn time(&self) -> Time {
        self.cpu.time
    }

    /// Whole frames since power-on.
    pub fn frame(&self) -> u64 {
        self.time() / self.config.standard.frame_length()
    }

    /// How often it has gone to another state instead of running there. Whoever follows the machine
    /// from frame to frame learns from a change that the last frame did not lead to this one.
    pub fn jumps(&self) -> u64 {
        self.jumps
    }

    /// Runs to the first instruction boundary at or after `deadline`.
    pub fn run_until(&mut self, deadline: Time) {
        self.run(deadline, Cpu::run_direct);
    }

    /// Runs towards `deadline` a step at a time, reporting to `probe`, until that says to stop.
    pub fn run_probed(&mut self, deadline: Time, probe: &mut impl Probe) {
        self.run(deadline, |cpu, board, end| cpu.run_until(&mut Probed { board, probe }, end));
    }

    /// Does what [`run_probed`](Self::run_probed) does at nearly full speed. Each type of probe adds
    /// a copy of the CPU's large loop to the program.
    pub fn run_sparsely_probed(&mut self, deadline: Time, probe: &mut impl SparseProbe) {
        self.run(deadline, |cpu, board, end| cpu.run_direct(&mut Probed { board, probe }, end));
    }

    /// Runs the CPU from action to action, until `deadline` or until it stops early.
    fn run(&mut self, deadline: Time, mut run_cpu: impl FnMut(&mut Cpu, &mut Board, Time)) {
        while self.time() < deadline {
            let end = self.next_stop(deadline);
            run_cpu(&mut self.cpu, &mut self.board, end);
            self.catch_up();
            if self.time() < end {
                break;
            }
        }
    }

    fn next_stop(&self, deadline: Time) -> Time {
        let deadline = self.frozen.due.map_or(deadline, |at| at.min(deadline));
        self.board.controls.next_action_time().map_or(deadline, |at| at.min(deadline))
    }

    /// Runs to the next multiple of the frame length, when the picture is whole.
    pub fn run_frame(&mut self) {
        self.run_until((self.frame() + 1) * self.config.standard.frame_length());
    }

    /// Runs one instruction, pass of a block instruction, idle fetch of `HALT` or interrupt entry.
    pub fn step(&mut self) {
        self.run_until(self.time() + 1);
    }

    fn catch_up(&mut self) {
        self.board.run_until(self.cpu.time);
        if self.frozen.due.is_some_and(|at| at <= self.cpu.time) {
            self.refreeze();
        }
        for action in mem::take(&mut self.board.controls.deferred) {
            match action {
                Action::Reset => {
                    self.cpu.reset();
                    self.board.reset(self.cpu.time);
                    // The click of the reset must be in the mixer before a state can be saved.
                    self.board.run_until(self.cpu.time);
                }
                Action::Poke { address, value } => _ = self.board.slots.poke(address, value),
                Action::Write { address, value } => self.board.write(address, value, self.cpu.time),
                Action::Freeze(byte) => self.freeze(byte),
                Action::Unfreeze(address) => self.unfreeze(address),
                Action::PokeVram { address, value } => self.board.vdp.poke(address, value),
                Action::SetRegister(register, value) => self.cpu.set(register, value),
                Action::InsertTape(tape) => self.board.deck.insert(tape, &mut self.board.speaker),
                Action::WindTape(to) => self.board.deck.wind(to, &mut self.board.speaker),
                Action::InsertDisk { drive, disk } => {
                    if let Some(floppy) = &mut self.board.floppy {
                        floppy.insert(drive, disk, self.cpu.time);
                    }
                }
                Action::Press(_) | Action::Release(_) | Action::MoveMouse { .. } => {}
            }
        }
    }

    /// Does `action` at exactly `at`, even in the middle of an instruction, or now if that is past.
    pub fn schedule(&mut self, at: Time, action: Action) {
        self.board.controls.schedule(at, action);
        if at <= self.time() {
            self.catch_up();
        }
    }

    /// Does `action` now.
    pub fn apply(&mut self, action: Action) {
        self.schedule(self.time(), action);
    }

    /// Whether a key or joystick contact is down.
    pub fn is_pressed(&self, switch: Switch) -> bool {
        self.board.controls.contacts.is_closed(switch)
    }

    /// The CPU.
    pub fn cpu(&self) -> &Cpu {
        &self.cpu
    }

    /// The CPU, to change its registers. Its clock must not be set back.
    #[doc(hidden)]
    pub fn cpu_mut(&mut self) -> &mut Cpu {
        &mut self.cpu
    }

    /// The video chip.
    pub fn vdp(&self) -> &Vdp {
        &self.board.vdp
    }

    /// The sound chip.
    pub fn psg(&self) -> &Psg {
        &self.board.psg
    }

    /// The memory.
    pub fn slots(&self) -> &Slots {
        &self.board.slots
    }

    /// The cassette deck.
    pub fn deck(&self) -> &Deck {
        &self.board.deck
    }

    /// The floppy interface's controller, with its drives and the disks as they are now.
    pub fn floppy(&self) -> Option<&fdc::Controller> {
        self.board.floppy.as_deref()
    }

    /// The RAM at its addresses: always 64 KB, with 0xFF below a smaller one.
    pub fn ram_dump(&self) -> Vec<u8> {
        let ram = self.board.slots.ram();
        [&vec![0xFF; 0x10000 - ram.len()], ram].concat()
    }

    /// The byte of RAM at `address`, whichever slot the CPU sees there. `None` below the RAM.
    pub fn ram_byte(&self, address: u16) -> Option<u8> {
        Some(self.board.slots.ram()[self.ram_index(address)?])
    }

    fn ram_index(&self, address: u16) -> Option<usize> {
        (usize::from(address) + self.board.slots.ram().len()).checked_sub(0x10000)
    }

    /// Changes a [byte of RAM](Self::ram_byte) at once. Unlike an [`Action`], no history records it.
    pub fn set_ram_byte(&mut self, address: u16, value: u8) {
        if let Some(index) = self.ram_index(address) {
            self.board.slots.ram_mut()[index] = value;
        }
    }

    /// The byte that the CPU would read.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    /// The byte that the CPU would read from a port.
    pub fn peek_port(&self, port: u8) -> u8 {
        self.board.peek_port(port)
    }

    /// The PSG's registers as they would read.
    pub fn psg_registers(&self) -> [u8; 16] {
        array::from_fn(|number| self.board.psg.register(number as u8, self.board.psg_port_a()))
    }

    /// Whether the CAPS lamp is lit.
    pub fn caps_lamp(&self) -> bool {
        self.board.ppi.caps_lamp()
    }
}
