//! The wiring of the machine, seen by small programs that stand in for the BIOS.

mod deck;
mod determinism;
mod floppy;
mod freezing;
mod images;
mod jumps;
mod media_states;
mod mouse;
mod patches;
mod recorder;
mod replays;
mod states;
mod time_travel;
mod wiring;

use msx1_machine::{Action, Bios, Config, Direction, Machine, Standard, Switch, Time};

const FRAME: Time = Standard::Ntsc.frame_length();
const HALT: u8 = 0x76;

fn running(code: &[u8]) -> Machine {
    running_with(code, |_| {})
}

fn running_with(code: &[u8], change: impl FnOnce(&mut Config)) -> Machine {
    let mut image = code.to_vec();
    image.resize(0x8000, HALT);
    let mut config = Config::new(Standard::Ntsc);
    config.bios = Bios::new(image, None).unwrap();
    change(&mut config);
    let mut machine = Machine::new(config).unwrap();
    machine.set_port_trace(true);
    machine
}

/// `LD A,value` and `OUT (port),A`: 20 T-states.
fn out(port: u8, value: u8) -> Vec<u8> {
    vec![0x3E, value, 0xD3, port]
}

/// `LD A,value` and `LD (address),A`.
fn store(address: u16, value: u8) -> Vec<u8> {
    [&[0x3E, value, 0x32][..], &address.to_le_bytes()].concat()
}

/// `IN A,(port)`: 12 T-states.
fn input(port: u8) -> Vec<u8> {
    vec![0xDB, port]
}

/// `body` and a `JP` back to it, after `start`.
fn repeating(start: &[u8], body: &[u8]) -> Vec<u8> {
    [start, body, &[0xC3], &(start.len() as u16).to_le_bytes()].concat()
}

fn switch(name: &str) -> Switch {
    name.parse().unwrap()
}

fn press(machine: &mut Machine, name: &str) {
    machine.apply(Action::Press(switch(name)));
}

/// Runs a frame and returns the bytes read from ports.
fn reads(machine: &mut Machine) -> Vec<u8> {
    machine.run_frame();
    let trace = machine.take_port_trace();
    trace
        .iter()
        .filter(|access| access.direction == Direction::Read)
        .map(|access| access.value)
        .collect()
}
