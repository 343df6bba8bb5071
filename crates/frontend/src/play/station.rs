//! Where the player sits: a window, its keyboard and the sound card.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use msx1_machine::{Action, Machine};

use super::bindings::{Bindings, Hotkey, JoystickKeys};
use super::keyboard::Keyboard;
use super::speaker::Speaker;
use super::window::Window;
use super::{PlayOptions, numbered_file};
use crate::{message, screenshot};

const FAST_FORWARD_SPEED: u32 = 8;

/// How long a message stays in the title bar.
const MESSAGE_TIME: Duration = Duration::from_secs(4);

pub struct Station {
    name: String,
    window: Window,
    keyboard: Keyboard,
    speaker: Option<Speaker>,
    joystick_keys: JoystickKeys,
    message: Option<(String, Instant)>,
}

impl Station {
    /// `name` goes in the title bar and in the names of screenshots.
    pub fn open(machine: &Machine, name: &str, options: &PlayOptions) -> Result<Self> {
        Ok(Self {
            name: name.into(),
            window: Window::open(machine, options.scale)?,
            keyboard: Keyboard::new(Bindings::new(options.joystick_keys)),
            speaker: (!options.mute).then(Speaker::open),
            joystick_keys: options.joystick_keys,
            message: None,
        })
    }

    /// Takes in the window's events and returns the hotkeys pressed. Closing it counts as `Quit`.
    pub fn poll(&mut self) -> Vec<Hotkey> {
        let mut hotkeys = self.keyboard.handle(&self.window.poll());
        for _ in hotkeys.iter().filter(|&&hotkey| hotkey == Hotkey::NextJoystickKeys) {
            self.joystick_keys = self.joystick_keys.next();
            self.keyboard.rebind(Bindings::new(self.joystick_keys));
            self.message = None;
        }
        hotkeys.extend((!self.window.is_open()).then_some(Hotkey::Quit));
        hotkeys
    }

    /// Follows the sound card's comings and goings, and says once that there is none.
    pub fn find_sound_card(&mut self) {
        if let Some(news) = self.speaker.as_mut().and_then(Speaker::poll) {
            message::tell(news);
            self.message = Some((news.into(), Instant::now()));
        }
    }

    /// How many frames to run in the time of one.
    pub fn speed(&self) -> u32 {
        if self.keyboard.is_held(Hotkey::FastForward) { FAST_FORWARD_SPEED } else { 1 }
    }

    /// The actions to apply to the machine. Call it once before each frame.
    pub fn next_frame(&mut self) -> Vec<Action> {
        self.keyboard.next_frame()
    }

    /// Plays or throws away the sound of the frame that the machine has just run.
    pub fn take_sound(&mut self, machine: &mut Machine, audible: bool) {
        match &mut self.speaker {
            Some(speaker) if audible => speaker.play(machine),
            Some(speaker) => speaker.skip(machine),
            None => {}
        }
    }

    /// Call it while the machine stands still.
    pub fn rest(&mut self) {
        self.keyboard.drop_taps();
        self.speaker.iter_mut().for_each(Speaker::rest);
    }

    /// Returns how it went, which the title bar also says.
    pub fn save_screenshot(&mut self, machine: &Machine) -> String {
        let save = |path: &Path| screenshot::save(machine, path);
        let outcome = match numbered_file::create(Path::new("."), &self.name, "png", save) {
            Ok(path) => format!("saved {}", path.display()),
            Err(error) => format!("no screenshot: {error:#}"),
        };
        self.message = Some((outcome.clone(), Instant::now()));
        outcome
    }

    /// Shows the picture, and `state` in the title bar.
    pub fn show(&mut self, machine: &Machine, state: Option<&str>) -> Result<()> {
        let state = state.or((self.speed() > 1).then_some("fast-forward"));
        let state = state.map(|state| format!(" ({state})")).unwrap_or_default();
        let note = match &self.message {
            Some((message, since)) if since.elapsed() < MESSAGE_TIME => message,
            _ => &format!("{} (F11 changes)", self.joystick_keys.summary()),
        };
        self.window.set_title(&format!("{}{state} - msx1 - {note}", self.name));
        self.window.show(machine)
    }
}
