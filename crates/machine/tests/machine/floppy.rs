//! The floppy interface in its slot.

use msx1_machine::fdc::{Disk, Geometry};
use msx1_machine::slots::SlotId;
use msx1_machine::{CLOCK_HZ, DiskRom, DiskRomError, Drive, Floppy};

use super::deck::start_up;
use super::*;

const STATUS: u16 = 0x7FF8;
const SECTOR: u16 = 0x7FFA;
const LINES: u16 = 0x7FFF;
const INTRQ: u8 = 0x40;

/// A disk of one track, with `fill` plus the sector's number in each sector.
pub fn disk(fill: u8) -> Disk {
    let image = (0..9 * 512).map(|index| fill + 1 + (index / 512) as u8);
    Disk::new(image.collect(), Geometry::new(1, 1, 9)).unwrap()
}

/// Starts drive A's motor, and waits until the controller is ready and not busy.
pub fn start_drive() -> Vec<u8> {
    // wait: ld a,(STATUS); and 0x81; jr nz,wait
    [store(0x7FFD, 0x80), vec![0x3A, 0xF8, 0x7F, 0xE6, 0x81, 0x20, 0xF9]].concat()
}

/// Gives a command, and runs `body` at each DRQ until INTRQ.
fn transfer(sector: u8, command: u8, body: &[u8]) -> Vec<u8> {
    let size = body.len() as u8;
    // wait: ld a,(LINES); bit 6,a; jr z,done; rlca; jr c,wait; the body; jr wait
    let wait = vec![0x3A, 0xFF, 0x7F, 0xCB, 0x77, 0x28, size + 5, 0x07, 0x38, 0xF6];
    let back = vec![0x18, (size + 12).wrapping_neg()];
    [store(SECTOR, sector), store(STATUS, command), wait, body.into(), back].concat()
}

/// To 0xC000.
pub fn read_sector(sector: u8) -> Vec<u8> {
    // ld hl,0xC000; and then ld a,(DATA); ld (hl),a; inc hl
    [vec![0x21, 0, 0xC0], transfer(sector, 0x80, &[0x3A, 0xFB, 0x7F, 0x77, 0x23])].concat()
}

/// With the bytes that follow C.
pub fn write_sector(sector: u8) -> Vec<u8> {
    // inc c; ld a,c; ld (DATA),a
    transfer(sector, 0xA0, &[0x0C, 0x79, 0x32, 0xFB, 0x7F])
}

fn with_floppy(code: &[u8], change: impl FnOnce(&mut Floppy)) -> Machine {
    let mut floppy = Floppy::new(vec![disk(0x10), disk(0x20)]);
    change(&mut floppy);
    running_with(&[&start_up(), code].concat(), |config| config.floppy = Some(floppy))
}

pub fn rom_with(address: u16, code: &[u8]) -> DiskRom {
    let mut image = vec![0xC3; 0x4000];
    image[..2].copy_from_slice(b"AB");
    image[usize::from(address) - 0x4000..][..code.len()].copy_from_slice(code);
    DiskRom::new(image).unwrap()
}

#[test]
fn a_program_reads_and_writes_sectors() {
    let code = [start_drive(), vec![0x0E, 0xFF], write_sector(2), read_sector(3)].concat();
    let mut machine = with_floppy(&code, |_| {});
    machine.run_until(2 * CLOCK_HZ);
    assert_eq!(machine.ram_dump()[0xC000..0xC201], [&[0x13; 512][..], &[0xFF]].concat());
    let written = &machine.floppy().unwrap().disks()[0];
    assert!(written.image()[512..1024].iter().copied().eq((0..=255).chain(0..=255)));
    assert_eq!(written.original(), disk(0x10).original());
}

/// Skipping rounds of a polling loop would miss the moment at which it ends.
#[test]
fn a_loop_that_waits_for_the_controller_is_not_skipped() {
    let code = [start_drive(), read_sector(9), out(0x2F, 0)].concat();
    let [mut run, mut stepped] = [(); 2].map(|()| with_floppy(&code, |_| {}));
    while !stepped.cpu().halted {
        stepped.step();
    }
    run.run_until(stepped.time());
    assert_eq!(run.take_port_trace(), stepped.take_port_trace());
    assert!(run.snapshot() == stepped.snapshot() && run.peek(0xC1FF) == 0x19);
}

/// A read of the status would clear INTRQ.
#[test]
fn neither_code_beside_the_registers_nor_a_peek_reads_them() {
    // The last four bytes of the ROM are nop; nop; nop; jp (hl).
    let call = |back: u8| vec![0x21, back, 0, 0xC3, 0xF4, 0x7F];
    let read = [start_drive(), read_sector(1)].concat();
    let code = [read.clone(), call((start_up().len() + read.len() + 6) as u8)].concat();
    let mut machine = with_floppy(&code, |it| it.rom = rom_with(0x7FF4, &[0, 0, 0, 0xE9]));
    machine.run_until(2 * CLOCK_HZ);
    assert!(machine.cpu().halted && machine.cpu().pc < 0x100);
    assert_eq!((machine.peek(STATUS), machine.peek(LINES) & INTRQ), (0, 0));
}

#[test]
fn the_registers_answer_only_in_the_interfaces_slot() {
    for (slot, expected) in [(2, 7), (1, 0xFF)] {
        let mut machine = with_floppy(&[], |floppy| floppy.slot = SlotId::primary(slot));
        machine.run_frame();
        machine.apply(Action::Write { address: SECTOR, value: 7 });
        assert_eq!(machine.peek(SECTOR), expected);
        assert_eq!(machine.floppy().unwrap().peek(2) == 7, slot == 2);
    }
}

#[test]
fn a_disk_is_never_in_both_drives() {
    let drives = |machine: &Machine| Drive::ALL.map(|it| machine.floppy().unwrap().inserted(it));
    assert_eq!(drives(&with_floppy(&[], |it| it.drives = [Some(2), Some(1)])), [None, Some(1)]);
    let mut machine = with_floppy(&[], |floppy| floppy.drives = [Some(1); 2]);
    assert_eq!(drives(&machine), [Some(1), None]);
    let cases = [
        (Drive::B, Some(0), [Some(1), Some(0)]),
        (Drive::A, Some(0), [Some(0), None]),
        (Drive::A, Some(9), [None, None]),
    ];
    for (drive, disk, expected) in cases {
        machine.apply(Action::InsertDisk { drive, disk });
        assert_eq!(drives(&machine), expected);
    }
}

#[test]
fn a_file_that_is_no_disk_rom_is_refused_with_the_cause() {
    assert_eq!(DiskRom::new(vec![0; 0x8000]), Err(DiskRomError::Size(0x8000)));
    assert_eq!(DiskRom::new(vec![0xC3; 0x4000]), Err(DiskRomError::NoHeader));
    assert_eq!(DiskRom::new(b"AB".repeat(0x2000)), Err(DiskRomError::NoDriver));
    assert!(DiskRom::new(msx1_roms::DISK).unwrap().is_builtin());
    assert!(!rom_with(0x5000, &[]).is_builtin());
}
