//! Giving a job to another key or button, and what follows from that for the others.

use std::collections::BTreeMap;

use super::bindings::{Bindings, is_cursor_key};
use crate::error::{Error, Result};
use crate::settings::{Binding, Chord, Hotkey, JoystickKeys, PadButton};

const MENU: Binding = Binding::Hotkey(Hotkey::Menu);

/// A key with its modifiers, or a pad's button.
pub trait Input: Ord + Clone {
    /// What it does when it has lost its job.
    fn plain_job(&self) -> Binding;

    /// Whether its default job is only a second way to that, which stays and needs no mention.
    fn is_spare(&self) -> bool;
}

impl Input for Chord {
    fn plain_job(&self) -> Binding {
        let bindings = Bindings::new(JoystickKeys::Off);
        let job = bindings.get(self.key, |_| false).filter(|job| job.hotkey().is_none());
        job.cloned().unwrap_or(Binding::NONE)
    }

    fn is_spare(&self) -> bool {
        false
    }
}

impl Input for PadButton {
    fn plain_job(&self) -> Binding {
        Binding::NONE
    }

    fn is_spare(&self) -> bool {
        *self >= Self::StickUp
    }
}

/// The jobs of the keyboard's keys, or of one pad's buttons.
pub struct Jobs<T> {
    /// Those that are best to name come first.
    pub defaults: Vec<(T, Binding)>,
    /// The player's changes.
    pub own: BTreeMap<T, Binding>,
}

/// What giving a job to an input comes to.
pub struct Reassignment<T> {
    /// Each input whose job changes, with its new one.
    pub changes: Vec<(T, Binding)>,
    /// The other job that the input had.
    pub displaced: Option<Binding>,
}

impl<T: Input> Jobs<T> {
    fn default_job(&self, input: &T) -> Option<&Binding> {
        self.defaults.iter().find(|(it, _)| it == input).map(|(_, job)| job)
    }

    pub fn job_of(&self, input: &T) -> Binding {
        self.own.get(input).or(self.default_job(input)).cloned().unwrap_or(Binding::NONE)
    }

    /// The inputs that do a job, the player's own first.
    pub fn inputs_for(&self, job: &Binding) -> Vec<T> {
        let defaults = self.defaults.iter().map(|it| (&it.0, &it.1));
        let kept = defaults.filter(|(it, _)| !it.is_spare() && !self.own.contains_key(it));
        let all = self.own.iter().chain(kept);
        all.filter(|(_, it)| it.does(job)).map(|(input, _)| input.clone()).collect()
    }

    /// Takes a job from the inputs that have it, and gives it to `input` if there is one. A joystick's
    /// job that would be left with none gets one of those in exchange.
    ///
    /// What opens the menu by default always does, so that no mix of games' sections can shut it.
    pub fn reassign(&self, job: &Binding, input: Option<T>) -> Result<Reassignment<T>> {
        let opens_menu = |it: &T| self.default_job(it) == Some(&MENU) && self.job_of(it) == MENU;
        let others = |job: &Binding| {
            let inputs = self.inputs_for(job).into_iter();
            inputs.filter(|it| Some(it) != input.as_ref()).collect::<Vec<_>>()
        };
        let old = input.as_ref().map(|it| self.job_of(it));
        let displaced = old.filter(|old| !old.does(job) && *old != Binding::NONE);
        let freed: Vec<_> = others(job).into_iter().filter(|it| !opens_menu(it)).collect();
        let shuts_menu = match &input {
            Some(input) => {
                displaced == Some(MENU) && (opens_menu(input) || others(&MENU).is_empty())
            }
            None => *job == MENU && (freed.is_empty() || freed == others(job)),
        };
        if shuts_menu {
            return Err(Error::new("that opens this menu, so it has to stay"));
        }

        let next_job = |input: &T| {
            let jobs = self.default_job(input).cloned().into_iter().chain([input.plain_job()]);
            let mut jobs = jobs.filter(|it| !it.does(job) || input.is_spare());
            jobs.next().unwrap_or(Binding::NONE)
        };
        let mut changes: Vec<_> = freed.iter().map(|it| (it.clone(), next_job(it))).collect();
        if let (Some(displaced), Some((_, exchanged))) = (&displaced, changes.first_mut())
            && job.is_of_joystick()
            && displaced.is_of_joystick()
            && others(displaced).is_empty()
        {
            *exchanged = self.in_full(displaced);
        }
        changes.extend(input.map(|input| (input, self.in_full(job))));
        Ok(Reassignment { changes, displaced })
    }

    /// A joystick's job with the cursor key or Space that goes with it by default, since a game may
    /// read either.
    fn in_full(&self, job: &Binding) -> Binding {
        let held = Binding::Switches(job.switches().into());
        let defaults = self.defaults.iter().filter(|(_, it)| it.does(&held));
        job.with_key(defaults.flat_map(|(_, it)| it.held()).copied().find(is_cursor_key))
    }
}
