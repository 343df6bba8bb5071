//! The host's controls at one moment.

use std::collections::BTreeSet;

use msx1_machine::Contact::{self, Down, Left, Right, Up};
use msx1_machine::{Action, Port, Switch};

use crate::Key;
use crate::controls::{Stick, matrix};
use crate::settings::{PadButton, Settings};

/// All that the player is holding.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HeldControls {
    /// Keys of the host's keyboard. Each holds the MSX's key in its place.
    pub keys: Vec<Key>,
    /// Further keys of the MSX.
    pub switches: Vec<Switch>,
    /// What is in each joystick port.
    pub pads: [HeldPad; 2],
}

/// One player's pad, or their mouse.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HeldPad {
    /// The directions of its cross, and its buttons.
    pub contacts: Vec<Contact>,
    /// Right and up, from -1 to 1.
    pub stick: [f32; 2],
    /// How far a mouse has moved since the last turn: right and down.
    pub travel: [i16; 2],
}

impl HeldControls {
    pub(super) fn switches(&self, is_diagonal: bool) -> BTreeSet<Switch> {
        let keys = matrix::keys().filter(|(key, _)| self.keys.contains(key)).map(|(_, it)| it);
        let joysticks = Port::ALL.into_iter().zip(&self.pads).flat_map(|(port, pad)| {
            pad.closed(is_diagonal).into_iter().map(move |contact| Switch::joystick(port, contact))
        });
        keys.chain(self.switches.iter().copied()).chain(joysticks).collect()
    }

    pub(super) fn movements(&self) -> impl Iterator<Item = Action> {
        let moved = Port::ALL.into_iter().zip(&self.pads).filter(|(_, pad)| pad.travel != [0; 2]);
        moved.map(|(port, &HeldPad { travel: [right, down], .. })| Action::MoveMouse {
            port,
            right,
            down,
        })
    }
}

impl HeldPad {
    fn closed(&self, is_diagonal: bool) -> Vec<Contact> {
        let mut closed = self.contacts.clone();
        let mut directions = self.contacts.iter().filter_map(|&it| next_clockwise(it));
        // A lone direction is turned 45 degrees, as the diagonal cursor keys are.
        if let (true, Some(turned), None) = (is_diagonal, directions.next(), directions.next()) {
            closed.push(turned);
        }
        let (mut stick, dead_zone) = (Stick::default(), Settings::default().dead_zone);
        stick.push(self.stick[0], self.stick[1], f32::from(dead_zone) / 100.0, is_diagonal);
        closed.extend(stick.directions().iter().map(|direction| match direction {
            PadButton::StickUp => Up,
            PadButton::StickDown => Down,
            PadButton::StickLeft => Left,
            _ => Right,
        }));
        closed
    }
}

fn next_clockwise(contact: Contact) -> Option<Contact> {
    match contact {
        Up => Some(Right),
        Right => Some(Down),
        Down => Some(Left),
        Left => Some(Up),
        _ => None,
    }
}
