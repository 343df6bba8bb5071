//! A machine stopped at a cartridge's INIT, from which BIOS entries are called one at a time.

use std::{
    fs,
    ops::{Deref, DerefMut},
    path::Path,
};

use msx1_machine::{Bios, CLOCK_HZ, Config, Machine, Standard, slots::Cartridge};

pub use crate::common::{SPIN, assert_same_bytes, pattern};
use crate::{code::*, common::computer::Computer, names::*, registers::Registers};

/// The INIT address of the test cartridges.
pub const INIT: u16 = 0x4100;
/// 16 KB of RAM for block transfers.
pub const BUFFER: u16 = 0x8000;
/// Where a test's own routine goes. This and the next three fit a machine with 8 KB of RAM.
pub const ROUTINE: u16 = 0xE600;
/// Where that routine leaves its findings.
pub const RESULT: u16 = 0xE700;
const CALLER: u16 = 0xE800;
const STACK: u16 = 0xEAFF;

const CBIOS_MAIN: &str = "/usr/share/cbios/cbios_main_msx1.rom";
const CBIOS_LOGO: &str = "/usr/share/cbios/cbios_logo_msx1.rom";

#[derive(Clone, Copy)]
pub enum Firmware {
    Builtin,
    /// The built-in BIOS of release 0.1.0, which has no BASIC.
    Released,
    CBios,
}

impl Firmware {
    pub fn name(self) -> &'static str {
        match self {
            Self::Builtin => "builtin",
            Self::Released => "builtin-1",
            Self::CBios => "cbios",
        }
    }

    pub fn is_installed(self) -> bool {
        !matches!(self, Self::CBios)
            || [CBIOS_MAIN, CBIOS_LOGO].iter().all(|file| Path::new(file).exists())
    }

    /// The default machine, with a cartridge that only spins in the first slot.
    pub fn config(self, standard: Standard) -> Config {
        let mut config = Config::new(standard);
        let read = |file| fs::read(file).expect(file);
        config.bios = match self {
            Self::Builtin => config.bios,
            Self::Released => Bios::builtin_1(standard),
            Self::CBios => Bios::new(read(CBIOS_MAIN), Some(read(CBIOS_LOGO))).unwrap(),
        };
        config.cartridges[0] = Some(program(&SPIN));
        config
    }

    pub fn boot(self) -> Rig {
        Rig::boot(self.config(Standard::Ntsc))
    }
}

/// A 16 KB cartridge whose INIT is `code`.
pub fn program(code: &[u8]) -> Cartridge {
    cartridge(0x4000, 1, &[(0x4000, &header(INIT, 0, 0, 0)), (INIT, code)])
}

/// Whether a routine returns with interrupts enabled.
#[derive(Clone, Copy)]
pub enum Interrupts {
    On,
    Off,
    Untouched,
}

pub struct Rig(Computer);

impl Deref for Rig {
    type Target = Computer;

    fn deref(&self) -> &Computer {
        &self.0
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Computer {
        &mut self.0
    }
}

impl Rig {
    pub fn power_on(config: Config) -> Self {
        Self(Computer::power_on(config))
    }

    /// Powers on and stops before the first instruction of a cartridge's [`INIT`].
    #[track_caller]
    pub fn boot(config: Config) -> Self {
        let mut rig = Self::power_on(config);
        rig.run_to_cartridge(INIT);
        rig
    }

    #[track_caller]
    pub fn run_to_cartridge(&mut self, address: u16) {
        let slots = self.machine.config().cartridge_slots;
        self.run_until(|machine| {
            machine.cpu().pc == address && slots.contains(&machine.slots().slot_at(address))
        });
    }

    #[track_caller]
    pub fn run_to(&mut self, address: u16) {
        self.run_until(|machine| machine.cpu().pc == address);
    }

    /// Steps at least once, and gives up after ten seconds of machine time.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Machine) -> bool) {
        let limit = self.machine.time() + 10 * CLOCK_HZ;
        loop {
            self.machine.step();
            if is_done(&mut self.machine) {
                return;
            }
            assert!(self.machine.time() < limit, "stuck near {:04X}", self.machine.cpu().pc);
        }
    }

    pub fn run_frames(&mut self, frames: u64) {
        let length = self.machine.config().standard.frame_length();
        self.run_for(frames * length);
    }

    /// Points the CPU at `code` and returns the address of the endless loop that follows it.
    pub fn start(&mut self, code: &[u8], registers: Registers, interrupts: bool) -> u16 {
        self.poke(CALLER, &code![code, SPIN]);
        let cpu = self.machine.cpu_mut();
        registers.load_into(cpu);
        (cpu.pc, cpu.sp, cpu.iff1, cpu.iff2) = (CALLER, STACK, interrupts, interrupts);
        CALLER + code.len() as u16
    }

    /// Runs to the `end` that [`Self::start`] gave, and checks that the stack is level.
    #[track_caller]
    pub fn finish(&mut self, end: u16) -> Registers {
        self.run_to(end);
        assert_eq!(self.machine.cpu().sp, STACK, "SP");
        Registers::of(self.machine.cpu())
    }

    /// Runs `code` with interrupts off at first, then lets the VDP finish its last write.
    #[track_caller]
    pub fn execute(&mut self, code: &[u8], inputs: &str) -> Registers {
        let end = self.start(code, Registers::MARKED.with(inputs), false);
        let outputs = self.finish(end);
        self.settle();
        outputs
    }

    fn settle(&mut self) {
        let cpu = self.machine.cpu_mut();
        (cpu.iff1, cpu.iff2) = (false, false);
        self.run_for(50);
    }

    #[track_caller]
    pub fn call(&mut self, entry: u16, inputs: &str) -> Registers {
        self.execute(&call(entry), inputs)
    }

    /// Calls an entry twice, with every spare register bit and the interrupt flag each way.
    #[track_caller]
    pub fn check(
        &mut self,
        entry: u16,
        inputs: &str,
        outputs: &str,
        changed: &str,
        interrupts: Interrupts,
    ) {
        for enabled in [false, true] {
            self.check_once(entry, enabled, [inputs, outputs, changed], interrupts);
        }
    }

    /// Half of [`Self::check`], for entries that need setting up before each call.
    #[track_caller]
    pub fn check_once(
        &mut self,
        entry: u16,
        enabled: bool,
        [inputs, outputs, changed]: [&str; 3],
        interrupts: Interrupts,
    ) {
        let spare = if enabled { Registers::MARKED.inverted() } else { Registers::MARKED };
        let before = spare.with(inputs);
        let end = self.start(&call(entry), before, enabled);
        let after = self.finish(end);
        after.assert(outputs);
        after.assert_same_except(before, changed);
        let expected = match interrupts {
            Interrupts::On => true,
            Interrupts::Off => false,
            Interrupts::Untouched => enabled,
        };
        assert_eq!(
            self.machine.cpu().iff1,
            expected,
            "interrupts enabled on return (on entry: {enabled})"
        );
        self.settle();
    }

    /// Lets the interrupt routine run, and stops outside it.
    pub fn idle(&mut self, frames: u64) {
        let end = self.start(&[], Registers::MARKED, true);
        self.run_frames(frames);
        self.finish(end).assert_same_except(Registers::MARKED, "");
    }

    /// Installs `code` at [`ROUTINE`] and clears [`RESULT`].
    pub fn hook(&mut self, hook: u16, code: &[u8]) {
        self.poke(ROUTINE, &code![code, [RET]]);
        self.poke(RESULT, &[0; 4]);
        self.poke(hook, &jp(ROUTINE));
    }

    /// Writes to a port without the BIOS's help.
    pub fn output(&mut self, port: u8, bytes: &[u8]) {
        for &byte in bytes {
            self.execute(&[0x3E, byte, 0xD3, port], ""); // ld a,byte; out (port),a
        }
    }

    /// Fills VRAM without the BIOS's help.
    pub fn load_vram(&mut self, start: u16, bytes: &[u8]) {
        self.output(0x99, &(start | 0x4000).to_le_bytes());
        self.output(0x98, bytes);
    }

    pub fn print(&mut self, text: &str) {
        for byte in text.bytes() {
            self.call(CHPUT, &format!("A={byte:X}"));
        }
    }

    /// Holds keys for longer than one keyboard scan, but too briefly to repeat.
    pub fn tap(&mut self, keys: &str) {
        self.press(keys);
        self.idle(7);
        self.release(keys);
        self.idle(7);
    }
}
