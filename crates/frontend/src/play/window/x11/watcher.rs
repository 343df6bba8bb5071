//! The pointer's buttons and wheel, and going to and from full screen, straight from the X server.
//! minifb only says which buttons are down, and so misses a short click.

use std::sync::mpsc::Sender;

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use super::window_manager::{self, Atoms};
use crate::play::window::pointer::Click;

pub enum WindowEvent {
    Click(Click),
    /// Notches away from the user.
    Wheel(f32),
    FullScreen(bool),
}

/// Asks for the events. Only one client can have the buttons, so minifb must have let them go.
pub fn subscribe(server: &RustConnection, window: Window) -> Result<()> {
    let events = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::PROPERTY_CHANGE;
    let wanted = ChangeWindowAttributesAux::new().event_mask(events);
    Ok(server.change_window_attributes(window, &wanted)?.check()?)
}

/// Sends the events until the server goes.
pub fn listen(
    server: &RustConnection,
    atoms: Atoms,
    window: Window,
    events: &Sender<WindowEvent>,
) -> Result<()> {
    let mut is_full = false;
    loop {
        let event = match server.wait_for_event()? {
            Event::ButtonPress(event) => button(&event, true),
            Event::ButtonRelease(event) => button(&event, false),
            Event::PropertyNotify(event) if event.atom == atoms._NET_WM_STATE => {
                let was_full = is_full;
                is_full = window_manager::is_full_screen(server, atoms, window)?;
                (is_full != was_full).then_some(WindowEvent::FullScreen(is_full))
            }
            _ => None,
        };
        event.map_or(Ok(()), |event| events.send(event))?;
    }
}

fn button(event: &ButtonPressEvent, is_down: bool) -> Option<WindowEvent> {
    let button = match (event.detail, is_down) {
        (1, _) => 0,
        (3, _) => 1,
        (2, _) => 2,
        (4, true) => return Some(WindowEvent::Wheel(1.0)),
        (5, true) => return Some(WindowEvent::Wheel(-1.0)),
        _ => return None,
    };
    let position = Some([event.event_x, event.event_y].map(f32::from));
    Some(WindowEvent::Click(Click { button, is_down, position }))
}
