//! Rows for choices that are kept in the settings file.

use std::ops::RangeInclusive;

use crate::menu::{Next, Page, Row};
use crate::settings::{Scope, Setting};
use crate::{Player, Result};

fn choose(player: &mut Player, setting: Setting) -> Result {
    player.choose(setting);
    Ok(())
}

pub fn toggle(label: &str, is_on: bool, setting: fn(bool) -> Setting) -> Row {
    Row::toggle(label, is_on, move |player, is_on| choose(player, setting(is_on)))
}

pub fn slider(
    label: &str,
    value: u8,
    (range, step): (RangeInclusive<i32>, i32),
    setting: fn(u8) -> Setting,
) -> Row {
    Row::slider(label, value.into(), range, step, move |player, it| {
        choose(player, setting(it as u8))
    })
}

/// One of `options`, each of which has its name.
pub fn one_of<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    chosen: T,
    options: Vec<(T, String)>,
    setting: fn(T) -> Setting,
) -> Row {
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen = values.iter().position(|&it| it == chosen).unwrap_or_default();
    Row::choice(label, names, chosen, move |player, index| choose(player, setting(values[index])))
}

/// Says which games the choices that follow are for.
pub fn scope(player: &Player) -> Row {
    const SCOPES: [Scope; 2] = [Scope::AllGames, Scope::ThisGame];
    let (names, chosen) = (vec!["all games".into(), "this game".into()], player.scope);
    let row = Row::choice(
        "Keep changes for",
        names,
        usize::from(chosen == SCOPES[1]),
        |player, index| {
            player.scope = SCOPES[index];
            Ok(())
        },
    );
    row.note("Which games your next changes are for. A game's own choice wins.")
}

/// Takes back the choices of the settings with these names in the file, after asking.
pub fn defaults(player: &Player, names: &'static [&'static str]) -> Row {
    let (verb, note) = match player.scope {
        Scope::AllGames => {
            ("Reset for all games", "Other games keep the choices made for them alone.")
        }
        Scope::ThisGame => {
            ("Reset for this game", "This game then follows the choices for all games.")
        }
    };
    let forget = move |player: &mut Player| {
        player.forget_choices(names);
        Ok(Next::Back)
    };
    let ask = move |_: &Player| {
        let rows = vec![
            Row::action("Cancel", |_| Ok(Next::Back)).note("Leaves your choices as they are."),
            Row::action(verb, forget).note(note),
        ];
        Page::new("Defaults", rows)
    };
    Row::page("Back to the defaults", ask).note(note)
}
