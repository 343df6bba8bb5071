//! What minifb cannot do on Windows.

#![expect(unsafe_code, reason = "minifb has no full screen, and does not report Alt")]

use msx1_player::{Key, KeyEvent};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_LMENU};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, SW_MAXIMIZE, SW_RESTORE, SetWindowLongW, ShowWindow,
    WS_OVERLAPPEDWINDOW,
};

/// A maximised window with no frame covers its monitor.
pub fn set_full_screen(native: &minifb::Window, is_full: bool) {
    let (window, frame) = (native.get_window_handle(), WS_OVERLAPPEDWINDOW as i32);
    // SAFETY: the handle is that of a window of this thread, for as long as `native` lives.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE);
        SetWindowLongW(window, GWL_STYLE, if is_full { style & !frame } else { style | frame });
        ShowWindow(window, SW_RESTORE);
        if is_full {
            ShowWindow(window, SW_MAXIMIZE);
        }
    }
}

/// Follows the left Alt, which is a fire button and GRAPH.
#[derive(Default)]
pub struct AltKey {
    is_down: bool,
}

impl AltKey {
    /// Its press or release since the last call.
    pub fn poll(&mut self, is_focused: bool) -> Option<KeyEvent> {
        let is_down = is_focused && is_alt_down();
        let event = if is_down { KeyEvent::Down } else { KeyEvent::Up };
        (std::mem::replace(&mut self.is_down, is_down) != is_down).then(|| event(Key::LeftAlt))
    }
}

/// Whether the left Alt was down at the key event that is being handled.
pub fn is_alt_down() -> bool {
    // SAFETY: it only reads this thread's copy of the keys.
    unsafe { GetKeyState(VK_LMENU.into()) < 0 }
}
