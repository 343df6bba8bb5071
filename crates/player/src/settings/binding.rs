//! The jobs that a host key or a pad's button can have.

use msx1_machine::{Contact, Port, Switch};
use msx1_media::text::quote;

use super::Hotkey;
use super::edit::quoted;
use crate::Choice;
use crate::choice::fold;

/// The job of one key or button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Closes these keys and joystick contacts while it is held. With none, it does nothing.
    Switches(Vec<Switch>),
    /// Closes and opens them over and over while it is held.
    Autofire(Vec<Switch>),
    Hotkey(Hotkey),
}

impl Binding {
    /// No job at all.
    pub const NONE: Self = Self::Switches(Vec::new());

    /// Closes these contacts of the joystick of a player, from 0.
    pub fn joystick(player: usize, contacts: &[Contact]) -> Self {
        Self::Switches(contacts.iter().map(|&it| Switch::joystick(Port::ALL[player], it)).collect())
    }

    /// The switches that it works in either way.
    pub fn switches(&self) -> &[Switch] {
        if let Self::Switches(switches) | Self::Autofire(switches) = self { switches } else { &[] }
    }

    /// Whether it works a joystick, with or without keys.
    pub fn is_of_joystick(&self) -> bool {
        !self.switches().iter().all(Switch::is_key)
    }

    /// A joystick's job with this key in place of those that it has. Any other stays as it is.
    pub fn with_key(&self, key: Option<Switch>) -> Self {
        let mut switches =
            Vec::from_iter(self.switches().iter().copied().filter(|it| !it.is_key()));
        switches.extend(key);
        switches.sort();
        match self {
            Self::Switches(_) if self.is_of_joystick() => Self::Switches(switches),
            Self::Autofire(_) if self.is_of_joystick() => Self::Autofire(switches),
            _ => self.clone(),
        }
    }

    /// Whether it is `job`, but for the keys that go with a joystick's contacts.
    pub fn does(&self, job: &Self) -> bool {
        self.with_key(None) == job.with_key(None)
    }

    /// As a value in the settings file.
    pub fn toml(&self) -> String {
        let mut words = Vec::from_iter(self.switches().iter().map(Switch::to_string));
        words.extend(self.hotkey().map(|hotkey| hotkey.name().into()));
        words.extend(matches!(self, Self::Autofire(_)).then(|| "autofire".into()));
        match &Vec::from_iter(words.iter().map(|word| quoted(word)))[..] {
            [] => quoted("none"),
            [word] => word.clone(),
            words => format!("[{}]", words.join(", ")),
        }
    }

    /// The hotkey that it is, if it is one.
    pub fn hotkey(&self) -> Option<Hotkey> {
        if let Self::Hotkey(hotkey) = self { Some(*hotkey) } else { None }
    }

    /// The switches that it keeps closed.
    pub fn held(&self) -> &[Switch] {
        if let Self::Switches(switches) = self { switches } else { &[] }
    }

    /// The switches that it works over and over.
    pub fn autofired(&self) -> &[Switch] {
        if let Self::Autofire(switches) = self { switches } else { &[] }
    }

    /// Reads a job's words. In those of a `player`'s pad, `joy-a` means that player's joystick.
    pub fn parse(words: &[&str], player: Option<usize>) -> Result<Self, String> {
        let (mut switches, mut is_autofire) = (Vec::new(), false);
        for &word in words {
            let name = fold(word);
            let own = player.zip(name.strip_prefix("joy"));
            let own = own.map(|(player, contact)| format!("joy{}{contact}", player + 1));
            let is_meant = |switch: &Switch| {
                let known = fold(&switch.to_string());
                known == name || Some(known) == own
            };
            match (name.as_str(), Hotkey::named(word), Switch::all().find(is_meant)) {
                ("none", ..) => {}
                ("autofire", ..) => is_autofire = true,
                (_, Some(hotkey), _) if words.len() == 1 => return Ok(Self::Hotkey(hotkey)),
                (_, Some(_), _) => return Err(format!("the hotkey {} must be alone", quote(word))),
                (.., Some(switch)) => switches.push(switch),
                _ => return Err(format!("unknown MSX key or hotkey {}", quote(word))),
            }
        }
        match (is_autofire, switches.is_empty()) {
            (true, true) => Err(r#"autofire needs a key, as in ["joy1-a", "autofire"]"#.into()),
            (true, false) => Ok(Self::Autofire(switches)),
            (false, _) => Ok(Self::Switches(switches)),
        }
    }
}
