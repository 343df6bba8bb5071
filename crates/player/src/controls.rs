//! The keyboard, the gamepads and the mouse together, as the machine sees them.

mod bindings;
mod held;
mod input;
mod key;
mod keyboard;
mod keystroke;
mod labels;
mod mouse;
mod overview;
mod pad;
mod rebinding;
mod switch_queue;
mod text_reader;
mod typing;
#[cfg(test)]
mod typing_tests;

use msx1_machine::typing::{Keymap, Layout};
use msx1_machine::{Action, CLOCK_HZ, Machine};

use crate::Choice;
use crate::screen::Diagram;
use crate::settings::{Binding, Hotkey, JoystickKeys, PadButton, Settings};
use crate::titles::Title;
use bindings::Bindings;
pub use bindings::matrix;
pub use held::{HeldSwitches, corrections};
pub use input::{HostInput, KeyEvent, Keystroke, PadEvent, Pointer};
pub use key::Key;
use keyboard::Keyboard;
pub use labels::KeyLabels;
use mouse::Mouse;
use pad::Pads;
pub use pad::Stick;
pub use rebinding::Reassignment;
use switch_queue::Closed;
use text_reader::TextReader;

pub struct Controls {
    settings: Settings,
    /// The joystick keys that the game gets unless the settings choose others.
    suited_keys: JoystickKeys,
    frame_rate: f64,
    labels: KeyLabels,
    /// As [`HostInput::lacks_keyboard`].
    pub lacks_keyboard: bool,
    /// Each player's, while the diagonal keys are on.
    diagrams: Option<[Diagram; 2]>,
    joystick_keys: JoystickKeys,
    keyboard: Keyboard,
    text_reader: TextReader,
    pads: Pads,
    mouse: Option<Mouse>,
    /// What the machine has been told.
    closed: Closed,
    /// What a paste holds, in place of the host's keys. Pressing one of those takes it away.
    pub pasted_keys: Option<Closed>,
    /// Frames since autofire began.
    autofire_frames: u64,
}

impl Controls {
    pub fn new(machine: &Machine, settings: &Settings) -> Self {
        // Learning from the BIOS would delay the window, so a known ID byte is trusted.
        let config = machine.config();
        let layout = config.keyboard.or(Layout::of(&config.bios));
        let keymap = layout.map_or_else(|| Keymap::of(config), Keymap::from);
        let suited = Title::in_machine(machine).map(|_| JoystickKeys::Diagonal);
        let suited_keys = suited.unwrap_or_default();
        let mut controls = Self {
            settings: settings.clone(),
            suited_keys,
            labels: KeyLabels::default(),
            lacks_keyboard: false,
            diagrams: None,
            frame_rate: CLOCK_HZ as f64 / config.standard.frame_length() as f64,
            joystick_keys: suited_keys,
            keyboard: Keyboard::new(Bindings::new(suited_keys), keymap),
            text_reader: TextReader::default(),
            pads: Pads::new(settings),
            mouse: Mouse::of(config),
            closed: Closed::new(),
            pasted_keys: None,
            autofire_frames: 0,
        };
        controls.set_joystick_keys(settings.joystick_keys);
        controls
    }

    /// Follows a change of the settings. The joystick keys stay as a hotkey has left them.
    pub fn update(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        self.pads.update(settings);
        self.set_joystick_keys(Some(self.joystick_keys));
    }

    /// Changes the joystick keys. With none, the game gets those that suit it.
    pub fn set_joystick_keys(&mut self, joystick_keys: Option<JoystickKeys>) {
        let choice = joystick_keys.unwrap_or(self.suited_keys);
        self.joystick_keys = choice;
        self.keyboard.rebind(Bindings::new(choice).with(&self.settings.own_keys(choice)));
        self.pads.is_diagonal = choice == JoystickKeys::Diagonal;
        self.renew_diagrams();
    }

    /// Call it after each frame.
    pub fn watch(&mut self, machine: &Machine) {
        self.text_reader.watch(machine);
        self.keyboard.queue.is_typing = self.text_reader.is_reading();
    }

    /// Takes in one poll's events and returns the hotkeys that were pressed. With the machine at hand,
    /// even the very first character is told from a game's key.
    pub fn handle(
        &mut self,
        keys: &[KeyEvent],
        pads: &[(usize, PadEvent)],
        machine: Option<&Machine>,
    ) -> Vec<Hotkey> {
        let is_foreign =
            |event: &KeyEvent| matches!(event, KeyEvent::Stroke(it) if it.is_foreign());
        if let Some(machine) = machine.filter(|_| keys.iter().any(is_foreign)) {
            self.text_reader.probe(machine);
            self.keyboard.queue.is_typing = self.text_reader.is_reading();
        }
        let mut hotkeys = Vec::new();
        for event in self.keyboard.resolve(keys) {
            let hotkey = self.keyboard.handle(event);
            hotkeys.extend(hotkey.inspect(|&hotkey| self.obey(hotkey)));
        }
        for &(pad, event) in pads {
            for hotkey in self.pads.handle(pad, event) {
                self.obey(hotkey);
                hotkeys.push(hotkey);
            }
        }
        hotkeys
    }

    /// New joystick keys count at once, since a busy host puts the next key in the same poll.
    fn obey(&mut self, hotkey: Hotkey) {
        if hotkey == Hotkey::NextJoystickKeys {
            self.set_joystick_keys(Some(self.joystick_keys.next()));
        }
    }

    /// The hotkey that a button of this pad is.
    pub fn button_hotkey(&self, pad: usize, button: PadButton) -> Option<Hotkey> {
        self.pads.hotkey(pad, button)
    }

    /// The player, from 0, who has this pad.
    pub fn player_of(&self, pad: usize) -> usize {
        self.pads.player(pad)
    }

    /// Whether the host's pointer works a mouse of the machine's.
    pub fn has_mouse(&self) -> bool {
        self.mouse.is_some()
    }

    /// Leaves each player the pad that they had, and the same game its joystick keys.
    pub fn take_over(&mut self, old: &Self, is_same_game: bool) {
        self.pads.take_over(&old.pads);
        self.set_labels(&old.labels);
        self.lacks_keyboard = old.lacks_keyboard;
        if is_same_game {
            self.set_joystick_keys(Some(old.joystick_keys));
        }
    }

    /// Lets go of every key and button.
    pub fn release_all(&mut self) {
        self.keyboard.handle(KeyEvent::Unfocused);
        self.pads.release_all();
        self.drop_taps();
    }

    /// Follows the host's pointer, if the machine has a mouse.
    pub fn follow(&mut self, pointer: Pointer) {
        if let Some(mouse) = &mut self.mouse {
            mouse.follow(pointer);
        }
    }

    pub fn bindings(&self) -> &Bindings {
        self.keyboard.bindings()
    }

    pub fn joystick_keys(&self) -> JoystickKeys {
        self.joystick_keys
    }

    /// The message, if a pad has come or gone since the last call.
    pub fn take_message(&mut self) -> Option<String> {
        self.pads.take_message()
    }

    /// Whether a key or button bound to `hotkey` is down.
    pub fn is_held(&self, hotkey: Hotkey) -> bool {
        self.keyboard.is_held(hotkey) || self.pads.is_held(hotkey)
    }

    /// The actions to apply to the machine. Call it once before each frame.
    pub fn next_frame(&mut self) -> Vec<Action> {
        if self.keyboard.queue.next_frame() {
            self.pasted_keys = None;
        }
        let mut closed = self.autofire();
        let keys = self.pasted_keys.as_ref().unwrap_or(self.keyboard.queue.closed());
        closed.extend(keys.iter().chain(self.pads.jobs().flat_map(Binding::held)));
        closed.extend(self.mouse.iter().flat_map(Mouse::closed));
        self.pads.forget_taps();

        let releases = self.closed.difference(&closed).copied().map(Action::Release);
        let presses = closed.difference(&self.closed).copied().map(Action::Press);
        let movement = self.mouse.as_mut().and_then(Mouse::take_movement);
        let actions = releases.chain(presses).chain(movement).collect();
        self.closed = closed;
        actions
    }

    /// What autofire closes in this frame. Its first shot is at once.
    fn autofire(&mut self) -> Closed {
        let of_pads = self.pads.jobs().flat_map(Binding::autofired).copied();
        let firing: Closed = self.keyboard.autofiring().chain(of_pads).collect();
        let period = (self.frame_rate / f64::from(self.settings.autofire)).round() as u64;
        let is_down = self.autofire_frames % period < period / 2;
        self.autofire_frames = if firing.is_empty() { 0 } else { self.autofire_frames + 1 };
        if is_down { firing } else { Closed::new() }
    }

    /// Forgets taps and movement that the machine has not seen. Call it while that stands still.
    pub fn drop_taps(&mut self) {
        self.keyboard.drop_taps();
        self.pads.forget_taps();
        self.mouse.as_mut().and_then(Mouse::take_movement);
    }
}

#[cfg(test)]
mod tests {
    use msx1_machine::slots::Cartridge;
    use msx1_machine::{Config, Controller, Standard, Switch};
    use msx1_roms::TUMBLE;

    use super::*;
    use crate::settings::PadButton;

    fn switch(name: &str) -> Switch {
        name.parse().unwrap()
    }

    fn controls(settings: &Settings, change: impl FnOnce(&mut Config)) -> Controls {
        let mut config = Config::new(Standard::Ntsc);
        change(&mut config);
        Controls::new(&Machine::new(config).unwrap(), settings)
    }

    #[test]
    fn tumble_starts_with_the_diagonal_keys_unless_the_player_chose() {
        let tumble =
            |config: &mut Config| config.cartridges[0] = Cartridge::new(TUMBLE.into(), None).ok();
        let mut settings = Settings::default();
        assert_eq!(controls(&settings, |_| {}).joystick_keys(), JoystickKeys::Shared);
        assert_eq!(controls(&settings, tumble).joystick_keys(), JoystickKeys::Diagonal);
        settings.joystick_keys = Some(JoystickKeys::Pair);
        assert_eq!(controls(&settings, tumble).joystick_keys(), JoystickKeys::Pair);
    }

    #[test]
    fn a_switch_is_closed_while_a_key_or_a_pad_holds_it() {
        let mut controls = controls(&Settings::default(), |_| {});
        let east = PadEvent::Button(PadButton::East, true);
        controls.handle(&[KeyEvent::Down(Key::End)], &[(0, east)], None);
        assert_eq!(controls.next_frame(), [Action::Press(switch("joy1-b"))]);
        controls.handle(&[KeyEvent::Up(Key::End)], &[], None);
        assert!((0..9).all(|_| controls.next_frame().is_empty()));
        controls.handle(&[], &[(0, PadEvent::Disconnected)], None);
        assert_eq!(controls.next_frame(), [Action::Release(switch("joy1-b"))]);
    }

    #[test]
    fn new_joystick_keys_count_for_the_rest_of_the_same_poll() {
        let mut controls = controls(&Settings::default(), |_| {});
        let chord = [Key::LeftShift, Key::F11];
        let mut events = [chord.map(KeyEvent::Down), chord.map(KeyEvent::Up)].concat().repeat(4);
        events.push(KeyEvent::Down(Key::Q));
        controls.handle(&events, &[], None);
        assert_eq!(controls.joystick_keys(), JoystickKeys::Diagonal);
        let actions: Vec<_> = (0..60).flat_map(|_| controls.next_frame()).collect();
        assert!(actions.contains(&Action::Press(switch("joy2-up"))), "{actions:?}");
        assert!(!actions.contains(&Action::Press(switch("q"))), "{actions:?}");
    }

    #[test]
    fn a_rebound_key_fires_at_once_and_ten_times_a_second() {
        let mut settings = Settings::default();
        settings.keys.insert(Key::X.into(), Binding::Autofire(vec![switch("space")]));
        let mut controls = controls(&settings, |_| {});
        controls.handle(&[KeyEvent::Down(Key::X)], &[], None);
        let shots = (0..60).filter(|_| controls.next_frame() == [Action::Press(switch("space"))]);
        assert!(shots.eq((0..60).step_by(6)));
    }

    #[test]
    fn the_mouse_loses_no_fraction_and_does_not_jump_on_coming_back() {
        let mut controls =
            controls(&Settings::default(), |config| config.controllers[1] = Controller::Mouse);
        let mut visit = |position, buttons| {
            controls.follow(Pointer { position, buttons });
            controls.next_frame()
        };
        let moved = |right, down| Action::MoveMouse { port: msx1_machine::Port::Two, right, down };
        assert_eq!(visit(Some([10.0, 10.0]), [false; 2]), []);
        assert_eq!(visit(Some([10.5, 7.0]), [false; 2]), [moved(0, -3)]);
        assert_eq!(visit(Some([11.0, 7.0]), [false; 2]), [moved(1, 0)]);
        assert_eq!(visit(None, [true; 2]), []);
        assert_eq!(visit(Some([99.0, 99.0]), [true, false]), [Action::Press(switch("joy2-a"))]);
    }
}
