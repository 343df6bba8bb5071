//! The pages that list a game's cheats and change one.

mod search;

use msx1_machine::FrozenByte;

use crate::cheats::Cheat;
use crate::menu::{Alphabet, Next, Page, Row};
use crate::{Error, Player, Result};

pub fn cheats(player: &Player) -> Page {
    let row = |cheat: &Cheat| {
        let FrozenByte { address, value } = cheat.byte;
        Row::page(cheat.title(), move |player| one(player, address))
            .value(if cheat.is_on { format!("held at {value}") } else { "off".into() })
            .on_remove("delete", move |_| Ok(Next::open(move |it| confirm_deletion(it, address))))
    };
    let left = player.cheats.search.candidates().map(|it| format!("{} left", it.len()));
    let mut rows = vec![
        Row::page("Find a value", search::search)
            .value(left.unwrap_or_default())
            .note("Finds where the game keeps its lives, time or energy."),
        Row::action("Enter a cheat", |_| {
            Ok(Next::ask("Address=value", "", Alphabet::Number, enter))
        })
        .note("For an address that you know, as in E050=9."),
    ];
    rows.extend((!player.cheats.list().is_empty()).then(|| Row::heading("This game's cheats")));
    rows.extend(player.cheats.list().iter().map(row));
    Page::new("Cheats", rows).subtitle(&player.interface.name)
}

/// How many are on, if any are.
pub fn count(player: &Player) -> String {
    match player.cheats.frozen().len() {
        0 => String::new(),
        count => format!("{count} on"),
    }
}

fn enter(player: &mut Player, text: &str) -> Result<Next> {
    hold(player, text.parse().map_err(Error::new)?)
}

/// Holds a byte, and goes to its page.
fn hold(player: &mut Player, byte: FrozenByte) -> Result<Next> {
    player.put_cheat(player.cheats.holding(byte))?;
    Ok(Next::open(move |player| one(player, byte.address)))
}

/// Reads a byte's value as a cheat has it.
fn parse_value(text: &str) -> Result<u8> {
    Ok(FrozenByte::from_words("0", text).map_err(Error::new)?.value)
}

fn one(player: &Player, address: u16) -> Page {
    let Some(cheat) = player.cheats.at(address) else { return cheats(player) };
    let changed = move |player: &mut Player, change: &dyn Fn(Cheat) -> Cheat| {
        player.cheats.at(address).cloned().map_or(Ok(()), |it| player.put_cheat(change(it)))
    };
    let set_value = move |player: &mut Player, value| {
        changed(player, &|it| Cheat { byte: FrozenByte { address, value }, ..it })
    };
    let value = cheat.byte.value;
    let rows = vec![
        Row::toggle("Hold", cheat.is_on, move |player, is_on| {
            changed(player, &|it| Cheat { is_on, ..it })
        })
        .note("While this is off, the game has the byte to itself."),
        Row::slider("Value", value.into(), 0..=255, 1, move |player, it| {
            set_value(player, it as u8)
        })
        .on_accept(move |_| {
            let take = move |player: &mut Player, text: &str| set_value(player, parse_value(text)?);
            Ok(Next::ask("Value", &value.to_string(), Alphabet::Number, take))
        })
        .note(format!(
            "0x{value:02X}. Many games keep 99 as 0x99. Choose this row to type a value."
        )),
        Row::text("Name", &cheat.name, Alphabet::Text, move |player, name| {
            changed(player, &|it| it.named(name))
        }),
        Row::action("Delete", move |_| Ok(Next::replace(move |it| confirm_deletion(it, address)))),
    ];
    Page::new("Cheat", rows).subtitle(format!("0x{address:04X}"))
}

fn confirm_deletion(player: &Player, address: u16) -> Page {
    let delete = move |player: &mut Player| {
        player.delete_cheat(address);
        Ok(Next::Back)
    };
    let rows = vec![Row::action("Keep it", |_| Ok(Next::Back)), Row::action("Delete it", delete)];
    Page::new("Delete", rows)
        .subtitle(player.cheats.at(address).map(Cheat::title).unwrap_or_default())
}
