//! Choices that act at once and are kept.

use super::Player;
use crate::Result;
use crate::settings::{GameNames, Setting};

impl Player {
    /// Changes a setting, and keeps it in the [preferences](Self::preferences). A failure to keep it
    /// becomes a message. Settings of the machine take effect when a game is next started.
    pub fn choose(&mut self, setting: Setting) {
        self.apply_setting(setting.clone());
        let kept = self.preferences.keep(&self.game_names(), self.scope, setting);
        self.report_keeping(kept);
    }

    /// Takes back the choices of the settings with these names in the file.
    pub(crate) fn forget_choices(&mut self, names: &[&str]) {
        let kept = self.preferences.forget(&self.game_names(), self.scope, names);
        self.follow_preferences(names, kept);
    }

    /// After a change of the preferences, takes from them the keys, the buttons and the settings with
    /// these names. The rest stay as hotkeys have left them.
    pub(super) fn follow_preferences(&mut self, names: &[&str], kept: Result) {
        let mut settings = self.preferences.settings(&self.game_names());
        let is_named = |setting: &Setting| names.contains(&setting.name());
        let changed = Vec::from_iter(settings.values().into_iter().filter(is_named));
        self.interface.settings.values().into_iter().for_each(|it| settings.set(it));
        self.interface.controls.update(&settings);
        self.interface.settings = settings;
        changed.into_iter().for_each(|setting| self.apply_setting(setting));
        self.report_keeping(kept);
    }

    pub(crate) fn game_names(&self) -> GameNames {
        GameNames::of(self.timeline.machine(), &self.session)
    }

    fn apply_setting(&mut self, setting: Setting) {
        let interface = &mut self.interface;
        if let Setting::JoystickKeys(choice) = setting {
            interface.controls.set_joystick_keys(choice);
        }
        interface.settings.set(setting);
        interface.controls.update(&interface.settings);
    }

    pub(super) fn report_keeping(&mut self, outcome: Result) {
        if let Err(error) = outcome {
            self.interface
                .tell(format!("this choice holds until you quit, but is not kept: {error}"));
        }
    }
}
