//! What the window tells the window manager, and asks of it: its class, its icon and full screen.

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
    PropMode, StackMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::icon;

x11rb::atom_manager! {
    pub Atoms: AtomsRequest {
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// Gives the window its class and its icon.
pub fn introduce(server: &RustConnection, atoms: Atoms, window: Window) -> Result<()> {
    let (mode, class) = (PropMode::REPLACE, b"msx1\0msx1\0");
    server.change_property8(mode, window, AtomEnum::WM_CLASS, AtomEnum::STRING, class)?;
    let image = |zoom| [(zoom * icon::SIZE) as u32; 2].into_iter().chain(icon::pixels(zoom));
    let images: Vec<u32> = [1, 2, 4].into_iter().flat_map(image).collect();
    server.change_property32(mode, window, atoms._NET_WM_ICON, AtomEnum::CARDINAL, &images)?;
    Ok(server.flush()?)
}

fn lists(server: &RustConnection, window: Window, property: Atom, atom: Atom) -> Result<bool> {
    let list = server.get_property(false, window, property, AtomEnum::ATOM, 0, 1024)?.reply()?;
    Ok(list.value32().into_iter().flatten().any(|it| it == atom))
}

/// Whether the window manager says that the window fills the screen.
pub fn is_full_screen(server: &RustConnection, atoms: Atoms, window: Window) -> Result<bool> {
    lists(server, window, atoms._NET_WM_STATE, atoms._NET_WM_STATE_FULLSCREEN)
}

/// `place` is where the window was, for as long as it fills the screen without the manager's help.
pub fn set_full_screen(
    server: &RustConnection,
    atoms: Atoms,
    window: Window,
    is_full: bool,
    place: &mut Option<ConfigureWindowAux>,
) -> Result<()> {
    const FROM_AN_APPLICATION: u32 = 1;
    let own = server.get_geometry(window)?.reply()?;
    if let Some(place) = place.take() {
        server.configure_window(window, &place)?;
    } else if lists(server, own.root, atoms._NET_SUPPORTED, atoms._NET_WM_STATE_FULLSCREEN)? {
        let data = [is_full.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let request = ClientMessageEvent::new(32, window, atoms._NET_WM_STATE, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        server.send_event(false, own.root, to_manager, request)?;
    } else if is_full {
        let corner = server.translate_coordinates(window, own.root, 0, 0)?.reply()?;
        let screen = server.get_geometry(own.root)?.reply()?;
        let at = |x: i16, y: i16, width: u16, height: u16| {
            let corner = ConfigureWindowAux::new().x(i32::from(x)).y(i32::from(y));
            corner.width(u32::from(width)).height(u32::from(height)).stack_mode(StackMode::ABOVE)
        };
        *place = Some(at(corner.dst_x, corner.dst_y, own.width, own.height));
        server.configure_window(window, &at(0, 0, screen.width, screen.height))?;
    }
    Ok(server.flush()?)
}
