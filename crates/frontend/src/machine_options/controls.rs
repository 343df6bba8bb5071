//! What is in the joystick ports, which keyboard there is, and what is typed on it.

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};
use msx1_machine::typing::{self, Keymap, Layout};
use msx1_machine::{Config, Controller, Machine};

/// Frames that a cartridge, or BASIC, is given to get ready for keys.
const SETTLING_FRAMES: u64 = 60;

#[derive(Args, Clone)]
pub struct ControlOptions {
    /// What is in joystick port 1 [default: joystick]
    #[arg(long, value_enum, value_name = "DEVICE", ignore_case = true)]
    port1: Option<Device>,
    /// What is in joystick port 2 [default: joystick]
    #[arg(long, value_enum, value_name = "DEVICE", ignore_case = true)]
    port2: Option<Device>,
    /// Where the MSX's keyboard has its symbols [default: as the BIOS expects]
    #[arg(long, value_enum, value_name = "LAYOUT", ignore_case = true)]
    keyboard: Option<Keyboard>,
    /// Type this once the machine has started: \n is Return, \t Tab, \e Esc, \b Backspace, \\ a backslash
    #[arg(long = "type", value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<String>,
    /// The frame at which --type begins [default: 60 after the BIOS has started]
    #[arg(long, value_name = "FRAME", requires = "text")]
    type_at: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Device {
    Joystick,
    Mouse,
}

#[derive(Clone, Copy, ValueEnum)]
enum Keyboard {
    International,
    Japanese,
    Uk,
}

impl From<Keyboard> for Layout {
    fn from(keyboard: Keyboard) -> Self {
        match keyboard {
            Keyboard::International => Self::International,
            Keyboard::Japanese => Self::Japanese,
            Keyboard::Uk => Self::Uk,
        }
    }
}

impl ControlOptions {
    pub fn apply(&self, config: &mut Config) {
        config.keyboard = self.keyboard.map(Into::into);
        config.controllers = [self.port1, self.port2].map(|device| match device {
            None | Some(Device::Joystick) => Controller::Joystick,
            Some(Device::Mouse) => Controller::Mouse,
        });
    }

    /// Puts the presses and releases of `--type` on the machine's agenda.
    pub fn schedule_typing(&self, machine: &mut Machine) -> Result<()> {
        let Some(text) = &self.text else { return Ok(()) };
        let (text, config) = (unescape(text)?, machine.config());
        let actions = Keymap::of(config).actions(&text).map_err(|error| {
            anyhow!("--type: {error}; leave it out, or press its keys with --input")
        })?;
        let ready = || typing::boot_frames(config).unwrap_or(0) + SETTLING_FRAMES;
        let frame_length = config.standard.frame_length();
        let start = self.type_at.map_or_else(ready, u64::from).max(machine.frame() + 1);
        for (frame, action) in actions {
            machine.schedule((start + frame) * frame_length, action);
        }
        Ok(())
    }

    /// These options, with `defaults` for those that are not given.
    pub fn or(self, defaults: Self) -> Self {
        Self {
            port1: self.port1.or(defaults.port1),
            port2: self.port2.or(defaults.port2),
            keyboard: self.keyboard.or(defaults.keyboard),
            text: self.text.or(defaults.text),
            type_at: self.type_at.or(defaults.type_at),
        }
    }
}

fn unescape(text: &str) -> Result<String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut plain, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        plain.push(match (character == '\\').then(|| characters.next()) {
            None => character,
            Some(Some('n' | 'r')) => '\n',
            Some(Some('t')) => '\t',
            Some(Some('e')) => '\x1B',
            Some(Some('b')) => '\x08',
            Some(Some('\\')) => '\\',
            Some(_) => bail!(r"--type: a backslash must be followed by n, t, e, b or another \"),
        });
    }
    Ok(plain)
}
