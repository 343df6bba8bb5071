//! Steers minifb's use of Xlib, and keeps that from ending the program.

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::{env, ptr};

use libloading::Library;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11rb::protocol::xproto::{EventMask, Window};

type Pointer = *mut c_void;

/// minifb crashes if `XMODIFIERS` names an input method that is not running, and an MSX has no use
/// for one. Call this before any thread is started.
#[expect(unsafe_code, reason = "Xlib takes the setting from the environment alone")]
pub fn forget_input_method() {
    // SAFETY: there is no other thread that could be reading the environment.
    unsafe { env::remove_var("XMODIFIERS") };
}

/// Has minifb use XWayland where there is one. Its Wayland window cannot go full screen, tell where
/// a key is or reach the clipboard, and has no title bar under GNOME. Call this before any thread is
/// started.
#[expect(unsafe_code, reason = "minifb chooses by the environment alone")]
pub fn prefer_x11() {
    if super::has_wayland() && x11rb::connect(None).is_ok() && load().is_some() {
        // SAFETY: there is no other thread that could be reading the environment.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
    }
}

#[expect(unsafe_code, reason = "minifb does not lend its own copy")]
fn load() -> Option<Library> {
    // SAFETY: loading Xlib runs nothing that depends on the program's state.
    unsafe { Library::new("libX11.so.6").ok() }
}

/// The library, and minifb's connection, which is open for as long as `native` lives.
fn connection(native: &minifb::Window) -> Option<(Library, Pointer)> {
    let RawDisplayHandle::Xlib(handle) = native.display_handle().ok()?.as_raw() else {
        return None;
    };
    Some((load()?, handle.display?.as_ptr()))
}

/// Leaves minifb all the events that it asked for but the pointer's buttons.
#[expect(unsafe_code, reason = "only minifb's own connection can give them up")]
pub fn give_up_buttons(native: &minifb::Window, window: Window) {
    let Some((xlib, display)) = connection(native) else { return };
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
    let kept = u32::from(keys | EventMask::STRUCTURE_NOTIFY | EventMask::FOCUS_CHANGE);
    // SAFETY: the signatures are those of Xlib.h, and the display is open.
    unsafe {
        type SelectInput = unsafe extern "C" fn(Pointer, c_ulong, c_long) -> c_int;
        type Sync = unsafe extern "C" fn(Pointer, c_int) -> c_int;
        if let (Ok(select), Ok(sync)) =
            (xlib.get::<SelectInput>(b"XSelectInput"), xlib.get::<Sync>(b"XSync"))
        {
            select(display, window.into(), kept as c_long);
            sync(display, 0);
        }
    }
}

/// Xlib exits when the window is destroyed or the server goes, which would lose the recordings.
/// After this its calls fail instead. Before version 1.7 it cannot be kept from exiting when the
/// server goes during one of them.
#[expect(unsafe_code, reason = "minifb has no way to set Xlib's error handlers")]
pub fn survive_errors(native: &minifb::Window) {
    extern "C" fn ignore_error(_display: Pointer, _event: Pointer) -> c_int {
        0
    }
    extern "C" fn ignore_loss(_display: Pointer) -> c_int {
        0
    }
    extern "C" fn do_not_exit(_display: Pointer, _data: Pointer) {}

    let Some((xlib, display)) = connection(native) else { return };
    // SAFETY: minifb holds the library open, the signatures are those of Xlib.h, and the display is
    // open.
    unsafe {
        type SetHandler<H> = unsafe extern "C" fn(H) -> Pointer;
        type SetExitHandler =
            unsafe extern "C" fn(Pointer, extern "C" fn(Pointer, Pointer), Pointer);
        if let Ok(set) =
            xlib.get::<SetHandler<extern "C" fn(Pointer, Pointer) -> c_int>>(b"XSetErrorHandler")
        {
            set(ignore_error);
        }
        if let Ok(set) =
            xlib.get::<SetHandler<extern "C" fn(Pointer) -> c_int>>(b"XSetIOErrorHandler")
        {
            set(ignore_loss);
        }
        if let Ok(set) = xlib.get::<SetExitHandler>(b"XSetIOErrorExitHandler") {
            set(display, do_not_exit, ptr::null_mut());
        }
    }
}
