//! The page that finds where a game keeps a number, over several visits.

use msx1_machine::{Candidate, FrozenByte};

use super::{hold, parse_value};
use crate::cheats::{Clue, Search};
use crate::menu::{Alphabet, Next, Page, Row};
use crate::{Player, Result};

/// More addresses than this are not worth trying one by one.
const MOST_LISTED: usize = 30;

const COMPARISONS: [(&str, Clue); 4] = [
    ("It is less", Clue::Less),
    ("It is more", Clue::More),
    ("It has changed", Clue::Changed),
    ("It is the same", Clue::Same),
];

const STEPS: [&str; 4] = [
    "1. Say what the value is now.",
    "2. Play until it changes.",
    "3. Come back, and say how it has changed.",
    "4. When few addresses are left, hold one.",
];

pub fn search(player: &Player) -> Page {
    let number = Row::action("It is a number...", |_| {
        let take = |player: &mut Player, text: &str| narrow(player, Clue::Is(parse_value(text)?));
        Ok(Next::ask("The number now", "", Alphabet::Number, take))
    });
    let number = number.note("What the game shows now, up to 255. It may keep 3 lives as 2.");
    let Some(candidates) = player.cheats.search.candidates() else {
        let unknown = Row::action("It is not known", |player| narrow(player, Clue::Unknown))
            .note("Takes a look now. Come back and say whether it is less or more.");
        let steps = STEPS.into_iter().map(Row::info);
        let rows = [number, unknown, Row::heading("How it goes")].into_iter().chain(steps);
        return Page::new("Find", rows.collect()).subtitle("lives, time, energy");
    };
    let compare = |(label, clue)| {
        Row::action(label, move |player| narrow(player, clue)).note("Compared with your last clue.")
    };
    let undo = |player: &mut Player| {
        player.cheats.search.undo();
        Ok(())
    };
    let start_again = |player: &mut Player| {
        player.cheats.search = Search::default();
        Ok(Next::replace(search))
    };
    let mut rows = vec![number];
    rows.extend(COMPARISONS.map(compare));
    rows.extend([
        Row::page("Hold an address", list)
            .note("Try each, and delete those that do nothing.")
            .disabled_if(
                candidates.len() > MOST_LISTED,
                "too many are left; play on, and give another clue",
            ),
        Row::action("Take back the last clue", undo).disabled_if(
            !player.cheats.search.can_undo(),
            "there is no earlier clue to go back to",
        ),
        Row::action("Start again", start_again),
    ]);
    Page::new("Find", rows).subtitle(left(candidates.len()))
}

fn left(count: usize) -> String {
    format!("{count} address{} left", if count == 1 { "" } else { "es" })
}

fn narrow(player: &mut Player, clue: Clue) -> Result {
    let count = player.cheats.search.narrow(player.timeline.machine(), clue)?;
    let advice = match count {
        1 => "hold it",
        2..=MOST_LISTED => "hold one, or play on and give another clue",
        _ => "play on, and give another clue",
    };
    player.interface.flash(format!("{}: {advice}", left(count)));
    Ok(())
}

fn list(player: &Player) -> Page {
    let row = |&Candidate { address, before, now, .. }: &Candidate| {
        let held = player.cheats.at(address).map(|cheat| cheat.byte);
        let value = player.machine().ram_byte(address).unwrap_or(now);
        let byte = held.unwrap_or(FrozenByte { address, value });
        Row::action(format!("0x{address:04X}"), move |player| hold(player, byte))
            .value(if held.is_some() { "has a cheat".into() } else { value.to_string() })
            .note(format!("At the last two looks it was {before} and {now}."))
    };
    let candidates = player.cheats.search.candidates().unwrap_or_default();
    Page::new("Hold", candidates.iter().map(row).collect()).subtitle(left(candidates.len()))
}
