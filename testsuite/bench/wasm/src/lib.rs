//! Runs a cartridge in WebAssembly, as `msx1 run --bench` does natively. `run.mjs` is its host.
//!
//! The host gives it files that the native program has accepted, so a bad one just traps.

use std::cell::RefCell;
use std::hint::black_box;

use msx1_machine::slots::Cartridge;
use msx1_machine::{Bios, CLOCK_HZ, Config, Machine, Standard, input_file};

const SAMPLE_RATE: u32 = 44_100;

thread_local! {
    static FILES: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    static MACHINE: RefCell<Option<Machine>> = const { RefCell::new(None) };
}

/// Makes room for the next file, which the host then writes there. The files are the BIOS, its
/// logo ROM, the cartridge, its mapper's name and the input file.
#[unsafe(no_mangle)]
pub extern "C" fn add_file(length: usize) -> *mut u8 {
    FILES.with_borrow_mut(|files| files.push_mut(vec![0; length]).as_mut_ptr())
}

/// Builds a machine from the files.
#[unsafe(no_mangle)]
pub extern "C" fn power_on(drawing: bool) {
    let files = FILES.with_borrow(Vec::clone);
    let [bios, logo, rom, mapper, input] = files.try_into().expect("five files");
    let [mapper, input] = [mapper, input].map(|text| String::from_utf8(text).expect("UTF-8"));

    let mut config = Config::new(Standard::Ntsc);
    config.bios = Bios::new(bios, Some(logo)).expect("a BIOS");
    let mapper = mapper.parse().expect("a mapper's name");
    config.cartridges[0] = Some(Cartridge::new(rom, Some(mapper)).expect("a cartridge"));
    let events = input_file::parse(&input, config.standard).expect("an input file");

    let mut machine = Machine::new(config).expect("the usual slots");
    machine.set_drawing(drawing);
    machine.set_sample_rate(Some(SAMPLE_RATE));
    machine.plan_input(events);
    MACHINE.set(Some(machine));
}

/// Runs the frames, and gives the emulated seconds since power-on.
#[unsafe(no_mangle)]
pub extern "C" fn run(frames: u32) -> f64 {
    with_machine(|machine| {
        let mut samples = Vec::new();
        for _ in 0..frames {
            machine.run_frame();
            samples.clear();
            machine.take_samples(&mut samples);
            black_box((&samples, machine.picture()));
        }
        machine.time() as f64 / CLOCK_HZ as f64
    })
}

/// Where the machine's 64 KB of RAM are.
#[unsafe(no_mangle)]
pub extern "C" fn ram() -> *const u8 {
    with_machine(|machine| machine.slots().ram().as_ptr())
}

fn with_machine<T>(work: impl FnOnce(&mut Machine) -> T) -> T {
    MACHINE.with_borrow_mut(|machine| work(machine.as_mut().expect("power_on comes first")))
}
