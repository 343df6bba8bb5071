//! Feeds changes of the keys and joysticks to the machine slowly enough for it to see them all, and
//! in their order.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use msx1_machine::Switch;
use msx1_machine::work_area::SCAN_FRAMES;

/// Fingers can change a key this often in a game, so waiting longer every time would build up a lag.
const HAMMERING_FRAMES: u64 = 2;

/// Keys that go down within so many frames, and stay down, were pressed together.
const CHORD_FRAMES: u64 = 1;

/// The keys that change what the others type.
pub const MODIFIERS: [Switch; 4] = [Switch::SHIFT, Switch::CTRL, Switch::GRAPH, Switch::CODE];

/// The switches that are closed at one moment.
pub type Closed = BTreeSet<Switch>;

/// The frames on which a switch's last change was asked for and made.
#[derive(Clone, Copy)]
struct Change {
    asked: u64,
    made: u64,
}

/// States waiting their turn. One goes through at once unless it would undo a fresh change, or
/// come into the same scan as the key before it.
#[derive(Default)]
pub struct SwitchQueue {
    /// While the program reads text, no key is ever hurried past the BIOS's scan.
    pub is_typing: bool,
    frame: u64,
    closed: Closed,
    waiting: VecDeque<(u64, Closed)>,
    changes: BTreeMap<Switch, Change>,
    /// The last key that was pressed, other than a modifier.
    last_key: Option<(Switch, Change)>,
}

impl SwitchQueue {
    /// Queues a state behind the others.
    pub fn push(&mut self, state: Closed) {
        if state != *self.latest() {
            self.waiting.push_back((self.frame, state));
        }
    }

    fn latest(&self) -> &Closed {
        self.waiting.back().map_or(&self.closed, |(_, last)| last)
    }

    /// The number of states that the machine has yet to see.
    pub fn backlog(&self) -> usize {
        self.waiting.len()
    }

    /// Forgets the states that the machine has yet to see.
    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    /// The state that the machine is to see.
    pub fn closed(&self) -> &Closed {
        &self.closed
    }

    /// Lets through the states that are due in the next frame. Returns whether that presses a key
    /// other than a modifier.
    pub fn next_frame(&mut self) -> bool {
        let mut has_pressed_key = false;
        while (self.waiting.front()).is_some_and(|(asked, state)| self.is_due(*asked, state))
            && let Some((asked, state)) = self.waiting.pop_front()
        {
            let change = Change { asked, made: self.frame };
            for &changed in self.closed.symmetric_difference(&state) {
                self.changes.insert(changed, change);
                let is_pressed = state.contains(&changed);
                if is_pressed && changed.is_key() && !MODIFIERS.contains(&changed) {
                    self.last_key = Some((changed, change));
                    has_pressed_key = true;
                }
            }
            self.closed = state;
        }
        self.frame += 1;
        has_pressed_key
    }

    fn is_due(&self, asked: u64, state: &Closed) -> bool {
        self.closed.symmetric_difference(state).all(|changed| {
            self.has_been_seen(changed, asked)
                && !self.would_disturb_last_key(changed, state.contains(changed), asked)
        })
    }

    fn has_been_seen(&self, switch: &Switch, asked: u64) -> bool {
        self.changes.get(switch).is_none_or(|last| {
            let is_lagging = last.made > last.asked && asked >= last.asked + HAMMERING_FRAMES;
            let is_hammered = is_lagging && !(self.is_typing && switch.is_key());
            self.frame - last.made
                >= if is_hammered { HAMMERING_FRAMES } else { SCAN_FRAMES.into() }
        })
    }

    /// One scan gives its keys in the order of the matrix, and all with the same modifiers.
    fn would_disturb_last_key(&self, switch: &Switch, is_pressed: bool, asked: u64) -> bool {
        let Some((key, change)) = self.last_key.filter(|(key, _)| key != switch) else {
            return false;
        };
        let is_chord =
            asked <= change.asked + CHORD_FRAMES && self.latest().contains(&key) && !self.is_typing;
        let matters =
            if is_pressed { switch.is_key() && !is_chord } else { MODIFIERS.contains(switch) };
        matters && self.frame < change.made + u64::from(SCAN_FRAMES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hammering_a_key_loses_no_press_and_builds_no_lag() {
        let mut queue = SwitchQueue::default();
        let mut presses = 0;
        for frame in 0..400 {
            queue.push((frame % 4 < 2).then_some(Switch::SPACE).into_iter().collect());
            presses += u32::from(queue.next_frame());
            assert!(queue.backlog() <= 1, "frame {frame}");
        }
        assert_eq!(presses, 100);
    }
}
