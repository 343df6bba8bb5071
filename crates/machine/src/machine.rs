//! The computer: running it, working its controls, and looking at it.

use std::{array, mem};

use msx1_psg::Psg;
use msx1_slots::{LayoutError, Slots};
use msx1_vdp::{Picture, Vdp};
use msx1_z80::Cpu;

use crate::board::Board;
use crate::mixer::Mixer;
use crate::probe::Probed;
use crate::speaker::Listener;
use crate::{Action, Config, PortAccess, Probe, Switch, Time};

/// An MSX1. Between calls every device has caught up with the CPU, and looking changes nothing.
#[derive(Clone)]
pub struct Machine {
    pub(crate) config: Config,
    pub(crate) cpu: Cpu,
    pub(crate) board: Board,
}

impl Machine {
    /// A machine at power-on. It draws, and makes no sound.
    pub fn new(config: Config) -> Result<Self, LayoutError> {
        Ok(Self { cpu: Cpu::new(), board: Board::new(&config)?, config })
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

    /// Runs to the first instruction boundary at or after `deadline`.
    pub fn run_until(&mut self, deadline: Time) {
        while self.time() < deadline {
            let end = self.undisturbed_until(deadline);
            self.cpu.run_until(&mut self.board, end);
            self.catch_up();
        }
    }

    /// The same, in a second copy of the CPU's loop that reports to `probe` and stops when told.
    pub fn run_probed(&mut self, deadline: Time, probe: &mut impl Probe) {
        while self.time() < deadline {
            let end = self.undisturbed_until(deadline);
            self.cpu.run_until(&mut Probed { board: &mut self.board, probe }, end);
            self.catch_up();
            if self.time() < end {
                break;
            }
        }
    }

    fn undisturbed_until(&self, deadline: Time) -> Time {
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
        for action in mem::take(&mut self.board.controls.interventions) {
            match action {
                Action::Reset => {
                    self.cpu.reset();
                    self.board.reset(self.cpu.time);
                }
                Action::Poke { address, value } => _ = self.board.slots.poke(address, value),
                Action::PokeVram { address, value } => self.board.vdp.poke(address, value),
                Action::SetRegister(register, value) => self.cpu.set(register, value),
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

    /// Whether it is drawing.
    pub fn is_drawing(&self) -> bool {
        self.board.vdp.is_drawing()
    }

    /// The rate at which it makes sound, if it does.
    pub fn sample_rate(&self) -> Option<u32> {
        self.board.speaker.live.sample_rate()
    }

    /// Whether to draw. Not drawing is quicker and changes nothing else.
    pub fn set_drawing(&mut self, drawing: bool) {
        self.board.vdp.set_drawing(drawing);
    }

    /// The frame as far as the beam has come, and the one before it from there on.
    pub fn picture(&self) -> &Picture {
        self.board.vdp.picture()
    }

    /// Makes so many mono samples a second, or none. The rate can be trimmed without a click.
    pub fn set_sample_rate(&mut self, rate: Option<u32>) {
        self.board.speaker.live.set_sample_rate(rate, self.cpu.time);
        self.board.slots.set_listening(self.board.speaker.is_heard());
    }

    /// Makes the sound a second time, at a rate of its own, or stops. Setting the same rate again
    /// changes nothing.
    pub fn set_recording_rate(&mut self, rate: Option<u32>) {
        if rate != self.recording_rate() {
            self.board.speaker.recorder = Listener::default();
            self.board.speaker.recorder.set_sample_rate(rate, self.cpu.time);
            self.board.slots.set_listening(self.board.speaker.is_heard());
        }
    }

    pub(crate) fn recording_rate(&self) -> Option<u32> {
        self.board.speaker.recorder.sample_rate()
    }

    /// The samples made at the recording rate since the last call.
    pub fn take_recorded_samples(&mut self) -> Vec<i16> {
        mem::take(&mut self.board.speaker.recorder.samples)
    }

    /// Moves the samples made so far to the end of `samples`.
    pub fn take_samples(&mut self, samples: &mut Vec<i16>) {
        samples.append(&mut self.board.speaker.live.samples);
    }

    /// The latest sample, even if it was taken already or was made before a state was saved.
    pub fn last_sample(&self) -> i16 {
        self.board.speaker.live.mixer.as_ref().map_or(0, Mixer::last_sample)
    }

    /// Starts or stops recording port accesses.
    pub fn set_port_trace(&mut self, on: bool) {
        self.board.trace = on.then(Vec::new);
    }

    /// The port accesses recorded since the last call.
    pub fn take_port_trace(&mut self) -> Vec<PortAccess> {
        self.board.trace.as_mut().map(mem::take).unwrap_or_default()
    }

    /// The writes to ports 0x2E and 0x2F since the last call, as long as that was within a frame.
    /// A reset counts as the write that switches printing off.
    #[inline]
    pub fn take_debug_writes(&mut self) -> Vec<PortAccess> {
        mem::take(&mut self.board.debug_writes)
    }

    /// Starts or stops logging the writes to cartridges' sound chips. A log opens with writes that
    /// set every register as it is; one that is under way is left alone.
    pub fn set_sound_log(&mut self, on: bool) {
        if mem::replace(&mut self.board.speaker.is_logged, on) != on {
            self.board.slots.set_sound_log(on);
        }
    }

    /// The writes logged since the last call.
    pub fn take_sound_log(&mut self) -> Vec<msx1_slots::SccWrite> {
        self.board.slots.take_sound_log()
    }

    /// The CPU.
    pub fn cpu(&self) -> &Cpu {
        &self.cpu
    }

    /// The CPU, to change its registers. Its clock must not be set back.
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

    /// The RAM at its addresses: always 64 KB, with 0xFF below a smaller one.
    pub fn ram_dump(&self) -> Vec<u8> {
        let ram = self.board.slots.ram();
        [&vec![0xFF; 0x10000 - ram.len()], ram].concat()
    }

    /// The byte that the CPU would read.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.slots.peek(address)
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
