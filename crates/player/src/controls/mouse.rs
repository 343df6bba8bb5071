//! The host's pointer as an MSX mouse.

use msx1_machine::{Action, Config, Contact, Controller, Port, Switch};

use super::Pointer;

pub struct Mouse {
    port: Port,
    buttons: [Switch; 2],
    pointer: Pointer,
    /// Movement that the machine has not been told of.
    travel: [f32; 2],
}

impl Mouse {
    /// The first mouse that the machine has.
    pub fn of(config: &Config) -> Option<Self> {
        let index = config.controllers.iter().position(|&it| it == Controller::Mouse)?;
        let port = Port::ALL[index];
        Some(Self {
            port,
            buttons: [Contact::ButtonA, Contact::ButtonB].map(|it| Switch::joystick(port, it)),
            pointer: Pointer::default(),
            travel: [0.0; 2],
        })
    }

    /// Leaving the window and coming back elsewhere is like lifting the mouse.
    pub fn follow(&mut self, pointer: Pointer) {
        if let (Some(from), Some(to)) = (self.pointer.position, pointer.position) {
            self.travel = [0, 1].map(|axis| self.travel[axis] + to[axis] - from[axis]);
        }
        self.pointer = pointer;
    }

    /// The whole counts that it has moved by. Fractions are kept for later.
    pub fn take_movement(&mut self) -> Option<Action> {
        let [right, down] = self.travel.map(|distance| distance as i16);
        self.travel = self.travel.map(f32::fract);
        ((right, down) != (0, 0)).then_some(Action::MoveMouse { port: self.port, right, down })
    }

    pub fn closed(&self) -> impl Iterator<Item = Switch> {
        let is_inside = self.pointer.position.is_some();
        let buttons = self.buttons.into_iter().zip(self.pointer.buttons);
        buttons.filter_map(move |(switch, is_down)| (is_down && is_inside).then_some(switch))
    }
}
