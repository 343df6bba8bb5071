//! The keyboard, joysticks and mice, and the timed actions that work them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::action::Fingerprint;
use crate::mouse::Mouse;
use crate::switch::{KEYBOARD_ROWS, ROWS};
use crate::{Action, Switch, Time};

/// One of the two joystick ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// Port 1, or A.
    One,
    /// Port 2, or B.
    Two,
}

impl Port {
    /// Both, in the order of the players.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
}

/// What is plugged into a [`Port`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Controller {
    /// A joystick with two buttons.
    #[default]
    #[serde(rename = "joystick")]
    Joystick,
    /// A mouse. Its left and right buttons are that port's switches `a` and `b`.
    #[serde(rename = "mouse")]
    Mouse,
}

impl Controller {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Joystick, Self::Mouse];

    /// What it is called in replays and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Joystick => "joystick",
            Self::Mouse => "mouse",
        }
    }
}

/// Which contacts are closed: a set bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contacts([u8; ROWS]);

impl Contacts {
    pub fn is_closed(&self, switch: Switch) -> bool {
        self.0[usize::from(switch.row)] >> switch.bit & 1 != 0
    }

    /// A row as the PPI's port B sees it. The keyboard has a diode on each key, so no ghosts appear.
    pub fn keyboard_row(&self, row: u8) -> u8 {
        !self.0[..KEYBOARD_ROWS].get(usize::from(row)).unwrap_or(&0)
    }
}

fn pin_8_is_high(port_b: u8, port: usize) -> bool {
    port_b >> (4 + port) & 1 != 0
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub contacts: Contacts,
    controllers: [Controller; 2],
    pub mice: [Mouse; 2],
    /// Due, and waiting for the end of the instruction.
    pub deferred: Vec<Action>,
    /// In order of time.
    pub scheduled: VecDeque<(Time, Action)>,
    /// Lets a run that goes on from a state tell whether its first frame's events have acted.
    pub last_unrepeatable: Fingerprint,
}

impl Controls {
    pub fn new(controllers: [Controller; 2]) -> Self {
        Self { controllers, ..Self::default() }
    }

    /// What bits 0 to 6 of the PSG's port A see, given what its port B drives.
    pub fn psg_port_a(&self, port_b: u8) -> u8 {
        const BUTTONS: u8 = 0x30;
        let port = usize::from(port_b >> 6 & 1);
        let closed = self.contacts.0[KEYBOARD_ROWS + port];
        let pins = match self.controllers[port] {
            // A joystick's contacts close to pin 8, and do nothing while that is high.
            Controller::Joystick if pin_8_is_high(port_b, port) => 0xFF,
            Controller::Joystick => !closed,
            Controller::Mouse => !closed & BUTTONS | self.mice[port].nibble(),
        };
        // The trigger pins are open-collector outputs as well.
        let triggers = (port_b >> (2 * port) & 3) << 4;
        (triggers | 0x0F) & pins
    }

    /// Shows the mice what the PSG's port B drives from `at` on.
    #[inline]
    pub fn drive_ports(&mut self, port_b: u8, at: Time) {
        for port in 0..2 {
            if self.controllers[port] == Controller::Mouse {
                self.run_until(at);
                self.mice[port].drive_pin_8(pin_8_is_high(port_b, port), at);
            }
        }
    }

    /// Actions of the same time keep their order.
    pub fn schedule(&mut self, at: Time, action: Action) {
        let place = self.scheduled.partition_point(|&(time, _)| time <= at);
        self.scheduled.insert(place, (at, action));
    }

    pub fn next_action_time(&self) -> Option<Time> {
        self.scheduled.front().map(|&(time, _)| time)
    }

    #[inline]
    pub fn run_until(&mut self, time: Time) {
        if self.next_action_time().is_some_and(|at| at <= time) {
            self.act_until(time);
        }
    }

    #[cold]
    fn act_until(&mut self, time: Time) {
        while let Some((at, action)) = self.scheduled.pop_front_if(|(at, _)| *at <= time) {
            self.last_unrepeatable.add(at, action);
            match action {
                Action::Press(Switch { row, bit }) => self.contacts.0[usize::from(row)] |= 1 << bit,
                Action::Release(Switch { row, bit }) => {
                    self.contacts.0[usize::from(row)] &= !(1 << bit)
                }
                Action::MoveMouse { port, right, down } => {
                    self.mice[port as usize].slide(right, down)
                }
                _ => self.deferred.push(action),
            }
        }
    }
}
