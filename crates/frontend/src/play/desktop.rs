//! The window, the gamepads, the sound card and the terminal together.

use anyhow::Result;
use msx1_player::{Area, HostInput, Interface, Size};

use super::clipboard::Clipboard;
use super::pads::HostPads;
use super::sound_card::SoundCard;
use super::window::Window;
use crate::message;

pub struct Desktop {
    window: Window,
    clipboard: Clipboard,
    pads: Option<HostPads>,
    /// Left alone until sound is wanted.
    sound_card: Option<SoundCard>,
}

impl Desktop {
    pub fn open(size: Size) -> Result<Self> {
        let window = Window::open(size)?;
        let clipboard = Clipboard::new(window.is_wayland());
        Ok(Self { window, clipboard, pads: HostPads::open(), sound_card: None })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// False once the user has closed the window.
    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Follows the sound card's comings and goings, and returns the input since the last call.
    pub fn poll(&mut self, interface: &mut Interface) -> HostInput {
        if interface.wants_sound() {
            self.sound_card.get_or_insert_with(SoundCard::open);
        }
        self.sound_card.iter_mut().for_each(|card| card.connect(interface));
        let mut input = HostInput::default();
        input.pads = self.pads.as_mut().map(HostPads::poll).unwrap_or_default();
        let was_full_screen = self.window.is_full_screen();
        input.keys = self.window.poll();
        input.labels = self.window.labels();
        if self.window.is_full_screen() != was_full_screen {
            interface.set_full_screen(!was_full_screen);
        }
        (input.pointer, input.middle_click) = self.window.pointer();
        input.wheel = self.window.take_wheel();
        match self.clipboard.take_text() {
            Ok(text) => input.pasted = text,
            Err(error) => interface.tell(format!("{error:#}")),
        }
        input
    }

    /// Does what the interface asks of the window and the clipboard, and brings the title bar and
    /// the terminal up to date.
    pub fn report(&mut self, interface: &mut Interface) {
        if interface.is_full_screen() != self.window.is_full_screen()
            && let Err(error) = self.window.set_full_screen(interface.is_full_screen())
        {
            interface.set_full_screen(self.window.is_full_screen());
            interface.tell(format!("{error:#}"));
        }
        self.window.show_pointer(interface.shows_pointer());
        if let Some(request) = interface.take_clipboard_request() {
            self.clipboard.request(request);
        }
        self.window.set_title(&interface.title());
        pass_on_messages(interface);
    }

    /// Has `draw` bring the window's pixels up to date, and shows the areas that it returns.
    pub fn show(&mut self, draw: impl FnOnce(&mut [u32], Size) -> Vec<Area>) -> Result<()> {
        self.window.show(draw)
    }
}

/// Writes what the cartridge has printed, and the messages that are to last, to the terminal.
pub fn pass_on_messages(interface: &mut Interface) {
    message::relay(&interface.take_printed());
    interface.take_messages().into_iter().for_each(message::tell);
}
