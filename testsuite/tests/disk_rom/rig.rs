//! A machine with the disk ROM, from which its entries are called one at a time.

use std::ops::{Deref, DerefMut};

use msx1_machine::{Action, CLOCK_HZ, Config, fdc::Drive, slots::SlotId};

pub use crate::common::{
    SPIN,
    disk::{config, disk, image_of},
    pattern,
};
use crate::common::{assert_same_bytes, session::Session};

pub const FCB: u16 = 0x9000;
pub const DTA: u16 = 0xA000;
/// Where a test's own routine goes.
pub const ROUTINE: u16 = 0x9200;
const CALLER: u16 = 0x9100;
const STACK: u16 = 0xDE00;

/// Where a 720 KB disk has its two FATs, its directory and cluster 2.
pub const FATS: [usize; 2] = [512, 4 * 512];
pub const DIRECTORY: usize = 7 * 512;
pub const DATA: usize = 14 * 512;

/// The numbers of the BDOS's file functions.
pub mod function {
    pub const OPEN: u8 = 0x0F;
    pub const CLOSE: u8 = 0x10;
    pub const FIND_FIRST: u8 = 0x11;
    pub const FIND_NEXT: u8 = 0x12;
    pub const DELETE: u8 = 0x13;
    pub const READ: u8 = 0x14;
    pub const WRITE: u8 = 0x15;
    pub const CREATE: u8 = 0x16;
    pub const RENAME: u8 = 0x17;
    pub const SET_DTA: u8 = 0x1A;
    pub const DISK_INFO: u8 = 0x1B;
    pub const READ_RANDOM: u8 = 0x21;
    pub const WRITE_RANDOM: u8 = 0x22;
    pub const FILE_SIZE: u8 = 0x23;
    pub const SET_RANDOM: u8 = 0x24;
    pub const WRITE_BLOCK: u8 = 0x26;
    pub const READ_BLOCK: u8 = 0x27;
    pub const WRITE_WITH_ZEROS: u8 = 0x28;
    pub const READ_SECTORS: u8 = 0x2F;
    pub const WRITE_SECTORS: u8 = 0x30;
}

pub fn with_boot_code(mut image: Vec<u8>, code: &[u8]) -> Vec<u8> {
    image[0x1E..][..code.len()].copy_from_slice(code);
    image
}

/// The machine of `config`, with its RAM and its disk interface in each kind of place.
pub fn in_every_layout(config: &Config) -> impl Iterator<Item = Config> {
    let (plain, sub) = (SlotId::primary, SlotId::secondary);
    let layouts = [
        (plain(3), plain(2)),
        (plain(1), sub(3, 2)),
        (sub(3, 0), plain(1)),
        (sub(3, 2), sub(3, 1)),
        (sub(2, 1), sub(1, 3)),
        (sub(0, 2), plain(2)),
        (plain(3), sub(0, 3)),
    ];
    layouts.into_iter().map(|(ram, interface)| {
        println!("RAM in {ram:?}, disk ROM in {interface:?}");
        let mut config = config.clone();
        config.ram_slot = ram;
        config.floppy.as_mut().unwrap().slot = interface;
        config
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub a: u8,
    pub carry: bool,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
}

#[derive(Clone)]
pub struct Rig {
    session: Session,
    bdos: u16,
}

impl Deref for Rig {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

impl Rig {
    pub fn power_on(config: Config) -> Self {
        Self { session: Session::power_on(config), bdos: 0xF37D }
    }

    /// Runs until some prompt waits for a key.
    pub fn start(config: Config) -> Self {
        let mut rig = Self::power_on(config);
        rig.wait();
        rig
    }

    /// At DOS's prompt, for disks that start nothing.
    pub fn shell(config: Config) -> Self {
        let mut rig = Self::start(config);
        rig.enter("CALL SYSTEM");
        rig
    }

    /// As inside a program under DOS, with the transfer address at [`DTA`].
    pub fn dos(config: Config) -> Self {
        let mut rig = Self::shell(config);
        // The prompt waits inside the BIOS. A key brings it back to RAM in page 0.
        rig.type_text(" ");
        while rig.machine.slots().slot_at(0) != rig.machine.config().ram_slot
            || !(0x4000..0x8000).contains(&rig.machine.cpu().pc)
        {
            rig.machine.step();
        }
        rig.execute(&[0xCD, 0x6B, 0xF3], Registers::default());
        rig.bdos = 5;
        rig.bdos(function::SET_DTA, DTA, 0);
        rig
    }

    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        Self::dos(config(vec![disk(image_of(files))]))
    }

    /// Runs until the CPU is in the endless loop at `address`.
    #[track_caller]
    pub fn run_to_spin(&mut self, address: u16) {
        let limit = self.machine.time() + 120 * CLOCK_HZ;
        while self.machine.cpu().pc != address {
            let time = self.machine.time();
            let pc = self.machine.cpu().pc;
            assert!(time < limit, "stuck near {pc:04X}:\n{}", self.rows().join("\n"));
            self.run_for(2001);
        }
    }

    /// Points the CPU at `code`, and returns the address of the endless loop after it.
    pub fn begin(&mut self, code: &[u8], inputs: Registers) -> u16 {
        self.poke(CALLER, &[code, &SPIN].concat());
        let cpu = self.machine.cpu_mut();
        cpu.set_af(u16::from_le_bytes([inputs.carry.into(), inputs.a]));
        cpu.set_bc(inputs.bc);
        cpu.set_de(inputs.de);
        cpu.set_hl(inputs.hl);
        (cpu.pc, cpu.sp, cpu.halted) = (CALLER, STACK, false);
        CALLER + code.len() as u16
    }

    #[track_caller]
    pub fn finish(&mut self, end: u16) -> Registers {
        self.run_to_spin(end);
        let cpu = self.machine.cpu();
        assert_eq!(cpu.sp, STACK, "SP");
        let [flags, a] = cpu.af().to_le_bytes();
        Registers { a, carry: flags & 1 != 0, bc: cpu.bc(), de: cpu.de(), hl: cpu.hl() }
    }

    #[track_caller]
    pub fn execute(&mut self, code: &[u8], inputs: Registers) -> Registers {
        let end = self.begin(code, inputs);
        self.finish(end)
    }

    /// Calls an address of the disk ROM by CALLF.
    #[track_caller]
    pub fn call_rom(&mut self, entry: u16, inputs: Registers) -> Registers {
        let [low, high] = entry.to_le_bytes();
        let slot = self.machine.peek(0xF348);
        self.execute(&[0xF7, slot, low, high], inputs)
    }

    pub fn begin_bdos(&mut self, function: u8, de: u16, hl: u16) -> u16 {
        let [low, high] = self.bdos.to_le_bytes();
        let inputs = Registers { bc: function.into(), de, hl, ..Registers::default() };
        self.begin(&[0xCD, low, high], inputs)
    }

    #[track_caller]
    pub fn bdos(&mut self, function: u8, de: u16, hl: u16) -> Registers {
        let end = self.begin_bdos(function, de, hl);
        self.finish(end)
    }

    /// Calls a function with [`FCB`], and returns A.
    #[track_caller]
    pub fn call(&mut self, function: u8) -> u8 {
        self.bdos(function, FCB, 0).a
    }

    /// Calls a function with a new [`FCB`] for a name such as `B:NAME.EXT`, and returns A.
    #[track_caller]
    pub fn call_on(&mut self, function: u8, name: &str) -> u8 {
        self.poke(FCB, &[0; 37]);
        self.poke(FCB, &fcb_name(name));
        self.call(function)
    }

    /// Calls a block function on [`FCB`].
    #[track_caller]
    pub fn block(&mut self, function: u8, size: u16, first: u32, count: u16) -> Registers {
        self.poke(FCB + 14, &size.to_le_bytes());
        self.poke(FCB + 33, &first.to_le_bytes());
        self.bdos(function, FCB, count)
    }

    /// The RAM at an address, whatever hides it.
    pub fn ram(&self, start: u16, length: usize) -> Vec<u8> {
        self.machine.ram_dump()[start.into()..][..length].to_vec()
    }

    pub fn insert(&mut self, drive: Drive, disk: Option<u8>) {
        self.machine.apply(Action::InsertDisk { drive, disk });
    }

    pub fn names(&self, disk: usize) -> Vec<String> {
        self.files(disk).into_iter().map(|(name, _)| name).collect()
    }

    #[track_caller]
    pub fn assert_file(&self, disk: usize, name: &str, expected: &[u8]) {
        assert_same_bytes(&self.file(disk, name), expected, name);
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let screen = self.rows().join("\n");
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
    }
}

/// An FCB's drive and name.
pub fn fcb_name(name: &str) -> Vec<u8> {
    let (drive, name) = match name.split_once(':') {
        Some((drive, name)) => (drive.as_bytes()[0] - b'@', name),
        None => (0, name),
    };
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    [&[drive], format!("{stem:8}{extension:3}").as_bytes()].concat()
}

#[track_caller]
pub fn assert_same(found: &[u8], expected: &[u8]) {
    assert_same_bytes(found, expected, "the data");
}

/// Sets a cluster's link in both FATs of a 720 KB image.
pub fn set_link(image: &mut [u8], cluster: usize, link: u16) {
    for fat in FATS {
        let bytes = &mut image[fat + cluster * 3 / 2..][..2];
        let shift = cluster % 2 * 4;
        let word = u16::from_le_bytes([bytes[0], bytes[1]]) & !(0xFFF << shift) | link << shift;
        bytes.copy_from_slice(&word.to_le_bytes());
    }
}
