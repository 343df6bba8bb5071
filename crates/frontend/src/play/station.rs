//! Where the player sits: a window, the controls and the sound card.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use msx1_debugger::pictures;
use msx1_machine::{Action, Machine};

use super::controls::{Controls, HostPads};
use super::screen::{self, Overlay, Screen};
use super::speaker::Speaker;
use super::window::Window;
use crate::files::numbered;
use crate::settings::names::{self, name_of};
use crate::settings::{Hotkey, Settings};
use crate::{message, output};

const FAST_FORWARD_SPEED: u32 = 8;
const VOLUME_STEP: u8 = 10;

/// A message stays for this long, and a little longer for each character.
const MESSAGE_TIME: Duration = Duration::from_millis(1500);
const CHARACTER_TIME: Duration = Duration::from_millis(50);

pub struct Station {
    name: String,
    /// As the hotkeys have left them.
    settings: Settings,
    window: Window,
    screen: Screen,
    controls: Controls,
    pads: Option<HostPads>,
    speaker: Option<Speaker>,
    slowness: u32,
    /// With the time at which it goes.
    message: Option<(String, Instant)>,
    shows_help: bool,
}

impl Station {
    /// `name` goes in the title bar and in the names of screenshots.
    pub fn open(machine: &Machine, name: &str, settings: Settings) -> Result<Self> {
        Ok(Self {
            name: name.into(),
            window: Window::open(screen::first_size(machine, &settings))?,
            screen: Screen::default(),
            controls: Controls::new(machine, &settings),
            pads: HostPads::open(),
            speaker: (!settings.mute).then(Speaker::open),
            slowness: 1,
            message: None,
            shows_help: false,
            settings,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Says on the screen and on the terminal how to find the keys.
    pub fn welcome(&mut self) -> String {
        let joysticks = self.controls.joystick_keys().summary();
        let keys = self.controls.bindings().keys_of(Hotkey::Help);
        if keys.is_empty() {
            return format!("Controls: {joysticks}");
        }
        self.flash(format!("{keys} shows the keys"));
        format!("Controls: {joysticks}. {keys} shows the other keys.")
    }

    /// Takes in the window's events and returns the hotkeys pressed. Closing it counts as `Quit`.
    pub fn poll(&mut self) -> Vec<Hotkey> {
        let pads = self.pads.as_mut().map(HostPads::poll).unwrap_or_default();
        let mut hotkeys = self.controls.handle(&self.window.poll(), &pads);
        self.controls.follow(|| self.window.pointer());
        if let Some(news) = self.controls.take_news() {
            self.flash(news);
        }
        hotkeys.iter().for_each(|&hotkey| self.obey(hotkey));
        hotkeys.extend((!self.window.is_open()).then_some(Hotkey::Quit));
        hotkeys
    }

    /// Does what a hotkey asks, if that leaves the machine alone.
    fn obey(&mut self, hotkey: Hotkey) {
        let settings = &mut self.settings;
        let news = match hotkey {
            Hotkey::Help => {
                self.shows_help = !self.shows_help;
                String::new()
            }
            Hotkey::NextJoystickKeys => self.controls.joystick_keys().summary().into(),
            Hotkey::NextLook => {
                settings.look = names::after(&settings.look);
                format!("look: {}", name_of(&settings.look))
            }
            Hotkey::ToggleBorder => {
                settings.border = !settings.border;
                format!("border {}", if settings.border { "on" } else { "off" })
            }
            Hotkey::VolumeUp | Hotkey::VolumeDown | Hotkey::Mute => {
                settings.volume = match hotkey {
                    Hotkey::VolumeUp => (settings.volume + VOLUME_STEP).min(100),
                    Hotkey::VolumeDown => settings.volume.saturating_sub(VOLUME_STEP),
                    _ => settings.volume,
                };
                settings.mute = hotkey == Hotkey::Mute && !settings.mute;
                if settings.mute {
                    "muted".into()
                } else {
                    self.speaker.get_or_insert_with(Speaker::open);
                    format!("volume {}%", settings.volume)
                }
            }
            _ => return,
        };
        self.flash(news);
    }

    /// Puts a message on the screen for a moment.
    pub fn flash(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until = Instant::now() + MESSAGE_TIME + CHARACTER_TIME * text.len().min(200) as u32;
        self.message = (!text.is_empty()).then_some((text, until));
    }

    /// The same, and on the terminal, where it stays.
    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        message::tell(&text);
        self.flash(text);
    }

    /// Follows the sound card's comings and goings, and says once that there is none.
    pub fn find_sound_card(&mut self) {
        if let Some(news) = self.speaker.as_mut().and_then(Speaker::poll) {
            self.tell(news);
        }
    }

    pub fn is_held(&self, hotkey: Hotkey) -> bool {
        self.controls.is_held(hotkey)
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    /// How many frames to run in the time of one.
    pub fn speed(&self) -> u32 {
        if self.is_held(Hotkey::FastForward) { FAST_FORWARD_SPEED } else { 1 }
    }

    /// Stretches each frame's sound over the time of so many frames.
    pub fn set_slowness(&mut self, slowness: u32) {
        self.slowness = slowness;
        self.speaker.iter_mut().for_each(Speaker::rest);
    }

    /// The actions to apply to the machine. Call it once before each frame.
    pub fn next_frame(&mut self) -> Vec<Action> {
        self.controls.next_frame()
    }

    /// Plays or throws away the sound of the frame that the machine has just run.
    pub fn take_sound(&mut self, machine: &mut Machine, audible: bool) {
        let volume = if self.settings.mute { 0 } else { self.settings.volume };
        match &mut self.speaker {
            Some(speaker) if audible => speaker.play(machine, volume, self.slowness),
            Some(speaker) => speaker.skip(machine),
            None => {}
        }
    }

    /// Call it while the machine stands still.
    pub fn rest(&mut self) {
        self.controls.drop_taps();
        self.speaker.iter_mut().for_each(Speaker::rest);
    }

    /// Returns how it went, which the screen also says.
    pub fn save_screenshot(&mut self, machine: &Machine) -> String {
        let save = |path: &Path| output::write(path, &pictures::screenshot(machine));
        let outcome = match numbered::create(Path::new("."), &self.name, "png", save) {
            Ok(path) => format!("saved {}", path.display()),
            Err(error) => format!("no screenshot: {error:#}"),
        };
        self.flash(&outcome);
        outcome
    }

    /// Shows the picture. `state` goes in the title bar, and up to any colon on the screen.
    pub fn show(&mut self, machine: &Machine, state: Option<&str>) -> Result<()> {
        self.message.take_if(|(_, until)| *until <= Instant::now());
        let message = self.message.as_ref().map(|(text, _)| text.as_str());
        let state = state.or((self.speed() > 1).then_some("fast-forward"));
        let joysticks = self.controls.joystick_keys().summary();
        let aside = state.map(|state| format!(" ({state})")).unwrap_or_default();
        let note = message.unwrap_or(joysticks);
        self.window.set_title(&format!("{}{aside} - msx1 - {note}", self.name));

        let overlay = if self.shows_help {
            let help = self.controls.bindings().help();
            Overlay { help, message: message.unwrap_or(joysticks).into(), ..Overlay::default() }
        } else {
            let status = state.and_then(|state| state.split(':').next()).unwrap_or_default();
            let message = message.unwrap_or_default().into();
            Overlay { status: status.into(), message, ..Overlay::default() }
        };
        self.window
            .show(|pixels, size| self.screen.draw(machine, &self.settings, overlay, pixels, size))
    }
}
