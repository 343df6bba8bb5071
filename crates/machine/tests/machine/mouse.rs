//! The mouse, read as the BIOS of an MSX2 reads it.

use msx1_machine::{Controller, input_file};

use super::*;

/// A machine that makes so many edges on pin 8 of port 2 and reads after each, then again after
/// 4 ms. The input lines act first.
fn reading(edges: usize, lines: &str) -> Machine {
    let read = |port_b| [out(0xA0, 15), out(0xA1, port_b), out(0xA0, 14), input(0xA2)].concat();
    let round = [0xEF, 0xCF].into_iter().cycle().take(edges).flat_map(read).collect::<Vec<_>>();
    let pause = [0x06, 0x00, 0x10, 0xFE].repeat(4);
    let code = [&out(0xA0, 15), &out(0xA1, 0xCF), &pause, &round, &pause, &round];
    let mut config = running(&code.map(Vec::as_slice).concat()).config().clone();
    config.controllers[1] = Controller::Mouse;
    let mut machine = Machine::new(config).unwrap();
    machine.set_port_trace(true);
    for (time, action) in input_file::parse(lines, Standard::Ntsc).unwrap() {
        machine.schedule(time, action);
    }
    machine
}

fn nibbles(machine: &mut Machine) -> String {
    reads(machine).iter().map(|value| format!("{:X}", value & 15)).collect()
}

#[test]
fn x_and_y_come_high_nibble_first_and_count_left_and_up() {
    assert_eq!(nibbles(&mut reading(4, "0 move mouse2 -18 3")), "12FD0000");
    assert_eq!(nibbles(&mut reading(4, "0 move mouse1 -18 3")), "00000000");
}

#[test]
fn a_second_round_is_zero_and_what_does_not_fit_comes_later() {
    assert_eq!(nibbles(&mut reading(8, "0 MOVE Mouse2 -130 0")), "7F00000003000000");
}

#[test]
fn a_pause_starts_a_broken_round_afresh() {
    assert_eq!(nibbles(&mut reading(2, "0 move mouse2 -130 -1")), "7F03");
}

#[test]
fn the_buttons_are_the_triggers_whatever_pin_8_is() {
    assert_eq!(reads(&mut reading(2, "0 press joy2-a\n0 press joy2-up")), [0xA0; 4]);
}

#[test]
fn a_state_holds_the_movement_and_the_place_in_the_round() {
    let mut first = reading(4, "0 move mouse2 -130 3");
    while first.take_port_trace().iter().all(|access| access.direction != Direction::Read) {
        first.step();
    }
    let mut second = reading(4, "");
    second.load_state(&first.save_state()).unwrap();
    second.set_port_trace(true);
    assert_eq!(nibbles(&mut second), "FFD0300");
}
