//! SRAM and flash through resets, snapshots and saves.

use msx1_slots::{BatteryError, Cartridge, Device, Mapper, SlotId, Slots};

use crate::{KB, image};

const SLOT: SlotId = SlotId::primary(1);
type Writes = &'static [(u16, u8)];

const PROGRAM: Writes = &[(0x8AAA, 0xAA), (0x8555, 0x55), (0x8AAA, 0xA0)];
const ERASE: Writes =
    &[(0x8AAA, 0xAA), (0x8555, 0x55), (0x8AAA, 0x80), (0x8AAA, 0xAA), (0x8555, 0x55)];

fn cartridge(mapper: Mapper) -> Cartridge {
    Cartridge::new(image(256 * KB, &[]), Some(mapper)).unwrap()
}

fn power_on(cartridge: Cartridge) -> Slots {
    let mut slots = Slots::new([(SLOT, Device::Cartridge(cartridge))]).unwrap();
    slots.select_primary(0x55);
    slots
}

fn write(slots: &mut Slots, writes: Writes) {
    for &(address, value) in writes {
        slots.write(address, value, 0);
    }
}

#[test]
fn sram_is_saved_as_plain_bytes_and_outlasts_a_reset() {
    let cases: &[(Mapper, Writes, usize, usize)] = &[
        (Mapper::Ascii8Sram2, &[(0x7800, 0x20)], 2, 0x0005),
        (Mapper::Ascii8Sram8, &[(0x7800, 0x20)], 8, 0x1005),
        (Mapper::Ascii8Sram32, &[(0x7800, 0x21)], 32, 0x3005),
        (Mapper::KoeiSram8, &[(0x7800, 0x21)], 8, 0x1005),
        (Mapper::KoeiSram32, &[(0x7800, 0x23)], 32, 0x7005),
        (Mapper::Wizardry, &[(0x7800, 0x80)], 8, 0x1005),
        (Mapper::Ascii16Sram2, &[(0x7000, 0x10)], 2, 0x0005),
        (Mapper::Ascii16Sram8, &[(0x7000, 0x10)], 8, 0x1005),
        (Mapper::GameMaster2, &[(0xA000, 0x30)], 8, 0x1005),
    ];
    for &(mapper, select, kilobytes, offset) in cases {
        let mut slots = power_on(cartridge(mapper));
        let blank = slots.state();
        write(&mut slots, select);
        write(&mut slots, &[(0xB005, 0x42), (0xB005, 0x42)]);
        slots.reset(0);
        let mut expected = vec![0xFF; kilobytes * KB];
        expected[offset] = 0x42;
        assert_eq!(cartridge(mapper).battery_size(), Some(expected.len()));
        assert!(slots.battery(SLOT) == Some(expected.clone()), "{mapper}");
        assert_eq!(slots.battery_writes(), 1);

        let mut later = power_on(cartridge(mapper).with_battery(&expected).unwrap());
        write(&mut later, select);
        assert_eq!(later.read(0xB005, 0), 0x42, "{mapper}");
        later.restore(&slots.state()).unwrap();
        assert_eq!(later.battery_writes(), 0);
        later.restore(&blank).unwrap();
        assert_eq!((later.battery(SLOT).unwrap()[offset], later.battery_writes()), (0xFF, 1));
    }
}

#[test]
fn a_repeated_dump_does_not_move_the_sram_bit() {
    let rom = image(128 * KB, &[]).repeat(2);
    let mut slots = power_on(Cartridge::new(rom, Some(Mapper::Ascii8Sram8)).unwrap());
    write(&mut slots, &[(0x7000, 0x10), (0x8000, 0x42)]);
    assert_eq!(slots.peek(0x8000), 0x42);
}

#[test]
fn flash_is_kept_as_its_changed_sectors() {
    let flash = cartridge(Mapper::Ascii16X);
    let mut slots = power_on(flash.clone());
    let new = slots.state();
    for writes in [&[(0x7000, 1)], ERASE, &[(0x8000, 0x30)], PROGRAM, &[(0x8001, 0x42)]] {
        write(&mut slots, writes);
    }
    slots.reset(0);
    let saved = slots.battery(SLOT).unwrap();
    assert_eq!(saved, b"MSX1FLSH\x01\0\x01\0\x02\0\x02\0\xFF\x42");
    assert!(serde_json::to_vec(&slots.state()).unwrap().len() < KB);

    let mut chip = image(256 * KB, &[]);
    chip.resize(8192 * KB, 0xFF);
    chip[0x4000..0x6000].fill(0xFF);
    chip[0x4001] = 0x42;
    for bytes in [&saved, &chip] {
        let mut later = power_on(flash.with_battery(bytes).unwrap());
        write(&mut later, &[(0x7000, 1)]);
        assert_eq!([0x8001, 0x9FFF, 0xA000].map(|at| later.read(at, 0)), [0x42, 0xFF, 0]);
        later.restore(&new).unwrap();
        write(&mut later, &[(0x7000, 1)]);
        assert_eq!(later.read(0x8001, 0), 0);
    }
    for length in 0..saved.len() {
        assert_eq!(flash.with_battery(&saved[..length]), Err(BatteryError::Damaged));
    }
}

#[test]
fn the_whole_chip_can_be_erased() {
    let mut slots = power_on(cartridge(Mapper::Ascii16X));
    write(&mut slots, ERASE);
    write(&mut slots, &[(0x8AAA, 0x10), (0x7000, 15)]);
    assert_eq!([slots.peek(0x4000), slots.peek(0xBFFF)], [0xFF; 2]);
    assert_eq!(slots.battery_writes(), 1);
}

#[test]
fn a_save_that_does_not_fit_is_refused() {
    let cases: &[(Mapper, &[u8], BatteryError)] = &[
        (Mapper::SccPlus, &[], BatteryError::NoBattery),
        (Mapper::Wizardry, &[0; 5], BatteryError::Size { found: 5, expected: 8 * KB }),
        (Mapper::Ascii16X, b"MSX1FLSH\x02\0", BatteryError::Version(2)),
        (Mapper::Ascii16X, b"MSX1FLSH\x01\0\x01\0\0\x04\x01\0\0", BatteryError::Damaged),
    ];
    for (mapper, bytes, error) in cases {
        assert_eq!(Cartridge::sound_only(*mapper).with_battery(bytes).as_ref(), Err(error));
    }
    assert_eq!(power_on(cartridge(Mapper::Konami)).battery(SLOT), None);
}

#[test]
fn every_board_can_be_empty() {
    for &mapper in Mapper::ALL {
        let empty = Cartridge::sound_only(mapper);
        assert_eq!((empty.header(), empty.address_range()), (None, None));
        let slots = power_on(empty);
        assert!((0..=0xFFFF).step_by(0x101).all(|at| slots.peek(at) == 0xFF), "{mapper}");
    }
}
