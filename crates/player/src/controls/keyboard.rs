//! Turns the window's events into the machine's switches and into hotkeys.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use msx1_machine::Switch;
use msx1_machine::typing::Keymap;

use super::bindings::{Bindings, matrix};
use super::switch_queue::{Closed, MODIFIERS, SwitchQueue};
use super::{Key, KeyEvent, Keystroke, keystroke, typing};
use crate::settings::{Binding, Hotkey};

/// The host repeats a character faster than the MSX takes it; past this backlog repeats are dropped.
const REPEAT_BACKLOG: usize = 6;

/// Where a repeat cannot be told from typing, only a backlog that no typing makes is cut short.
const LONGEST_BACKLOG: usize = 200;

const CTRL_KEYS: [Key; 2] = [Key::LeftCtrl, Key::RightCtrl];

/// The host's keyboard, as the machine sees it.
pub struct Keyboard {
    bindings: Bindings,
    keymap: Keymap,
    /// Each key that is down, with the job that it had when it went down.
    held: BTreeMap<Key, Binding>,
    /// The keys that are down on a keyboard on the screen.
    touched: Closed,
    /// The hotkey that a button on the screen holds.
    touched_hotkey: Option<Hotkey>,
    last_event: Option<KeyEvent>,
    pub queue: SwitchQueue,
}

impl Keyboard {
    /// A keyboard with no key down. `keymap` says where the MSX has its symbols.
    pub fn new(bindings: Bindings, keymap: Keymap) -> Self {
        Self {
            bindings,
            keymap,
            held: BTreeMap::new(),
            touched: Closed::new(),
            touched_hotkey: None,
            last_event: None,
            queue: SwitchQueue::default(),
        }
    }

    /// The table in use.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// The switches of the autofire keys that are down.
    pub fn autofiring(&self) -> impl Iterator<Item = Switch> {
        self.held.values().flat_map(Binding::autofired).copied()
    }

    /// Changes the table. Keys that are down keep their old job until they are released.
    pub fn rebind(&mut self, bindings: Bindings) {
        self.bindings = bindings;
    }

    /// One poll's events, with each character that belongs to a key's press made one with it.
    pub fn resolve(&self, events: &[KeyEvent]) -> Vec<KeyEvent> {
        let has_ctrl = self.is_ctrl_down()
            || events.iter().any(|&it| CTRL_KEYS.map(KeyEvent::Down).contains(&it));
        typing::resolve(events, (!has_ctrl).then_some(&self.keymap))
    }

    /// Takes in one [resolved](Self::resolve) event, and returns the hotkey that it presses.
    pub fn handle(&mut self, event: KeyEvent) -> Option<Hotkey> {
        let last_event = self.last_event.replace(event);
        let mut hotkey = None;
        match event {
            KeyEvent::Down(key) => hotkey = self.press(key, self.binding(key)),
            KeyEvent::Stroke(stroke) => hotkey = self.press_stroke(stroke),
            KeyEvent::Up(key) => drop(self.held.remove(&key)),
            KeyEvent::Char(character) if self.is_ctrl_down() => {
                hotkey = keystroke::us_key(character).and_then(|key| self.binding(key).hotkey());
            }
            KeyEvent::Char(character) => {
                let may_be_repeat = last_event == Some(event);
                if !may_be_repeat || self.queue.backlog() < LONGEST_BACKLOG {
                    self.type_character(character);
                }
            }
            KeyEvent::Msx(switch, true) => _ = self.touched.insert(switch),
            KeyEvent::Msx(switch, false) => _ = self.touched.remove(&switch),
            KeyEvent::Hold(hotkey, is_down) => self.touched_hotkey = is_down.then_some(hotkey),
            KeyEvent::Unfocused => {
                (self.held, self.touched, self.touched_hotkey) = Default::default();
            }
        }
        self.queue.push(self.held_switches());
        hotkey
    }

    /// Whether a key bound to `hotkey` is down.
    pub fn is_held(&self, hotkey: Hotkey) -> bool {
        self.touched_hotkey == Some(hotkey)
            || self.held.values().any(|job| *job == Binding::Hotkey(hotkey))
    }

    /// Forgets taps that the machine has not seen. Call it while the machine stands still.
    pub fn drop_taps(&mut self) {
        self.queue.clear();
        self.queue.push(self.held_switches());
    }

    fn is_down(&self, key: Key) -> bool {
        self.held.contains_key(&key)
    }

    fn is_ctrl_down(&self) -> bool {
        CTRL_KEYS.into_iter().any(|key| self.is_down(key))
    }

    /// A key with no job is still held, since it may be a modifier.
    fn binding(&self, key: Key) -> Binding {
        let binding = self.bindings.get(key, |key| self.is_down(key));
        binding.cloned().unwrap_or(Binding::NONE)
    }

    fn press(&mut self, key: Key, binding: Binding) -> Option<Hotkey> {
        // A key that is down already is repeating.
        let Entry::Vacant(entry) = self.held.entry(key) else { return None };
        entry.insert(binding).hotkey()
    }

    /// The player's own bindings go by label, hotkeys and joysticks by place, and the MSX's keys by
    /// label or character.
    fn press_stroke(&mut self, stroke: Keystroke) -> Option<Hotkey> {
        let (place, labelled) = (stroke.place, stroke.labelled_key());
        if let Some(own) = self.bindings.own(labelled, |key| self.is_down(key)) {
            return self.press(place, own.clone());
        }
        let mut switches = match self.bindings.built_in(place, |key| self.is_down(key)) {
            Some(Binding::Switches(switches)) if switches.iter().any(Switch::is_key) => {
                switches.clone()
            }
            other => return self.press(place, other.cloned().unwrap_or(Binding::NONE)),
        };
        switches.retain(|switch| !switch.is_key());
        let held_key = matrix::position(stroke.held_key()).map(matrix::switch_at);
        let is_excess_repeat = self.is_down(place) && self.queue.backlog() >= REPEAT_BACKLOG;
        match stroke.symbol().filter(|&symbol| self.needs_other_keys(symbol, held_key)) {
            Some(_) if is_excess_repeat => {}
            Some(symbol) => self.type_character(symbol),
            None => switches.extend(held_key),
        }
        self.press(place, Binding::Switches(switches))
    }

    /// Whether `symbol` is being typed, and holding `key` would give something else.
    fn needs_other_keys(&self, symbol: char, key: Option<Switch>) -> bool {
        let closed = self.held_switches();
        let is_combination = MODIFIERS.iter().any(|it| *it != Switch::SHIFT && closed.contains(it));
        let held: Vec<_> = closed.get(&Switch::SHIFT).copied().into_iter().chain(key).collect();
        self.queue.is_typing
            && !is_combination
            && self.keymap.keys(symbol).is_ok_and(|keys| keys != held)
    }

    /// Taps the character's key with just the modifiers that it needs, whichever the host needed.
    fn type_character(&mut self, character: char) {
        // Space and the control characters have come as keys already.
        let is_visible = !character.is_control() && character != ' ';
        let (true, Ok(keys)) = (is_visible, self.keymap.keys(character)) else { return };
        let mut state = self.held_switches();
        state.retain(|switch| !MODIFIERS.contains(switch));
        state.extend(keys);
        self.queue.push(state);
    }

    /// A switch is closed for as long as any key bound to it is down.
    fn held_switches(&self) -> Closed {
        self.held.values().flat_map(Binding::held).chain(&self.touched).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use msx1_machine::typing::Layout;

    use super::KeyEvent::{Char, Down, Unfocused, Up};
    use super::*;
    use crate::settings::JoystickKeys;

    fn keyboard() -> Keyboard {
        with_bindings(Bindings::new(JoystickKeys::Shared))
    }

    fn with_bindings(bindings: Bindings) -> Keyboard {
        Keyboard::new(bindings, Layout::International.into())
    }

    impl Keyboard {
        /// Takes in one poll's events and returns the hotkeys that were pressed.
        fn poll(&mut self, events: &[KeyEvent]) -> Vec<Hotkey> {
            self.resolve(events).into_iter().filter_map(|event| self.handle(event)).collect()
        }
    }

    /// What the machine gets in the 20 frames after `events`, as "FRAME+pressed FRAME-released".
    fn outcome(keyboard: &mut Keyboard, events: &[KeyEvent]) -> String {
        keyboard.poll(events);
        let mut log = Vec::new();
        for frame in 0..20 {
            let before = keyboard.queue.closed().clone();
            keyboard.queue.next_frame();
            let sign = |switch| if before.contains(switch) { '-' } else { '+' };
            let changed = before.symmetric_difference(keyboard.queue.closed());
            let mut actions = Vec::from_iter(changed.map(|it| format!("{frame}{}{it}", sign(it))));
            actions.sort();
            log.extend(actions);
        }
        log.join(" ")
    }

    #[test]
    fn quick_taps_each_last_a_scan_and_keep_their_order() {
        let taps = [Key::L, Key::L, Key::A].map(|key| [Down(key), Up(key)]);
        let seen = outcome(&mut keyboard(), taps.as_flattened());
        assert_eq!(seen, "0+l 3-l 6+l 9+a 9-l 12-a");
    }

    #[test]
    fn a_switch_stays_closed_until_its_last_key_is_released() {
        let mut keyboard = keyboard();
        let (up, up_left) = (Key::NumPad8, Key::NumPad7);
        let seen = outcome(&mut keyboard, &[Down(up), Down(up_left), Up(up)]);
        assert_eq!(seen, "0+joy2-left 0+joy2-up");
        let seen = outcome(&mut keyboard, &[Up(up_left)]);
        assert_eq!(seen, "0-joy2-left 0-joy2-up");
    }

    #[test]
    fn each_diagonal_key_closes_two_directions_in_one_frame_for_both_players() {
        let mut keyboard = with_bindings(Bindings::new(JoystickKeys::Diagonal));
        let seen = outcome(&mut keyboard, &[Down(Key::Up), Down(Key::Z)]);
        assert_eq!(seen, "0+joy1-right 0+joy1-up 0+joy2-down 0+joy2-left");
        let seen = outcome(&mut keyboard, &[Down(Key::Right), Up(Key::Up)]);
        assert_eq!(seen, "0+joy1-down 0-joy1-up");
    }

    #[test]
    fn shift_outlasts_the_scan_of_the_key_that_it_shifts() {
        let mut keyboard = keyboard();
        outcome(&mut keyboard, &[Down(Key::LeftShift)]);
        let events = [Down(Key::A), Up(Key::LeftShift), Up(Key::A)];
        assert_eq!(outcome(&mut keyboard, &events), "0+a 3-a 3-shift");
    }

    #[test]
    fn a_character_is_typed_with_its_own_shift_state() {
        let mut keyboard = keyboard();
        let seen = outcome(&mut keyboard, &[Char('@')]);
        assert_eq!(seen, "0+2 0+shift 3-2 3-shift");
        outcome(&mut keyboard, &[Down(Key::LeftShift)]);
        let seen = outcome(&mut keyboard, &[Char('2')]);
        assert_eq!(seen, "0+2 0-shift 3+shift 3-2");
    }

    #[test]
    fn no_key_sticks_through_focus_loss_or_rebinding() {
        let mut keyboard = keyboard();
        outcome(&mut keyboard, &[Down(Key::W), Down(Key::Q), Down(Key::F9)]);
        assert!(keyboard.is_held(Hotkey::FastForward));
        keyboard.rebind(Bindings::new(JoystickKeys::Pair));
        assert_eq!(outcome(&mut keyboard, &[Up(Key::W)]), "0-w");
        assert_eq!(outcome(&mut keyboard, &[Unfocused]), "0-q");
        assert!(!keyboard.is_held(Hotkey::FastForward));
    }

    #[test]
    fn taps_made_during_a_pause_are_dropped() {
        let mut keyboard = keyboard();
        keyboard.poll(&[Down(Key::A), Up(Key::A), Down(Key::B)]);
        keyboard.drop_taps();
        assert_eq!(outcome(&mut keyboard, &[]), "0+b");
    }

    fn stroke(place: Key, label: char, character: char) -> KeyEvent {
        KeyEvent::Stroke(Keystroke { place, label: Some(label), character: Some(character) })
    }

    #[test]
    fn a_game_gets_joysticks_and_digits_by_place_and_letters_by_label() {
        let cases = [
            ("German Y", stroke(Key::Z, 'y', 'y'), "0+joy2-down 0+joy2-left"),
            ("German Z", stroke(Key::Y, 'z', 'z'), "0+joy2-right 0+joy2-up 0+z"),
            ("French Q", stroke(Key::A, 'q', 'q'), "0+q"),
            ("French 1", stroke(Key::Key1, '&', '&'), "0+1"),
            ("French 6", stroke(Key::Key6, '-', '-'), "0+6"),
            ("Russian", stroke(Key::E, 'у', 'у'), "0+e"),
        ];
        for (name, event, expected) in cases {
            let mut keyboard = with_bindings(Bindings::new(JoystickKeys::Diagonal));
            assert_eq!(outcome(&mut keyboard, &[event]), expected, "{name}");
        }
    }

    #[test]
    fn the_players_own_bindings_go_by_label() {
        let own = BTreeMap::from([(Key::Z.into(), Binding::Switches(vec![Switch::SPACE]))]);
        let mut keyboard = with_bindings(Bindings::new(JoystickKeys::Off).with(&own));
        let german = [stroke(Key::Y, 'z', 'z'), stroke(Key::Z, 'y', 'y')];
        assert_eq!(outcome(&mut keyboard, &german), "0+space 0+y");
    }

    #[test]
    fn a_digits_hotkey_works_however_the_host_reports_the_key() {
        let ways: [&[KeyEvent]; 4] = [
            &[stroke(Key::Key2, 'é', '2')],
            &[Down(Key::Key2), Char('"')],
            &[Char('2'), Down(Key::Key2)],
            &[Char('2')],
        ];
        for events in ways {
            let mut keyboard = keyboard();
            keyboard.poll(&[Down(Key::LeftCtrl), Down(Key::LeftShift)]);
            assert_eq!(keyboard.poll(events), [Hotkey::RecordWav], "{events:?}");
        }
    }

    #[test]
    fn every_pair_of_msx_keys_can_be_held_with_the_default_keys() {
        let closed = |keys: &[Key]| {
            let mut keyboard = keyboard();
            let hotkeys = keyboard.poll(&keys.iter().copied().map(Down).collect::<Vec<_>>());
            if hotkeys.is_empty() { keyboard.held_switches() } else { Closed::new() }
        };
        let hosts: Vec<_> =
            matrix::keys().filter(|(key, switch)| closed(&[*key]).contains(switch)).collect();
        for modifier in MODIFIERS {
            for &(key, switch) in &hosts {
                let mut ways = hosts.iter().filter(|(_, it)| *it == modifier);
                let is_reached = |&(first, _): &(Key, Switch)| {
                    closed(&[first, key]).is_superset(&[modifier, switch].into())
                };
                assert!(ways.any(is_reached), "{modifier} and {switch}");
            }
        }
        assert_eq!(keyboard().poll(&[Down(Key::LeftShift), Down(Key::F7)]), [Hotkey::SaveSlot]);
    }

    #[test]
    fn hotkeys_fire_once_and_harmful_ones_need_ctrl_and_shift() {
        let mut keyboard = keyboard();
        let held = [Down(Key::LeftCtrl), Down(Key::F10), Down(Key::F10)];
        assert_eq!(keyboard.poll(&held), [Hotkey::Pause]);
        let guarded = [Up(Key::F10), Down(Key::RightShift), Down(Key::F10)];
        assert_eq!(keyboard.poll(&guarded), [Hotkey::Quit]);
    }
}
