//! Playing in a window.
//!
//! [`Window`], [`Keyboard`], [`Speaker`] and [`Pacer`] know nothing of each other and only borrow
//! the machine, so any loop that owns one can use them.

mod bindings;
mod keyboard;
mod numbered_file;
mod pacer;
mod ring;
mod scaler;
mod sound_card;
mod speaker;
mod switch_queue;
mod typing;
mod window;

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use msx1_machine::{Action, Machine};

use bindings::{Bindings, Hotkey, JoystickKeys};
use keyboard::Keyboard;
use pacer::Pacer;
use speaker::Speaker;
use window::Window;

const FAST_FORWARD_SPEED: u32 = 8;

/// How long a message stays in the title bar.
const MESSAGE_TIME: Duration = Duration::from_secs(4);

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
pub fn play(machine: Machine, name: &str, options: &PlayOptions) -> Result<()> {
    let window = Window::open(&machine, options.scale)?;
    let joysticks = options.joystick_keys.summary();
    writeln!(io::stdout(), "Controls: {joysticks}\n{KEY_HELP}").ok();
    let player = Player {
        machine,
        name,
        window,
        keyboard: Keyboard::new(Bindings::new(options.joystick_keys)),
        speaker: (!options.mute).then(Speaker::open),
        joystick_keys: options.joystick_keys,
        paused: false,
        message: None,
    };
    player.run()
}

struct Player<'a> {
    machine: Machine,
    name: &'a str,
    window: Window,
    keyboard: Keyboard,
    speaker: Option<Speaker>,
    joystick_keys: JoystickKeys,
    paused: bool,
    message: Option<(String, Instant)>,
}

impl Player<'_> {
    fn run(mut self) -> Result<()> {
        let mut pacer = Pacer::new(self.machine.config().standard);
        while self.window.is_open() {
            let frames_due = pacer.wait();
            for hotkey in self.keyboard.handle(&self.window.poll()) {
                match hotkey {
                    Hotkey::Quit => return Ok(()),
                    Hotkey::Pause => self.paused = !self.paused,
                    Hotkey::Reset => self.reset(),
                    Hotkey::Screenshot => self.save_screenshot(),
                    Hotkey::NextJoystickKeys => self.next_joystick_keys(),
                    Hotkey::FastForward => {} // acts for as long as it is held
                }
            }
            if let Some(message) = self.speaker.as_mut().and_then(Speaker::poll) {
                self.say(message.to_owned());
            }
            if self.paused {
                self.keyboard.drop_taps();
                self.speaker.iter_mut().for_each(Speaker::rest);
            } else {
                self.advance(frames_due);
            }
            self.window.set_title(&self.title());
            self.window.show(&self.machine)?;
        }
        Ok(())
    }

    /// Runs the frames that are due and draws the last. Fast-forward runs several for each, and
    /// plays one of them, which keeps the pitch.
    fn advance(&mut self, frames_due: u32) {
        let fast = self.keyboard.is_held(Hotkey::FastForward);
        let speed = if fast { FAST_FORWARD_SPEED } else { 1 };
        for frames_left in (0..frames_due * speed).rev() {
            for action in self.keyboard.next_frame() {
                self.machine.apply(action);
            }
            self.machine.set_drawing(frames_left == 0);
            self.machine.run_frame();
            match &mut self.speaker {
                Some(speaker) if frames_left % speed == 0 => speaker.play(&mut self.machine),
                Some(speaker) => speaker.skip(&mut self.machine),
                None => {}
            }
        }
    }

    fn reset(&mut self) {
        self.machine.apply(Action::Reset);
        self.paused = false;
    }

    fn next_joystick_keys(&mut self) {
        self.joystick_keys = self.joystick_keys.next();
        self.keyboard.rebind(Bindings::new(self.joystick_keys));
        self.message = None;
    }

    fn save_screenshot(&mut self) {
        let save = |path: &Path| crate::screenshot::save(&self.machine, path);
        let message = match numbered_file::create(Path::new("."), self.name, "png", save) {
            Ok(path) => format!("saved {}", path.display()),
            Err(error) => format!("no screenshot: {error:#}"),
        };
        self.say(message);
    }

    /// Tells the user something, in the terminal and in the title bar.
    fn say(&mut self, message: String) {
        crate::message::tell(&message);
        self.message = Some((message, Instant::now()));
    }

    fn title(&self) -> String {
        let state = match self.paused {
            true => " (paused: F10 resumes)",
            false if self.keyboard.is_held(Hotkey::FastForward) => " (fast-forward)",
            false => "",
        };
        let note = match &self.message {
            Some((message, since)) if since.elapsed() < MESSAGE_TIME => message,
            _ => &format!("{} (F11 changes)", self.joystick_keys.summary()),
        };
        format!("{}{state} - msx1 - {note}", self.name)
    }
}
