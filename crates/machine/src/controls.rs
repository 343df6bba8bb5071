//! The keyboard and the joysticks, and the timed actions that work them.

use std::collections::VecDeque;

use msx1_z80::Register;
use serde::{Deserialize, Serialize};

use crate::switch::{KEYBOARD_ROWS, ROWS};
use crate::{Switch, Time};

/// Something that a person does to the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Closes a contact.
    Press(Switch),
    /// Opens it.
    Release(Switch),
    /// Pushes the reset button. It acts between two instructions, and memory is kept.
    Reset,
    /// Changes a byte, between two instructions, if the CPU sees RAM there.
    Poke {
        /// Where.
        address: u16,
        /// To what.
        value: u8,
    },
    /// Changes a byte of VRAM, between two instructions.
    PokeVram {
        /// Where.
        address: u16,
        /// To what.
        value: u8,
    },
    /// Changes a register of the CPU, between two instructions.
    SetRegister(Register, u16),
}

/// Which contacts are closed: a set bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contacts([u8; ROWS]);

impl Contacts {
    pub fn is_closed(&self, switch: Switch) -> bool {
        self.0[usize::from(switch.row)] >> switch.bit & 1 != 0
    }

    /// As the PPI's port B sees it. The keyboard has a diode on each key, so no ghosts appear.
    pub fn keyboard_row(&self, row: u8) -> u8 {
        !self.0[..KEYBOARD_ROWS].get(usize::from(row)).unwrap_or(&0)
    }

    /// What the PSG's port A sees, given what its port B drives.
    pub fn psg_port_a(&self, port_b: u8) -> u8 {
        const NO_TAPE_SIGNAL: u8 = 0x80;
        let joystick = port_b >> 6 & 1;
        // A joystick's contacts close to pin 8, and do nothing while that is high.
        let pin_8_is_low = port_b >> (4 + joystick) & 1 == 0;
        let closed = if pin_8_is_low { self.0[KEYBOARD_ROWS + usize::from(joystick)] } else { 0 };
        // The trigger pins are open-collector outputs as well.
        let triggers = (port_b >> (2 * joystick) & 3) << 4;
        NO_TAPE_SIGNAL | (triggers | 0x0F) & !closed
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub contacts: Contacts,
    /// Due, and waiting for the end of the instruction.
    pub interventions: Vec<Action>,
    /// In order of time.
    pub agenda: VecDeque<(Time, Action)>,
}

impl Controls {
    /// Actions of the same time keep their order.
    pub fn schedule(&mut self, at: Time, action: Action) {
        let place = self.agenda.partition_point(|&(time, _)| time <= at);
        self.agenda.insert(place, (at, action));
    }

    pub fn next_action_time(&self) -> Option<Time> {
        self.agenda.front().map(|&(time, _)| time)
    }

    pub fn run_until(&mut self, time: Time) {
        while let Some((_, action)) = self.agenda.pop_front_if(|(at, _)| *at <= time) {
            match action {
                Action::Press(Switch { row, bit }) => self.contacts.0[usize::from(row)] |= 1 << bit,
                Action::Release(Switch { row, bit }) => {
                    self.contacts.0[usize::from(row)] &= !(1 << bit)
                }
                _ => self.interventions.push(action),
            }
        }
    }
}
