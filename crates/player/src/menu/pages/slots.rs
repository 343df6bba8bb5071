//! The save slots, with their pictures and times.

use std::time::Duration;

use crate::Player;
use crate::menu::art::thumbnail::{LARGE, thumbnail, thumbnail_of};
use crate::menu::{Icon, Next, Page, Row};
use crate::player::{SLOT_COUNT, SaveSlot};
use crate::settings::Hotkey;

pub fn save(player: &Player) -> Page {
    let row = |number| {
        let save = move |player: &mut Player| player.save_slot(number);
        let row = Row::action(format!("Slot {number}"), save).icon(Icon::Save);
        describe(
            row.note("What it replaces can be had back with Undo."),
            player,
            SaveSlot::Numbered(number),
        )
        .0
    };
    page("Save", player, (1..=SLOT_COUNT).map(row).collect(), Hotkey::SaveSlot)
}

pub fn load(player: &Player) -> Page {
    let row = |slot| {
        let (label, icon) = match slot {
            SaveSlot::Numbered(number) => (format!("Slot {number}"), Icon::Load),
            SaveSlot::Resume => ("Last left".into(), Icon::Clock),
        };
        let row = Row::action(label, move |player| player.load_slot(slot).map(|()| Next::Close));
        let row = row.icon(icon).note("Undo comes back to where you are now.");
        let (row, is_empty) = describe(row, player, slot);
        row.disabled_if(is_empty, "Nothing is saved here.")
    };
    let slots = (1..=SLOT_COUNT).map(SaveSlot::Numbered).chain([SaveSlot::Resume]);
    page("Load", player, slots.map(row).collect(), Hotkey::LoadSlot)
}

fn page(title: &str, player: &Player, mut rows: Vec<Row>, hotkey: Hotkey) -> Page {
    let current = usize::from(player.slot_number) - 1;
    rows[current].hotkey = Some(hotkey);
    let undo = Row::hotkey("Undo", Hotkey::Undo, Next::Stay).icon(Icon::Rewind);
    let undo = undo.note("Takes back the last save, load or restart.");
    rows.push(undo.disabled_if(!player.can_undo(), "There is nothing to undo."));
    let now = thumbnail_of(player.timeline.shown(), LARGE);
    Page::new(title, rows).subtitle(&player.interface.name).start_at(current).art(now)
}

/// Gives a row the picture and the time of its slot, and says whether that is empty.
fn describe(row: Row, player: &Player, slot: SaveSlot) -> (Row, bool) {
    let blank =
        |caption: &str| thumbnail(Vec::new(), player.machine().vdp().chip(), LARGE, caption.into());
    let time = player.slots.age(slot).map_or("saved".into(), ago);
    let row = match player.slots.read(slot).transpose() {
        None => return (row.value("empty").art(blank("")), true),
        Some(state) => match state.and_then(|state| player.preview(&state)) {
            Ok(machine) => row.art(thumbnail_of(&machine, LARGE)),
            Err(error) => row.art(blank("cannot be loaded")).note(error.to_string()),
        },
    };
    (row.value(time), false)
}

fn ago(age: Duration) -> String {
    const UNITS: [(u64, &str); 5] = [
        (365 * 86_400, "year"),
        (30 * 86_400, "month"),
        (86_400, "day"),
        (3600, "hour"),
        (60, "minute"),
    ];
    let mut counts = UNITS.into_iter().map(|(seconds, unit)| (age.as_secs() / seconds, unit));
    match counts.find(|&(count, _)| count > 0) {
        None => "just now".into(),
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
    }
}
