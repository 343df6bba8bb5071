//! A byte that picks a board with SRAM or flash, and then its save: loaded, saved and loaded again.

#![no_main]

use std::sync::LazyLock;

use msx1_machine::slots::{Cartridge, Device, Mapper, SlotId, Slots};

const SLOT: SlotId = SlotId::primary(0);

static CARTRIDGES: LazyLock<Vec<Cartridge>> = LazyLock::new(|| {
    let image: Vec<u8> = (0..0x8000_u32).map(|at| (at / 251) as u8).collect();
    let all = Mapper::ALL.iter().filter_map(|&it| Cartridge::new(image.clone(), Some(it)).ok());
    let mut cartridges: Vec<_> = all.filter(|it| it.battery_size().is_some()).collect();
    cartridges.sort_by_key(|it| it.mapper() != Mapper::Ascii16X);
    cartridges
});

fn saved_by(cartridge: Cartridge) -> Vec<u8> {
    let slots = Slots::new([(SLOT, Device::Cartridge(cartridge))]).unwrap();
    (0..=0xFFFF).step_by(0x3FF).for_each(|address| _ = slots.peek(address));
    slots.battery(SLOT).unwrap()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&pick, save)) = data.split_first() else { return };
    let cartridge = &CARTRIDGES[usize::from(pick & 0x7F) % CARTRIDGES.len()];
    let size = cartridge.battery_size().unwrap();
    let mut save = save.to_vec();
    // Inputs are shorter than an SRAM, or than a sector of flash.
    if pick & 0x80 != 0 {
        save.resize(if size <= 0x8000 { size } else { save.len() + 0x2000 }, 0x55);
    }
    match cartridge.with_battery(&save) {
        Ok(loaded) => {
            let saved = saved_by(loaded);
            assert!(saved.len() <= size);
            assert_eq!(saved_by(cartridge.with_battery(&saved).unwrap()), saved);
        }
        Err(error) => _ = error.to_string(),
    }
});
