//! What minifb cannot do on Windows.

#![expect(unsafe_code, reason = "minifb has no full screen, and does not report Alt")]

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

/// Whether the left Alt was down at the key event that is being handled.
pub fn is_alt_down() -> bool {
    // SAFETY: it only reads this thread's copy of the keys.
    unsafe { GetKeyState(VK_LMENU.into()) < 0 }
}
