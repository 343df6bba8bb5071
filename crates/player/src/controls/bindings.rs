//! What each host key does.

pub mod matrix;
mod sticks;

use std::collections::BTreeMap;

use msx1_machine::Switch;

use super::rebinding::Jobs;
use super::{KeyEvent, KeyLabels};
use crate::settings::{Binding, Chord, HOTKEYS, Hotkey, JoystickKeys};
use crate::{Choice, Key};

/// The table from host keys to their jobs.
pub struct Bindings {
    built_in: BTreeMap<Chord, Binding>,
    /// The player's changes.
    own: BTreeMap<Chord, Binding>,
}

/// The job of `key` in one table: that of the fullest chord whose modifiers are down, with how many
/// those are.
fn best_fit(
    table: &BTreeMap<Chord, Binding>,
    key: Key,
    is_down: impl Fn(Key) -> bool,
) -> Option<(usize, &Binding)> {
    let chords = table.iter().filter(|(chord, _)| chord.key == key);
    let fitting = chords.filter_map(|(chord, job)| Some((chord.fit(&is_down)?, job)));
    fitting.max_by_key(|&(modifiers, _)| modifiers)
}

/// Whether it is one of the MSX's cursor keys or its space bar.
pub fn is_cursor_key(switch: &Switch) -> bool {
    let switch_of = |&(key, _): &(Key, _)| matrix::position(key).map(matrix::switch_at);
    sticks::CURSOR.iter().any(|it| switch_of(it) == Some(*switch))
}

impl Bindings {
    /// The whole MSX keyboard, the hotkeys and a choice of joystick keys.
    pub fn new(joystick_keys: JoystickKeys) -> Self {
        let hotkey = |(chord, hotkey): (&str, _)| {
            (chord.parse().expect("built-in key names are valid"), Binding::Hotkey(hotkey))
        };
        let mut bindings = Self { built_in: HOTKEYS.map(hotkey).into(), own: BTreeMap::new() };
        matrix::keys().for_each(|(key, switch)| bindings.add(key, switch));
        sticks::add(&mut bindings, joystick_keys);
        bindings
    }

    /// Lays the player's own choices over the table.
    pub fn with(self, changes: &BTreeMap<Chord, Binding>) -> Self {
        Self { own: changes.clone(), ..self }
    }

    /// The job of `key`: that of the fullest chord whose modifiers are down.
    pub fn get(&self, key: Key, is_down: impl Fn(Key) -> bool) -> Option<&Binding> {
        self.own(key, &is_down).or_else(|| self.built_in(key, is_down))
    }

    /// The job that the player has given `key`, unless a fuller built-in chord is down.
    pub fn own(&self, key: Key, is_down: impl Fn(Key) -> bool) -> Option<&Binding> {
        let (modifiers, job) = best_fit(&self.own, key, &is_down)?;
        best_fit(&self.built_in, key, is_down)
            .is_none_or(|(more, _)| modifiers >= more)
            .then_some(job)
    }

    /// The job that `key` starts with. The right Shift alone makes no hotkey of an MSX key, so that
    /// every pair of MSX keys can be pressed.
    pub fn built_in(&self, key: Key, is_down: impl Fn(Key) -> bool) -> Option<&Binding> {
        let without_it = best_fit(&self.built_in, key, |it| it != Key::RightShift && is_down(it));
        let (modifiers, job) = best_fit(&self.built_in, key, is_down)?;
        match without_it {
            Some((0, msx_key @ Binding::Switches(_))) if modifiers == 1 => Some(msx_key),
            _ => Some(job),
        }
    }

    /// The hotkey that an event would press, with these other keys down.
    pub fn hotkey_of(&self, event: KeyEvent, is_down: impl Fn(Key) -> bool) -> Option<Hotkey> {
        let job = match event {
            KeyEvent::Down(key) => self.get(key, is_down),
            KeyEvent::Stroke(stroke) => (self.own(stroke.labelled_key(), &is_down))
                .or_else(|| self.built_in(stroke.place, is_down)),
            _ => None,
        };
        job?.hotkey()
    }

    /// The whole table, with every key by its label.
    pub fn jobs(&self, labels: &KeyLabels) -> Jobs<Chord> {
        let mut defaults = Vec::from_iter(self.built_in.clone());
        defaults.sort_by_key(|(chord, _)| sticks::rank(chord.key));
        defaults.iter_mut().for_each(|(chord, _)| chord.key = labels.labelled_key(chord.key));
        Jobs { defaults, own: self.own.clone() }
    }

    /// The keys that have a job, as people write them, the simplest first.
    pub fn keys_for(&self, wanted: &Binding) -> Vec<String> {
        let table: BTreeMap<_, _> = self.built_in.iter().chain(&self.own).collect();
        let chords = table.into_iter().filter(|(_, job)| *job == wanted);
        chords.map(|(chord, _)| chord.to_string()).collect()
    }

    /// The keys and the meaning of each hotkey, and of each MSX key that a PC lacks.
    pub fn help(&self) -> Vec<(String, String)> {
        let line = |job, meaning| (self.keys_for(&job).join(", "), meaning);
        let hotkey =
            |&it: &Hotkey| line(Binding::Hotkey(it), it.meaning().unwrap_or_default().into());
        let msx_keys = [Switch::GRAPH, Switch::SELECT, Switch::STOP, Switch::CODE]
            .map(|it| line(Binding::Switches(vec![it]), format!("MSX {it}").to_uppercase()));
        Hotkey::ALL
            .iter()
            .map(hotkey)
            .chain(msx_keys)
            .filter(|(keys, _)| !keys.is_empty())
            .collect()
    }

    fn add(&mut self, key: Key, switch: Switch) {
        if let Some(Binding::Switches(switches)) = self.built_in.get_mut(&key.into()) {
            switches.push(switch);
        } else {
            self.built_in.insert(key.into(), Binding::Switches(vec![switch]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::sticks::CURSOR;
    use super::*;

    fn reachable(joystick_keys: JoystickKeys) -> Vec<Switch> {
        let switches = |binding| match binding {
            Binding::Switches(switches) => switches,
            _ => Vec::new(),
        };
        let mut table = Bindings::new(joystick_keys).built_in;
        for missing_on_some_hosts in [Key::LeftAlt, Key::RightAlt, Key::CapsLock] {
            table.remove(&missing_on_some_hosts.into());
        }
        table.into_values().flat_map(switches).collect()
    }

    #[test]
    fn every_key_and_contact_can_be_reached_on_every_host() {
        use JoystickKeys::*;
        for switch in Switch::all() {
            let choices: &[_] = if switch.is_key() { &[Off] } else { &[Shared, Apart, Pair] };
            for &choice in choices {
                assert!(reachable(choice).contains(&switch), "{switch}, {choice:?}");
            }
        }
    }

    #[test]
    fn only_shared_keys_are_both_key_and_joystick() {
        for &choice in JoystickKeys::ALL {
            for (key, binding) in Bindings::new(choice).built_in {
                let Binding::Switches(switches) = binding else {
                    continue;
                };
                let both =
                    switches.iter().any(Switch::is_key) && !switches.iter().all(Switch::is_key);
                let is_cursor = CURSOR.iter().any(|(cursor, _)| *cursor == key.key);
                let is_shared_diagonal = choice == JoystickKeys::Diagonal
                    && (key.key == Key::Space || sticks::SHARED_DIAGONALS.contains(&key.key));
                assert_eq!(
                    both,
                    is_cursor && choice == JoystickKeys::Shared || is_shared_diagonal,
                    "{key}"
                );
            }
        }
    }

    #[test]
    fn host_keys_reach_the_msx_keys_of_their_names() {
        let bindings = Bindings::new(JoystickKeys::Off);
        let letters_and_f_keys = matrix::keys()
            .map(|(key, _)| (key, key.name().to_lowercase()))
            .filter(|(key, name)| name.len() == 1 || (Key::F1..=Key::F5).contains(key));
        let others = [
            (Key::F6, "graph"),
            (Key::F7, "select"),
            (Key::F8, "stop"),
            (Key::PageUp, "code"),
            (Key::Enter, "return"),
            (Key::Up, "up"),
            (Key::Apostrophe, "quote"),
        ];
        for (key, name) in letters_and_f_keys.chain(others.map(|(k, n)| (k, n.to_owned()))) {
            let expected = Binding::Switches(vec![name.parse().unwrap()]);
            assert_eq!(bindings.get(key, |_| false), Some(&expected));
        }
    }

    #[test]
    fn every_hotkey_has_a_key_that_games_do_not_need() {
        let bindings = Bindings::new(JoystickKeys::Off);
        assert_eq!(bindings.help().len(), Hotkey::ALL.len() + 4);
        assert_eq!(bindings.keys_for(&Binding::Hotkey(Hotkey::Reset)), ["Ctrl+Shift+F12"]);
        // These two are where every terminal has them.
        let others = HOTKEYS.iter().filter(|(_, it)| !matches!(it, Hotkey::Paste | Hotkey::Copy));
        for (chord, _) in others {
            let key = chord.parse::<Chord>().unwrap().key;
            let is_needed =
                (Key::A..=Key::F5).contains(&key) || CURSOR.iter().any(|it| it.0 == key);
            assert!(!is_needed, "{chord}");
        }
    }

    #[test]
    fn the_diagonal_keys_leave_the_games_own_keys_alone() {
        let (diagonal, plain) =
            (Bindings::new(JoystickKeys::Diagonal), Bindings::new(JoystickKeys::Shared));
        for key in [Key::E, Key::S, Key::F, Key::C, Key::LeftCtrl, Key::Space, Key::F1, Key::F5] {
            assert_eq!(diagonal.get(key, |_| false), plain.get(key, |_| false), "{key:?}");
        }
    }
}
