//! Expected values are from the MSX Red Book, or agree with openMSX.

use super::*;

#[test]
fn a_key_goes_down_on_its_very_t_state() {
    // The read strobes at 49.
    let code = [out(0xAB, 0x82), out(0xAA, 8), input(0xA9)].concat();
    for (at, row) in [(49, 0xFE), (50, 0xFF)] {
        let mut machine = running(&code);
        machine.schedule(at, Action::Press(switch("space")));
        assert_eq!(reads(&mut machine), [row], "pressed at {at}");
    }
}

#[test]
fn port_b_of_the_psg_picks_the_joystick_and_can_mask_it() {
    let cases = [
        ("first", 0x8F, 0xBE),
        ("second", 0xCF, 0x9F),
        ("pin 8 high", 0x9F, 0xBF),
        ("triggers driven low", 0x8C, 0x8E),
    ];
    for (name, port_b, port_a) in cases {
        let mut machine =
            running(&[out(0xA0, 15), out(0xA1, port_b), out(0xA0, 14), input(0xA2)].concat());
        press(&mut machine, "joy1-up");
        press(&mut machine, "joy2-b");
        assert_eq!(reads(&mut machine), [port_a], "{name}");
    }
}

#[test]
fn single_bits_of_ppi_port_c_can_be_set_and_cleared() {
    let code = [out(0xAB, 0x82), out(0xAA, 0x50), out(0xAB, 0x0C), out(0xAB, 0x03), input(0xAA)];
    let mut machine = running(&code.concat());
    assert_eq!(reads(&mut machine), [0x12]);
    assert!(machine.caps_lamp());
}

#[test]
fn slots_switch_only_once_the_ppi_drives_them() {
    let mut machine = running(&[out(0xA8, 0xF0), out(0xAB, 0x82)].concat());
    machine.run_until(20);
    assert_eq!(machine.slots().slot_at(0xC000).to_string(), "0");
    machine.run_until(40);
    assert_eq!(machine.slots().slot_at(0xC000).to_string(), "3");
}

#[test]
fn unused_ports_read_all_ones() {
    assert_eq!(
        reads(&mut running(&[0x00, 0x9A, 0xA0, 0xA1, 0xA3, 0xFF].map(input).concat())),
        [0xFF; 6]
    );
}

#[test]
fn the_frame_interrupt_is_taken_on_the_first_boundary_from_53386() {
    // EI, then HALT: the boundaries are at 50, 55, 60...
    let mut machine = running(&[out(0x99, 0x20), out(0x99, 0x81), vec![0xFB]].concat());
    machine.run_until(53_386);
    machine.step();
    assert_eq!((machine.time(), machine.cpu().pc), (53_390 + 13, 0x38));
}

#[test]
fn the_key_click_is_heard() {
    let loudest = |port_c: u8| {
        let (mut machine, mut samples) =
            (running(&[out(0xAB, 0x82), out(0xAA, port_c)].concat()), Vec::new());
        machine.set_sample_rate(Some(48_000));
        machine.run_frame();
        machine.take_samples(&mut samples);
        samples.into_iter().max().unwrap()
    };
    assert_eq!(loudest(0x00), 0);
    assert!(loudest(0x80) > 4_000);
}

#[test]
fn reset_restarts_the_program_and_keeps_memory() {
    let mut machine = running(&[out(0xAB, 0x82), out(0xA8, 0xF0)].concat());
    machine.run_frame();
    machine.apply(Action::Poke { address: 0xC000, value: 42 });
    machine.apply(Action::Reset);
    assert_eq!((machine.cpu().pc, machine.peek(0xC000)), (0, 0xFF));
    machine.run_frame();
    assert_eq!(machine.peek(0xC000), 42);
}

#[test]
fn every_switch_goes_by_its_name() {
    assert_eq!(Switch::all().count(), 11 * 8 + 2 * 6);
    assert!(Switch::all().all(|each| switch(&each.to_string().to_uppercase()) == each));
    assert_eq!(switch("f1"), Switch::key(6, 5));
}
