//! What minifb cannot do on macOS.

#![expect(unsafe_code, reason = "minifb has no full screen")]

use objc2::msg_send;
use objc2::runtime::AnyObject;

/// `NSWindowStyleMaskFullScreen`.
const FULL_SCREEN: usize = 1 << 14;
/// `NSWindowCollectionBehaviorFullScreenPrimary`.
const MAY_FILL_SCREEN: usize = 1 << 7;

pub fn set_full_screen(native: &minifb::Window, is_full: bool) {
    let window = native.get_window_handle().cast::<AnyObject>();
    // SAFETY: the handle is an NSWindow for as long as `native` lives, which is on the main thread,
    // and the types are those of NSWindow.h.
    unsafe {
        let style: usize = msg_send![window, styleMask];
        if (style & FULL_SCREEN != 0) != is_full {
            let () = msg_send![window, setCollectionBehavior: MAY_FILL_SCREEN];
            let () = msg_send![window, toggleFullScreen: window];
        }
    }
}
