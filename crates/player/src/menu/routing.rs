//! Routing the host's input to the game or to the menu, so that no press reaches both.

use std::time::Duration;

use super::input::{self, Command, Control, Device};
use super::page::{Pressed, Prompt};
use crate::settings::{Hotkey, PadButton};
use crate::{HostInput, Key, KeyEvent, PadEvent, Player};

/// A pad has no button to spare for cancelling "press the key for", so that ends by itself.
pub const PRESS_TIME: Duration = Duration::from_secs(8);

impl Player {
    /// Each event goes to whichever is open at that moment.
    pub(crate) fn route_input(&mut self, now: Duration, input: &HostInput) {
        let mut keys = Vec::new();
        for &event in &input.keys {
            let is_new = self.menu.input.note_key(event, self.menu.is_open());
            if self.menu.is_open() {
                self.key_in_menu(event, is_new, now);
            } else if !self.menu.input.is_left_over(event) {
                keys.push(event);
                if self.key_hotkey(event) == Some(Hotkey::Menu) {
                    self.press_in_game(&keys, &[]);
                    keys.clear();
                }
            }
        }
        self.press_in_game(&keys, &[]);
        input.pads.iter().for_each(|&(pad, event)| self.route_pad_event(pad, event, now));
        match self.menu.input.follow(input, self.menu.window, self.menu.is_open()) {
            Some(command) if self.menu.is_open() => self.command(command, now),
            Some(Command::Back) if !self.interface.controls.has_mouse() => self.open_menu(),
            _ => {}
        }
        if input.middle_click {
            self.obey(Hotkey::Menu);
        }
        self.interface.controls.follow(self.menu.input.pointer_for_game());
        if self.menu.is_open() {
            self.run_menu_timers(now);
        }
    }

    fn press_in_game(&mut self, keys: &[KeyEvent], pads: &[(usize, PadEvent)]) {
        for hotkey in self.interface.press(keys, pads, Some(self.timeline.machine())) {
            self.obey(hotkey);
        }
    }

    fn key_hotkey(&self, event: KeyEvent) -> Option<Hotkey> {
        self.interface.controls.bindings().hotkey_of(event, |key| self.menu.input.is_down(key))
    }

    fn awaits_press(&self) -> bool {
        matches!(self.menu.prompt, Some(Prompt::Press { .. }))
    }

    fn key_in_menu(&mut self, event: KeyEvent, is_new: bool, now: Duration) {
        if self.awaits_press() {
            return self.capture_key(event, is_new, now);
        }
        let key = input::pressed_key(event);
        let modifiers = self.menu.input.modifiers();
        let is_chord = modifiers
            .iter()
            .any(|it| !matches!(it, Key::LeftShift | Key::RightShift | Key::RightAlt));
        let character = match event {
            KeyEvent::Stroke(stroke) => stroke.character,
            KeyEvent::Char(character) => Some(character),
            _ => None,
        };
        // Space comes as a key.
        let typed = character.filter(|it| !it.is_control() && *it != ' ').map(Command::Type);
        let command = key.and_then(Command::of_key).or(typed).filter(|_| !is_chord);
        // A plain key that works the menu does that, whatever job it has in the game.
        let is_typing = self.menu.prompt.is_some();
        let wins = |&hotkey: &Hotkey| command.is_none() || hotkey == Hotkey::Menu && !is_typing;
        match (self.key_hotkey(event).filter(wins), key, command) {
            (Some(hotkey), ..) if is_new => self.hotkey_in_menu(hotkey),
            (None, Some(key), Some(command)) if is_new => {
                self.press_in_menu(Control::Key(key), command, now)
            }
            (None, _, Some(command))
                if typed.is_some() || is_typing && command == Command::Erase =>
            {
                self.command(command, now);
            }
            _ => {}
        }
    }

    fn capture_key(&mut self, event: KeyEvent, is_new: bool, now: Duration) {
        let key = match event {
            KeyEvent::Down(Key::Escape) => return self.command(Command::Back, now),
            KeyEvent::Down(key) if is_new && input::is_modifier(key) => {
                self.menu.input.lone_modifier = Some(key);
                return;
            }
            KeyEvent::Down(key) if is_new => key,
            KeyEvent::Stroke(stroke) if is_new => stroke.labelled_key(),
            KeyEvent::Up(key) if self.menu.input.lone_modifier == Some(key) => key,
            _ => return,
        };
        self.menu.input.lone_modifier = None;
        self.answer(Pressed::Key { key, modifiers: self.menu.input.modifiers() });
    }

    fn route_pad_event(&mut self, pad: usize, event: PadEvent, now: Duration) {
        let input = &mut self.menu.input;
        let pressed = match event {
            PadEvent::Button(button, true) => Some(button),
            PadEvent::Stick { right, up } => input.push_stick(pad, right, up),
            PadEvent::Button(button, false) => {
                input.release(Control::Button(pad, button));
                None
            }
            PadEvent::Connected | PadEvent::Disconnected => {
                input.forget_pad(pad);
                None
            }
        };
        let was_open = self.menu.is_open();
        if !was_open || matches!(event, PadEvent::Connected | PadEvent::Disconnected) {
            self.press_in_game(&[], &[(pad, event)]);
            if self.menu.is_open() && !was_open {
                self.menu.input.device = Device::Pad;
            }
        } else if let Some(button) = pressed {
            self.button_in_menu(pad, button, now);
        }
    }

    fn button_in_menu(&mut self, pad: usize, button: PadButton, now: Duration) {
        let controls = &self.interface.controls;
        if self.awaits_press() {
            return self.answer(Pressed::Button { player: controls.player_of(pad), button });
        }
        match (controls.button_hotkey(pad, button), Command::of_button(button)) {
            (Some(Hotkey::Menu), _) => self.close_menu(),
            (_, Some(command)) => self.press_in_menu(Control::Button(pad, button), command, now),
            _ => {}
        }
    }

    fn press_in_menu(&mut self, control: Control, command: Command, now: Duration) {
        let input = &mut self.menu.input;
        input.device =
            if matches!(control, Control::Key(_)) { Device::Keyboard } else { Device::Pad };
        input.hold(control, command, now);
        self.command(command, now);
    }

    /// Ignores the hotkeys whose effect could not be seen behind the menu.
    fn hotkey_in_menu(&mut self, hotkey: Hotkey) {
        if !matches!(hotkey, Hotkey::Pause | Hotkey::FrameAdvance | Hotkey::Help) {
            self.obey(hotkey);
        }
    }

    fn run_menu_timers(&mut self, now: Duration) {
        if let Some(Prompt::Press { since, .. }) = &mut self.menu.prompt {
            if now > *since.get_or_insert(now) + PRESS_TIME {
                self.command(Command::Back, now);
            }
        } else if let Some(command) = self.menu.input.take_repeat(now) {
            self.command(command, now);
        }
    }
}
