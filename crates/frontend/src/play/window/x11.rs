//! All that minifb cannot do on X11, or does badly. minifb still opens the window, sets its title
//! and follows its size and the pointer.

mod keyboard;
mod keymap;
mod shared_pixels;
mod watcher;
mod window_manager;
mod xlib;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{env, thread};

use anyhow::{Result, bail};
use msx1_player::{KeyEvent, KeyLabels, Size};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt, Window};
use x11rb::rust_connection::RustConnection;

use keyboard::{Keyboard, SharedLabels};
pub use shared_pixels::SharedPixels;
pub use watcher::WindowEvent;
use window_manager::Atoms;
pub use xlib::{forget_input_method, prefer_x11};

/// How a display that does not have 8 bits a channel wants its pixels.
#[derive(Clone, Copy)]
pub struct PixelFormat {
    /// The bits of red, green and blue.
    masks: [u32; 3],
}

impl PixelFormat {
    /// From `0x00RRGGBB`.
    pub fn convert(self, pixel: u32) -> u32 {
        let [_, channels @ ..] = pixel.to_be_bytes();
        let placed = |(level, mask): (u8, u32)| {
            let shift = mask.trailing_zeros();
            (u32::from(level) * (mask >> shift) / 255) << shift
        };
        channels.into_iter().zip(self.masks).map(placed).sum()
    }
}

/// A connection of our own to the X server.
pub struct Display {
    server: Arc<RustConnection>,
    screen: usize,
    atoms: Atoms,
}

impl Display {
    /// `None` if there is no X server. It is an error if minifb would crash on it.
    pub fn connect() -> Result<Option<Self>> {
        let Ok((server, screen)) = RustConnection::connect(None) else { return Ok(None) };
        let depth = server.setup().roots[screen].root_depth;
        if depth < 24 && !has_wayland() {
            bail!(
                "cannot open a window (the X display has {depth}-bit colour, and needs 24 or more)"
            );
        }
        let atoms = Atoms::new(&server)?.reply()?;
        Ok(Some(Self { server: server.into(), screen, atoms }))
    }

    /// `None` if the window is not on this display.
    pub fn attach(self, native: &minifb::Window, events: Sender<KeyEvent>) -> Option<X11Window> {
        let RawWindowHandle::Xlib(handle) = native.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = handle.window.try_into().ok()?;
        // The window manager may be looking for these already.
        window_manager::introduce(&self.server, self.atoms, window).ok();
        xlib::survive_errors(native);
        let start = |keyboard: Keyboard| {
            thread::Builder::new().spawn(move || keyboard.listen(&events)).ok()
        };
        let labels = SharedLabels::default();
        let listener = Keyboard::new(window, labels.clone()).ok().and_then(start);
        let events = self.watch(native, window);
        Some(X11Window { display: self, window, labels, listener, events, place: None })
    }

    fn watch(&self, native: &minifb::Window, window: Window) -> Option<Receiver<WindowEvent>> {
        xlib::give_up_buttons(native, window);
        watcher::subscribe(&self.server, window).ok()?;
        let ((sender, events), server, atoms) = (mpsc::channel(), self.server.clone(), self.atoms);
        thread::Builder::new()
            .spawn(move || watcher::listen(&server, atoms, window, &sender))
            .ok()?;
        Some(events)
    }
}

/// minifb tries Wayland first, unless [`prefer_x11`] has hidden it.
fn has_wayland() -> bool {
    let folder = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
    env::var_os("WAYLAND_DISPLAY").is_some_and(|socket| Path::new(&folder).join(socket).exists())
}

/// minifb's window, as our own connections see it.
pub struct X11Window {
    display: Display,
    window: Window,
    labels: SharedLabels,
    /// The thread that reports the keys, until the window or the server goes.
    listener: Option<thread::JoinHandle<Result<()>>>,
    events: Option<Receiver<WindowEvent>>,
    /// Where it was, while it fills the screen with no window manager.
    place: Option<ConfigureWindowAux>,
}

impl X11Window {
    /// What the keys have on them in the present layout.
    pub fn labels(&self) -> KeyLabels {
        self.labels.get()
    }

    /// Whether the keys come from here. On a server without XKB they have to come from minifb.
    pub fn reports_keys(&self) -> bool {
        self.listener.is_some()
    }

    /// What has happened since the last call, other than to the keys.
    pub fn events(&self) -> impl Iterator<Item = WindowEvent> {
        self.events.iter().flat_map(Receiver::try_iter)
    }

    /// Asks the window manager for it, or with none moves the window over the whole screen.
    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        let Display { server, atoms, .. } = &self.display;
        window_manager::set_full_screen(server, *atoms, self.window, is_full, &mut self.place)
    }

    /// Whether the window is known to have been destroyed, or the server to have gone.
    pub fn has_gone(&self) -> bool {
        self.listener.as_ref().is_some_and(|listener| listener.is_finished())
    }

    /// Asks the server whether the window is still there.
    pub fn exists(&self) -> bool {
        self.display.server.get_geometry(self.window).is_ok_and(|request| request.reply().is_ok())
    }

    /// Fails on a server that is remote, lacks the extension, or does not have 24-bit colour.
    pub fn share_pixels(&self, size: Size) -> Result<SharedPixels> {
        SharedPixels::new(self.window, size)
    }

    /// `None` if the display takes pixels as they are.
    pub fn pixel_format(&self) -> Option<PixelFormat> {
        let screen = &self.display.server.setup().roots[self.display.screen];
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual)?;
        let masks = [visual.red_mask, visual.green_mask, visual.blue_mask];
        (masks != [0xFF_0000, 0xFF00, 0xFF] && !masks.contains(&0)).then_some(PixelFormat { masks })
    }
}
