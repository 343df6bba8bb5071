//! What the keys and buttons do, for the menu and the screen.

use super::bindings::Bindings;
use super::rebinding::Jobs;
use super::{Controls, KeyLabels};
use crate::screen::Diagram;
use crate::settings::{
    Binding, CORNERS, Chord, JoystickKeys, PadButton, Settings, default_buttons,
};

impl Controls {
    /// Follows the layout of the host's keyboard.
    pub fn set_labels(&mut self, labels: &KeyLabels) {
        if self.labels != *labels {
            self.labels = labels.clone();
            self.renew_diagrams();
        }
    }

    pub fn labels(&self) -> &KeyLabels {
        &self.labels
    }

    /// The joystick keys that the game gets unless the settings choose others.
    pub fn suited_keys(&self) -> JoystickKeys {
        self.suited_keys
    }

    /// A reminder of the joystick keys that is short enough for the title bar.
    pub fn summary(&self) -> &'static str {
        let is_changed = self.settings.keys_of_choice.keys().any(|it| it.0 == self.joystick_keys);
        if is_changed { "your own joystick keys" } else { self.joystick_keys.summary() }
    }

    pub fn key_jobs(&self) -> Jobs<Chord> {
        self.bindings().jobs(&self.labels)
    }

    /// What the keys would do with other settings.
    pub fn key_jobs_with(&self, settings: &Settings) -> Jobs<Chord> {
        let choice = self.joystick_keys;
        Bindings::new(choice).with(&settings.own_keys(choice)).jobs(&self.labels)
    }

    /// The names of the keys that do a job, the best first.
    pub fn key_names(&self, job: &Binding) -> Vec<String> {
        self.key_jobs().inputs_for(job).iter().map(|chord| self.labels.name(chord)).collect()
    }

    pub fn button_jobs(&self, player: usize) -> Jobs<PadButton> {
        Jobs { defaults: default_buttons(player), own: self.settings.pads[player].clone() }
    }

    /// A player's diagram, while the diagonal keys are on and there are keys to press.
    pub fn diagram(&self, player: usize) -> Option<&Diagram> {
        Some(&self.diagrams.as_ref().filter(|_| !self.lacks_keyboard)?[player])
    }

    pub(super) fn renew_diagrams(&mut self) {
        let diagram = |player| {
            let names = CORNERS.map(|corner| self.key_names(&Binding::joystick(player, corner)));
            Diagram { player, keys: names.map(|names| names.into_iter().next()) }
        };
        self.diagrams = (self.joystick_keys == JoystickKeys::Diagonal).then(|| [0, 1].map(diagram));
    }
}
