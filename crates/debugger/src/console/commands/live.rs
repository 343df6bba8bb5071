//! `view`, which has the host open and close live views.

use msx1_machine::Space;

use crate::console::context::Context;
use crate::console::{ErrorKind, Result};
use crate::live_view::{LiveView, ViewKind};

/// Where most programs have their variables.
const USUAL_RAM: u16 = 0xC000;

pub fn view(cx: &mut Context) -> Result {
    let names = ViewKind::ALL.map(|kind| (kind.name(), kind));
    let is_off = cx.keyword("off");
    let kinds = match cx.choice(&names) {
        Some(kind) => vec![kind],
        None if cx.keyword("all") || is_off => ViewKind::ALL.into(),
        None => return Err(cx.expected("tiles, names, sprites, memory, sound, all or off")),
    };
    if is_off || cx.keyword("off") {
        cx.end()?;
        kinds.into_iter().for_each(|kind| cx.host.close_view(kind));
        return Ok(());
    }
    let is_memory = kinds == [ViewKind::Memory];
    let space = if is_memory { cx.space() } else { Space::Memory };
    let start = match space {
        _ if is_memory && cx.has_more() => cx.banked_location(space)?,
        Space::Memory => USUAL_RAM.into(),
        _ => 0.into(),
    };
    cx.end()?;
    cx.host.names_changed(&cx.console.program.symbols);
    let opened =
        kinds.into_iter().try_for_each(|kind| cx.host.open_view(LiveView::new(kind, space, start)));
    opened.map_err(|cause| cx.error(ErrorKind::Invalid, cause))
}
