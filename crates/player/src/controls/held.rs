//! Putting the machine's keys right after a jump in time.

use std::collections::BTreeMap;

use msx1_machine::{Action, Machine, Switch};

/// Whether the player is holding each switch that they have ever touched.
#[derive(Default)]
pub struct HeldSwitches(BTreeMap<Switch, bool>);

impl HeldSwitches {
    pub fn note(&mut self, action: Action) {
        if let Action::Press(switch) | Action::Release(switch) = action {
            self.0.insert(switch, action == Action::Press(switch));
        }
    }

    pub fn touched(&self) -> impl Iterator<Item = Switch> {
        self.0.keys().copied()
    }

    /// The actions that make these `switches` of the machine as the player holds them.
    pub fn corrections(
        &self,
        machine: &Machine,
        switches: impl Iterator<Item = Switch>,
    ) -> Vec<Action> {
        corrections(machine, switches, |switch| self.0.get(&switch) == Some(&true))
    }
}

/// The actions that leave just those of the `switches` closed that are held.
pub fn corrections(
    machine: &Machine,
    switches: impl Iterator<Item = Switch>,
    is_held: impl Fn(Switch) -> bool,
) -> Vec<Action> {
    let correction = |switch| match (is_held(switch), machine.is_pressed(switch)) {
        (true, false) => Some(Action::Press(switch)),
        (false, true) => Some(Action::Release(switch)),
        _ => None,
    };
    switches.filter_map(correction).collect()
}
