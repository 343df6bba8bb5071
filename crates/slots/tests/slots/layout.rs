//! Primary and secondary slots, RAM and built-in ROM.

use msx1_slots::{Device, LayoutError, SlotId, Slots};

use crate::KB;

fn rom(value: u8, size: usize, base: u16) -> Device {
    Device::Rom { image: vec![value; size].into(), base }
}

fn ram(size: usize) -> Device {
    Device::Ram { size }
}

#[test]
fn rom_and_ram_share_a_slot() {
    let devices = [rom(1, 32 * KB, 0), rom(2, 100, 0x8000), ram(8 * KB)];
    let mut slots = Slots::new(devices.map(|device| (SlotId::primary(0), device))).unwrap();
    assert_eq!(slots.ram(), [0xFF; 8 * KB]);
    let cases =
        [(0x7FFF, 1), (0x8063, 2), (0x8064, 0xFF), (0xDFFF, 0xFF), (0xE000, 7), (0xFFFF, 7)];
    for (address, expected) in cases {
        slots.write(address, 7, 0);
        assert_eq!(slots.read(address, 0), expected, "{address:04X}");
        assert_eq!(slots.poke(address, 9), expected == 7);
    }
    slots.reset(0);
    assert_eq!(slots.peek(0xE000), 9);
}

#[test]
fn the_secondary_register_reads_inverted_and_hides_the_ram_beneath() {
    let devices = [(SlotId::secondary(3, 2), ram(64 * KB)), (SlotId::primary(2), ram(16 * KB))];
    let mut slots = Slots::new(devices).unwrap();
    slots.select_primary(0xFF);
    assert_eq!(slots.read(0xFFFF, 0), 0xFF);
    slots.write(0xFFFF, 0x82, 0);
    slots.write(0xFFFF, 0x82, 0);
    slots.write(0xFFFE, 0x11, 0);
    assert_eq!(slots.read(0xFFFF, 0), 0x7D);
    assert!(!slots.poke(0xFFFF, 0));
    assert_eq!(slots.ram()[0xFFFE..0x10000], [0x11, 0xFF]);

    // Out of reach once page 3 moves away, it still governs the other pages.
    slots.select_primary(0xBF);
    slots.write(0xFFFF, 0x33, 0);
    assert_eq!(slots.read(0xFFFF, 0), 0x33);
    let names = [0x0000, 0x4000, 0xC000].map(|address| slots.slot_at(address).to_string());
    assert_eq!(names, ["3-2", "3-0", "2"]);

    slots.reset(0);
    slots.select_primary(0xFF);
    assert_eq!(slots.slot_at(0), SlotId::secondary(3, 0));
}

#[test]
fn impossible_layouts_are_refused() {
    let (slot, fourth) = (SlotId::primary(1), SlotId::secondary(0, 4));
    let misplaced = |base, size| LayoutError::RomPlacement { slot, base, size };
    let cases = [
        (vec![(fourth, ram(8 * KB))], LayoutError::NoSuchSlot(fourth)),
        (vec![(slot, ram(0))], LayoutError::RamSize(0)),
        (vec![(slot, ram(9 * KB))], LayoutError::RamSize(9 * KB)),
        (vec![(slot, ram(128 * KB))], LayoutError::RamSize(128 * KB)),
        (vec![(slot, rom(0, KB, 0x100))], misplaced(0x100, KB)),
        (vec![(slot, rom(0, 32 * KB, 0xC000))], misplaced(0xC000, 32 * KB)),
        (vec![(slot, rom(0, KB, 0)), (slot, ram(64 * KB))], LayoutError::Overlap(slot)),
    ];
    for (devices, error) in cases {
        assert_eq!(Slots::new(devices).unwrap_err(), error);
    }
}

#[test]
fn a_disk_interface_shows_its_rom_and_leaves_its_registers_to_the_caller() {
    let interface = Device::DiskInterface { rom: [7; 16 * KB].into() };
    let mut slots = Slots::new([(SlotId::primary(2), interface.clone())]).unwrap();
    assert_eq!(slots.disk_register(0x7FF8), None, "its slot is not selected");
    slots.select_primary(0xAA);
    for address in 0..=0xFFFF {
        let is_register = matches!(address, 0x7FF8..=0x7FFF | 0xBFF8..=0xBFFF);
        assert_eq!(slots.disk_register(address), is_register.then_some(address as u8 & 7));
        assert!(!is_register || slots.plain_read::<1>(address).is_none());
        slots.write(address, 1, 0);
        assert_eq!(slots.read(address, 0), if address >> 14 == 1 { 7 } else { 0xFF });
    }
    let sharing = [interface, ram(8 * KB)].map(|device| (SlotId::primary(2), device));
    assert_eq!(Slots::new(sharing).unwrap_err(), LayoutError::Overlap(SlotId::primary(2)));
}
