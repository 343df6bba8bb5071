//! The log of writes to sound chips.

use msx1_slots::{Mapper, SccRegister, Slots};

use crate::{KB, image, inserted};

fn take(slots: &mut Slots) -> Vec<(u64, SccRegister, u8)> {
    slots.take_sound_log().iter().map(|write| (write.at, write.register, write.value)).collect()
}

#[test]
fn the_log_opens_with_the_settings_and_names_each_register() {
    let mut slots = inserted(image(32 * KB, &[]), Some(Mapper::SccPlus));
    slots.write(0x9000, 0x3F, 0);
    slots.write(0x9861, 7, 0);
    assert_eq!(take(&mut slots), []);
    slots.set_sound_log(true);
    assert!(take(&mut slots).contains(&(0, SccRegister::PlusWave(0x81), 7)));

    let writes =
        [(0x9861, 1), (0x9893, 2), (0xBFFE, 0x20), (0xB000, 0x80), (0xB881, 3), (0xB8AE, 4)];
    for (at, (address, value)) in (10..).zip(writes) {
        slots.write(address, value, at);
    }
    slots.read(0xB8C0, 20);
    let expected = [
        (10, SccRegister::Wave(0x61), 1),
        (11, SccRegister::Period(3), 2),
        (14, SccRegister::PlusWave(0x81), 3),
        (15, SccRegister::Volume(4), 4),
        (20, SccRegister::Deformation, 0xFF),
    ];
    assert_eq!(take(&mut slots), expected);
    slots.reset(30);
    assert!(take(&mut slots).contains(&(30, SccRegister::Enable, 0)));
}
