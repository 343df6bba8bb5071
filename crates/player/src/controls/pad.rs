//! Gamepads: which player has which, and what their buttons and sticks do.

mod stick;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use crate::PadEvent;
use crate::settings::{Binding, Hotkey, PadButton, Settings};
pub use stick::Stick;

/// One player's pad.
#[derive(Default)]
struct PlayerPad {
    pad: Option<usize>,
    bindings: BTreeMap<PadButton, Binding>,
    stick: Stick,
    down: BTreeSet<PadButton>,
    /// Pressed since the last frame, so that the shortest tap is seen.
    tapped: BTreeSet<PadButton>,
}

/// The two players' pads.
pub struct Pads {
    players: [PlayerPad; 2],
    dead_zone: f32,
    /// Whether a stick gives nothing but diagonals.
    pub is_diagonal: bool,
    message: Option<String>,
}

impl Pads {
    pub fn new(settings: &Settings) -> Self {
        let mut pads =
            Self { players: Default::default(), dead_zone: 0.0, is_diagonal: false, message: None };
        pads.update(settings);
        pads
    }

    /// Follows a change of the settings. Each player keeps their pad.
    pub fn update(&mut self, settings: &Settings) {
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bindings = settings.buttons(index);
        }
        self.dead_zone = f32::from(settings.dead_zone) / 100.0;
    }

    /// Takes in an event of the pad with this number, and returns the hotkeys that it pressed.
    pub fn handle(&mut self, pad: usize, event: PadEvent) -> Vec<Hotkey> {
        let Some(index) = self.assign_player(pad, event) else { return Vec::new() };
        let player = &mut self.players[index];
        let before = player.down.clone();
        match event {
            PadEvent::Connected => {}
            PadEvent::Disconnected => {
                let bindings = std::mem::take(&mut player.bindings);
                *player = PlayerPad { bindings, ..PlayerPad::default() };
                self.message = Some(format!("player {}'s gamepad is gone", index + 1));
            }
            PadEvent::Button(button, true) => {
                player.down.insert(button);
                player.tapped.insert(button);
            }
            PadEvent::Button(button, false) => _ = player.down.remove(&button),
            PadEvent::Stick { right, up } => {
                player.down.retain(|button| !player.stick.directions().contains(button));
                player.stick.push(right, up, self.dead_zone, self.is_diagonal);
                player.down.extend(player.stick.directions());
            }
        }
        let pressed = player.down.difference(&before);
        pressed.filter_map(|button| player.bindings.get(button)?.hotkey()).collect()
    }

    /// The pad's player. A pad with none takes a free place when it is plugged in or a button is
    /// pressed, so nobody changes sides when the other's pad is lost.
    fn assign_player(&mut self, pad: usize, event: PadEvent) -> Option<usize> {
        let place_of = |pad| self.players.iter().position(|player| player.pad == pad);
        let place = place_of(Some(pad));
        if place.is_some() || !matches!(event, PadEvent::Connected | PadEvent::Button(_, true)) {
            return place;
        }
        let free = place_of(None)?;
        self.players[free].pad = Some(pad);
        self.message = Some(format!("player {} has a gamepad", free + 1));
        Some(free)
    }

    /// The player who has this pad. One with no player counts as the first's.
    pub fn player(&self, pad: usize) -> usize {
        self.players.iter().position(|player| player.pad == Some(pad)).unwrap_or(0)
    }

    pub fn hotkey(&self, pad: usize, button: PadButton) -> Option<Hotkey> {
        self.players[self.player(pad)].bindings.get(&button)?.hotkey()
    }

    pub fn take_over(&mut self, old: &Self) {
        self.players.iter_mut().zip(&old.players).for_each(|(player, old)| player.pad = old.pad);
    }

    pub fn release_all(&mut self) {
        for player in &mut self.players {
            (player.down, player.stick) = Default::default();
        }
    }

    /// The jobs of the buttons that are down, or were tapped since `forget_taps`.
    pub fn jobs(&self) -> impl Iterator<Item = &Binding> {
        self.players.iter().flat_map(|player| {
            player.down.union(&player.tapped).filter_map(|button| player.bindings.get(button))
        })
    }

    pub fn forget_taps(&mut self) {
        self.players.iter_mut().for_each(|player| player.tapped.clear());
    }

    /// Whether a button bound to `hotkey` is down.
    pub fn is_held(&self, hotkey: Hotkey) -> bool {
        let job = Binding::Hotkey(hotkey);
        (self.players.iter())
            .any(|player| player.down.iter().any(|it| player.bindings.get(it) == Some(&job)))
    }

    /// The message, if a pad has come or gone since the last call.
    pub fn take_message(&mut self) -> Option<String> {
        self.message.take()
    }
}
