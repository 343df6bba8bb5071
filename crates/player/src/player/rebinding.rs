//! Changing the keys and buttons, at once and for good.

use super::Player;
use crate::Choice;
use crate::controls::Reassignment;
use crate::error::Result;
use crate::settings::{Binding, Chord, Draft, JoystickKeys, PadButton, Scope, Settings};

impl Player {
    /// Gives a job to a key, or to none. Returns the other job that the key had, unless there is a
    /// failure to keep the change, whose message matters more.
    ///
    /// A joystick's keys belong to the present choice of joystick keys, so that choosing `off` still
    /// frees them for typing, and straight directions do not get among the diagonals.
    pub(crate) fn bind_key(
        &mut self,
        job: &Binding,
        key: Option<Chord>,
    ) -> Result<Option<Binding>> {
        let (controls, game, scope) = (&self.interface.controls, self.game_names(), self.scope);
        let Reassignment { changes, displaced } = controls.key_jobs().reassign(job, key)?;
        let choice = controls.joystick_keys().name();
        let kept = self.preferences.edit(&game, |draft| {
            for (chord, new) in &changes {
                let name = chord.to_string();
                let (general, narrow) = (["keys", &name], ["keys", choice, &name]);
                let is_so = |it: &Settings| controls.key_jobs_with(it).job_of(chord) == *new;
                if job.is_of_joystick() {
                    bind(draft, scope, [&narrow, &narrow], new, is_so);
                } else {
                    let choices = JoystickKeys::ALL.iter();
                    choices.for_each(|it| draft.remove(scope, &["keys", it.name(), &name]));
                    bind(draft, scope, [&general, &narrow], new, is_so);
                }
            }
        });
        let displaced = displaced.filter(|_| kept.is_ok());
        self.follow_preferences(&[], kept);
        Ok(displaced)
    }

    /// As [`bind_key`](Self::bind_key), for a button of a player's pad.
    pub(crate) fn bind_button(
        &mut self,
        player: usize,
        job: &Binding,
        button: Option<PadButton>,
    ) -> Result<Option<Binding>> {
        let jobs = self.interface.controls.button_jobs(player);
        let Reassignment { changes, displaced } = jobs.reassign(job, button)?;
        let (game, scope) = (self.game_names(), self.scope);
        let kept = self.preferences.edit(&game, |draft| {
            for (button, new) in &changes {
                let path = [["pad1", "pad2"][player], button.name()];
                let is_so =
                    |it: &Settings| it.buttons(player).get(button).unwrap_or(&Binding::NONE) == new;
                bind(draft, scope, [&path, &path], new, is_so);
            }
        });
        let displaced = displaced.filter(|_| kept.is_ok());
        self.follow_preferences(&[], kept);
        Ok(displaced)
    }
}

/// Makes the settings give a job with the least that does so: no line, one at `path`, or where some
/// other line of the game's wins over that, one of its own at `strongest` as well.
fn bind(
    draft: &mut Draft,
    scope: Scope,
    [path, strongest]: [&[&str]; 2],
    job: &Binding,
    is_so: impl Fn(&Settings) -> bool,
) {
    let mut without = draft.clone();
    without.remove(scope, path);
    if is_so(&without.settings()) {
        *draft = without;
        return;
    }
    draft.set(scope, path, &job.toml());
    if !is_so(&draft.settings()) {
        draft.set(Scope::ThisGame, strongest, &job.toml());
    }
}
