//! Playing in a window.
//!
//! A [`Station`] and a [`Pacer`] only borrow the machine, so any loop that owns one can use them.

mod bindings;
mod keyboard;
mod numbered_file;
mod pacer;
mod ring;
mod scaler;
mod sound_card;
mod speaker;
mod station;
mod switch_queue;
mod typing;
mod window;

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use msx1_machine::{Action, Machine};

use crate::message;
pub use bindings::Hotkey;
use bindings::JoystickKeys;
pub use pacer::Pacer;
pub use station::Station;

const KEY_HELP: &str = "\
MSX keys: F6 GRAPH, F7 SELECT, F8 STOP, Page Up CODE
Hotkeys:  F9 fast-forward, F10 pause, F11 joystick keys, F12 screenshot,
          Ctrl+Shift+F12 reset, Ctrl+Shift+F10 quit";

/// The options that only matter in a window.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Playing")]
pub struct PlayOptions {
    /// Size of the window at first, in screen lines per MSX line (1 to 8)
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,

    /// Which keys stand in for the joysticks; F11 changes it while playing
    #[arg(long, value_name = "KEYS", value_enum, default_value_t, ignore_case = true)]
    joystick_keys: JoystickKeys,

    /// Leave the sound card alone
    #[arg(long)]
    mute: bool,
}

/// Plays until the user quits. `name` goes in the title bar and in the names of screenshots.
pub fn play(mut machine: Machine, name: &str, options: &PlayOptions) -> Result<()> {
    let mut station = Station::open(&machine, name, options).map_err(|error| {
        anyhow!(
            "{error}; playing needs a display. \
             To run a cartridge without one, use `msx1 run ROM --frames N`"
        )
    })?;
    let joysticks = options.joystick_keys.summary();
    writeln!(io::stdout(), "Controls: {joysticks}\n{KEY_HELP}").ok();
    let mut pacer = Pacer::new(machine.config().standard);
    let mut paused = false;
    loop {
        let frames_due = pacer.wait();
        for hotkey in station.poll() {
            match hotkey {
                Hotkey::Quit => return Ok(()),
                Hotkey::Pause => paused = !paused,
                Hotkey::Reset => {
                    machine.apply(Action::Reset);
                    paused = false;
                }
                Hotkey::Screenshot => message::tell(station.save_screenshot(&machine)),
                Hotkey::NextJoystickKeys | Hotkey::FastForward => {} // the station's own
            }
        }
        station.find_sound_card();
        if paused {
            station.rest();
        } else {
            advance(&mut machine, &mut station, frames_due);
        }
        station.show(&machine, paused.then_some("paused: F10 resumes"))?;
    }
}

/// Runs the frames that are due and draws the last. Fast-forward runs several for each, and plays
/// one of them, which keeps the pitch.
fn advance(machine: &mut Machine, station: &mut Station, frames_due: u32) {
    let speed = station.speed();
    for frames_left in (0..frames_due * speed).rev() {
        for action in station.next_frame() {
            machine.apply(action);
        }
        machine.set_drawing(frames_left == 0);
        machine.run_frame();
        station.take_sound(machine, frames_left % speed == 0);
    }
}
