//! Choices that act at once and are kept.

use super::Player;
use crate::Result;
use crate::settings::{GameNames, Setting};

impl Player {
    /// Changes a setting, and keeps it in the [preferences](Self::preferences). A failure to keep it
    /// becomes a message. Settings of the machine take effect when a game is next started.
    pub fn choose(&mut self, setting: Setting) {
        self.take_up(setting.clone());
        let kept = self.preferences.keep(&self.game_names(), self.scope, setting);
        self.report_keeping(kept);
    }

    /// Takes back the choices of the settings with these names in the file.
    pub(crate) fn forget_choices(&mut self, names: &[&str]) {
        let game = self.game_names();
        let kept = self.preferences.forget(&game, self.scope, names);
        let values = self.preferences.settings(&game).values();
        values.into_iter().filter(|it| names.contains(&it.name())).for_each(|it| self.take_up(it));
        self.report_keeping(kept);
    }

    pub(crate) fn game_names(&self) -> GameNames {
        GameNames::of(self.timeline.machine(), &self.session)
    }

    fn take_up(&mut self, setting: Setting) {
        let interface = &mut self.interface;
        if let Setting::JoystickKeys(choice) = setting {
            interface.controls.choose(choice);
        }
        interface.settings.set(setting);
        interface.controls.update(&interface.settings);
    }

    fn report_keeping(&mut self, outcome: Result) {
        if let Err(error) = outcome {
            self.interface.tell(format!("this choice holds until you quit, but is not kept: {error}"));
        }
    }
}
