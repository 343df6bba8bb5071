//! The host's window: pictures go out, key events come in.

mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod pointer;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};
use msx1_player::{Area, KeyEvent, Pointer, Size};

use keys::Listener;
use pointer::{AbsenceFilter, Buttons, Click};
#[cfg(target_os = "linux")]
use x11::WindowEvent;

/// minifb does not say when the window is uncovered, so even a still picture is sent this often.
const REPAINT: Duration = Duration::from_millis(250);

const CANNOT_DRAW: &str = "cannot draw in the window";

/// What minifb gives for a notch of the wheel away from the user. On Linux this is for Wayland.
const NOTCH: f32 = if cfg!(windows) {
    12.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    -10.0
};

/// A resizable window.
pub struct Window {
    /// It goes with the program. Closing it would use an X server that may have gone.
    native: ManuallyDrop<minifb::Window>,
    events: Receiver<KeyEvent>,
    #[cfg(target_os = "linux")]
    x11: Option<x11::X11Window>,
    #[cfg(target_os = "linux")]
    shared: Option<x11::SharedPixels>,
    /// What minifb sends, where none are shared.
    pixels: Vec<u32>,
    painted: Instant,
    title: String,
    /// Whether the keys and the focus come from minifb.
    uses_native_keys: bool,
    has_had_focus: bool,
    #[cfg(windows)]
    alt: windows::AltKey,
    absence: Option<AbsenceFilter>,
    /// Whether the buttons and the wheel come from minifb.
    uses_native_buttons: bool,
    buttons: Buttons,
    wheel: f32,
    is_pointer_shown: bool,
    is_full_screen: bool,
    has_gone: bool,
}

/// minifb prints to standard output, which may be carrying a capture.
fn open_quietly((width, height): Size) -> Result<minifb::Window> {
    #[cfg(unix)]
    let output = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned()?;
    #[cfg(unix)]
    nix::unistd::dup2_stdout(std::io::stderr())?;
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let opened = minifb::Window::new("msx1", width, height, options);
    #[cfg(unix)]
    nix::unistd::dup2_stdout(output)?;
    opened.map_err(|error| match error {
        minifb::Error::WindowCreate(cause) => anyhow!("cannot open a window ({cause})"),
        other => anyhow!("cannot open a window ({other})"),
    })
}

impl Window {
    pub fn open(size: Size) -> Result<Self> {
        #[cfg(target_os = "linux")]
        let display = x11::Display::connect()?;
        let mut native = open_quietly(size)?;
        // minifb's own pacing is a relative sleep, which runs slow.
        native.set_target_fps(0);
        let (sender, events) = mpsc::channel();
        #[cfg(target_os = "linux")]
        let x11 = display.and_then(|display| display.attach(&native, sender.clone()));
        #[cfg(target_os = "linux")]
        let (is_wayland, uses_native_keys) =
            (x11.is_none(), !x11.as_ref().is_some_and(|it| it.reports_keys()));
        #[cfg(not(target_os = "linux"))]
        let (is_wayland, uses_native_keys) = (false, true);
        if uses_native_keys {
            native.set_input_callback(Box::new(Listener::new(sender)));
        }
        Ok(Self {
            #[cfg(target_os = "linux")]
            shared: x11.as_ref().and_then(|x11| x11.share_pixels(size).ok()),
            #[cfg(target_os = "linux")]
            x11,
            native: ManuallyDrop::new(native),
            events,
            pixels: Vec::new(),
            painted: Instant::now(),
            title: String::new(),
            uses_native_keys,
            has_had_focus: false,
            #[cfg(windows)]
            alt: windows::AltKey::default(),
            absence: is_wayland.then(AbsenceFilter::default),
            uses_native_buttons: is_wayland || !cfg!(target_os = "linux"),
            buttons: Buttons::default(),
            wheel: 0.0,
            is_pointer_shown: true,
            is_full_screen: false,
            has_gone: false,
        })
    }

    /// Takes it off the screen while the program goes on.
    pub fn close(self) {
        if !self.has_gone {
            drop(ManuallyDrop::into_inner(self.native));
        }
    }

    pub fn size(&self) -> Size {
        self.native.get_size()
    }

    /// Asks for a place to the right of `other`, so many pixels further right and down.
    pub fn move_beside(&mut self, other: &Self, offset: isize) {
        let (left, top) = other.native.get_position();
        self.native.set_position(left + other.size().0.cast_signed() + offset, top + offset);
    }

    /// False once the user has closed the window, or the display has gone.
    pub fn is_open(&self) -> bool {
        !self.has_gone && self.native.is_open()
    }

    /// Whether it is a Wayland window, and not one of XWayland's.
    pub fn is_wayland(&self) -> bool {
        self.absence.is_some()
    }

    /// What the keys have on them, where the window can tell.
    pub fn labels(&self) -> msx1_player::KeyLabels {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            return x11.labels();
        }
        Default::default()
    }

    /// Returns the events since the last call. Call it every frame, even while paused.
    pub fn poll(&mut self) -> Vec<KeyEvent> {
        #[cfg(target_os = "linux")]
        if self.x11.as_ref().is_some_and(x11::X11Window::has_gone) {
            self.has_gone = true;
            return Vec::new();
        }
        self.native.update();
        self.note_native_buttons();
        #[cfg(target_os = "linux")]
        for event in self.x11.iter().flat_map(x11::X11Window::events) {
            match event {
                WindowEvent::Click(click) => self.buttons.push(click),
                WindowEvent::Wheel(notches) => self.wheel += notches,
                WindowEvent::FullScreen(is_full) => self.is_full_screen = is_full,
            }
        }
        let mut events: Vec<KeyEvent> = self.events.try_iter().collect();
        // minifb has this the wrong way round on macOS.
        let focused = self.native.is_active() != cfg!(target_os = "macos");
        #[cfg(windows)]
        events.extend(self.alt.poll(focused));
        // With no window manager, X11 sends keys to a window that it never focuses.
        self.has_had_focus |= focused;
        if self.uses_native_keys && self.has_had_focus && !focused {
            events.push(KeyEvent::Unfocused);
        }
        events
    }

    /// Call it whenever minifb has taken its events, which it also does when it shows pixels.
    fn note_native_buttons(&mut self) {
        if !self.uses_native_buttons {
            return;
        }
        for (button, name) in
            (0..).zip([MouseButton::Left, MouseButton::Right, MouseButton::Middle])
        {
            let is_down = self.native.get_mouse_down(name);
            self.buttons.push(Click { button, is_down, position: None });
        }
        self.wheel += self.native.get_scroll_wheel().map_or(0.0, |(_, travel)| travel / NOTCH);
    }

    /// Where the pointer is, in a measure that makes the window as high as the MSX's screen, and
    /// whether its middle button has just been pressed.
    pub fn pointer(&mut self) -> (Pointer, bool) {
        let scale = Pointer::LINES / self.size().1.max(1) as f32;
        let (click, position) = self.next_click();
        let position = position.map(|position| position.map(|pixels| pixels * scale));
        let filtered = self.absence.as_mut().map_or(position, |absence| absence.filter(position));
        let [left, right, _] = self.buttons.down;
        let position = if click.is_some() { position } else { filtered };
        (Pointer { position, buttons: [left, right] }, click == Some(2))
    }

    /// Where the pointer is in the window's pixels, and whether its left and right buttons are down.
    pub fn pointer_in_pixels(&mut self) -> (Option<[f32; 2]>, [bool; 2]) {
        (self.next_click().1, [self.buttons.down[0], self.buttons.down[1]])
    }

    /// Makes the buttons' next change. Returns the one that has gone down, and the pointer's place.
    fn next_click(&mut self) -> (Option<usize>, Option<[f32; 2]>) {
        let click = self.buttons.poll().filter(|click| click.is_down);
        let now = self.native.get_unscaled_mouse_pos(MouseMode::Discard).map(<[f32; 2]>::from);
        (click.as_ref().map(|click| click.button), click.and_then(|click| click.position).or(now))
    }

    /// The notches that the wheel has turned away from the user since the last call.
    pub fn take_wheel(&mut self) -> f32 {
        std::mem::take(&mut self.wheel)
    }

    /// Shows or hides the pointer over the window. Repeating the same costs nothing.
    pub fn show_pointer(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.is_pointer_shown, is_shown) != is_shown && !self.has_gone {
            self.native.set_cursor_visibility(is_shown);
        }
    }

    /// What was last asked for, or what the window manager has made of it since.
    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Fills the screen, or goes back to the earlier size.
    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        #[cfg(target_os = "linux")]
        (self.x11.as_mut())
            .context("without XWayland, only the desktop's own key gives a full screen")?
            .set_full_screen(is_full)
            .context("no full screen")?;
        #[cfg(windows)]
        windows::set_full_screen(&self.native, is_full);
        #[cfg(target_os = "macos")]
        macos::set_full_screen(&self.native, is_full);
        self.is_full_screen = is_full;
        Ok(())
    }

    /// Has `draw` bring the window's pixels up to date, and shows the areas that it returns. The
    /// pixels are row by row, and as it left them if the size is the same.
    pub fn show(&mut self, draw: impl FnOnce(&mut [u32], Size) -> Vec<Area>) -> Result<()> {
        // A minimised window has no size.
        let (size @ (1.., 1..), false) = (self.native.get_size(), self.has_gone) else {
            return Ok(());
        };
        #[cfg(target_os = "linux")]
        if let (Some(shared), Some(x11)) = (&mut self.shared, &self.x11) {
            let shown = shared.show(size, draw).context(CANNOT_DRAW);
            self.has_gone = shown.is_err() && !x11.exists();
            return if self.has_gone { Ok(()) } else { shown };
        }
        self.pixels.resize(size.0 * size.1, 0);
        // minifb can only send the whole window.
        if draw(&mut self.pixels, size).is_empty() && self.painted.elapsed() < REPAINT {
            return Ok(());
        }
        self.painted = Instant::now();
        #[cfg(target_os = "linux")]
        if let Some(format) = self.x11.as_ref().and_then(x11::X11Window::pixel_format) {
            let converted: Vec<_> =
                self.pixels.iter().map(|&pixel| format.convert(pixel)).collect();
            return self.native.update_with_buffer(&converted, size.0, size.1).context(CANNOT_DRAW);
        }
        self.native.update_with_buffer(&self.pixels, size.0, size.1).context(CANNOT_DRAW)?;
        self.note_native_buttons();
        Ok(())
    }

    /// Sets the text of the title bar. Repeating the same text costs nothing.
    pub fn set_title(&mut self, title: &str) {
        if title != self.title && !self.has_gone {
            title.clone_into(&mut self.title);
            self.native.set_title(&title.replace(char::is_control, " "));
        }
    }
}
