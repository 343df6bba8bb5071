//! The choices that take a restart of the machine, and those about loading.

use std::path::Path;

use msx1_machine::slots::{Mapper, Reason};
use msx1_machine::{RamFill, Standard};

use super::browser::{self, Purpose};
use super::choices::{scope, toggle};
use super::file_names::last_part;
use super::open;
use crate::menu::{Next, Page, Row};
use crate::settings::{Scope, Setting, Slot2Choice};
use crate::setup::{CartridgeChoices, LoadedCartridge, MapperChoice, Setup, Slot2};
use crate::storage::image_key;
use crate::{Player, Result};

const RESTARTS: &str = "Changing it restarts the machine.";

pub fn page(player: &Player) -> Page {
    let settings = &player.interface.settings;
    let restarting = [standard(player), mapper(player), ram_fill(player), slot2(player)];
    let mut rows = Vec::from_iter(restarting.map(|row| {
        row.disabled_if(player.games().is_err(), "This program cannot change its machine.")
    }));
    rows.extend([
        toggle("Fast loading", settings.fast_load, Setting::FastLoad)
            .note("Off, tapes and disks take their real time, and a tape is heard."),
        toggle("Resume at the start", settings.resume || !player.owns_window, Setting::Resume)
            .note("Whether a game that msx1 is started with goes on from where you left it.")
            .disabled_if(!player.owns_window, "A page always goes on from where you left it."),
        scope(player),
    ]);
    Page::new("Machine", rows)
}

/// Keeps a choice in place of any on the command line, which `clear` takes out of a setup.
fn change(player: &mut Player, setting: Setting, clear: fn(&mut Setup)) -> Result {
    player.games_mut()?.drop_host_choice(clear);
    player.choose(setting);
    player.restart()
}

/// `None` leaves the choice to the program.
fn list<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &str,
    options: Vec<(Option<T>, String)>,
    chosen: Option<T>,
    set: impl Fn(&mut Player, Option<T>) -> Result + Send + Sync + 'static,
) -> Row {
    let (values, names): (Vec<_>, _) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| *value == chosen).unwrap_or(0);
    Row::list(label, names, chosen, move |player, index| set(player, values[index].clone()))
}

fn running(player: &Player) -> Option<&Setup> {
    player.games().ok().map(|games| &games.running)
}

fn standard(player: &Player) -> Row {
    let name = |standard| match standard {
        None => "Automatic",
        Some(Standard::Pal) => "50 Hz, as in Europe",
        Some(_) => "60 Hz, as in Japan",
    };
    let options = [None, Some(Standard::Ntsc), Some(Standard::Pal)].map(|it| (it, name(it).into()));
    let chosen = running(player).and_then(|setup| setup.hardware.standard);
    let set = |player: &mut Player, standard| {
        change(player, Setting::Standard(standard), |setup| setup.hardware.standard = None)
    };
    list("Television", options.into(), chosen, set)
        .value(if player.machine().config().standard == Standard::Pal { "50 Hz" } else { "60 Hz" })
        .note(format!("Automatic is 50 Hz for tapes, and otherwise 60. {RESTARTS}"))
}

fn mapper(player: &Player) -> Row {
    let config = player.machine().config();
    let cartridge = config.cartridges[0].as_ref().filter(|_| !config.cartridge_is_bundled);
    let is_chosen = |reason| matches!(reason, Reason::Requested | Reason::Remembered);
    let chosen = cartridge.filter(|it| is_chosen(it.reason())).map(|it| it.mapper());
    let named = Mapper::ALL.iter().map(|&mapper| (Some(mapper), mapper.to_string()));
    let set = |player: &mut Player, mapper: Option<Mapper>| {
        let mapper = Some(mapper.map_or(MapperChoice::Auto, MapperChoice::Named));
        player.games_mut()?.remember(CartridgeChoices { mapper, ..CartridgeChoices::default() })?;
        player.restart()
    };
    list("Mapper", [(None, "Automatic".into())].into_iter().chain(named).collect(), chosen, set)
        .value(cartridge.map(|it| it.mapper().to_string()).unwrap_or_default())
        .note(format!("It is kept for this cartridge alone. {RESTARTS}"))
        .disabled_if(cartridge.is_none(), "Only a cartridge from a file needs one.")
}

fn ram_fill(player: &Player) -> Row {
    let fill = player.machine().config().ram_fill;
    let noise = if let RamFill::Random(_) = fill { fill } else { RamFill::Random(1) };
    let options = [(RamFill::Ones, "FF"), (RamFill::Zeros, "00"), (noise, "Noise")];
    let set = |player: &mut Player, fill| {
        // What `--remember` has kept would win over a choice for all games.
        let forget =
            CartridgeChoices { ram_fill: Some(RamFill::Ones), ..CartridgeChoices::default() };
        if running(player).and_then(|setup| setup.cartridge.as_ref()?.ram_fill).is_some() {
            player.games_mut()?.remember(forget)?;
        }
        change(player, Setting::RamFill(fill), |setup| {
            setup.hardware.ram_fill = None;
            setup
                .cartridge
                .iter_mut()
                .filter(|it| it.names.is_empty())
                .for_each(|it| it.ram_fill = None);
        })
    };
    list(
        "RAM at the start",
        options.map(|(it, name)| (Some(it), name.into())).into(),
        Some(fill),
        set,
    )
    .note(format!("A few programs only work with 00. {RESTARTS}"))
}

fn slot2(player: &Player) -> Row {
    const BOARDS: [(Slot2Choice, &str); 5] = [
        (Slot2Choice::Auto, "Automatic"),
        (Slot2Choice::Empty, "Empty"),
        (Slot2Choice::Scc, "SCC sound chip"),
        (Slot2Choice::SccPlus, "SCC+ sound chip"),
        (Slot2Choice::Sram, "SRAM"),
    ];
    let mut names = Vec::from_iter(BOARDS.map(|(_, name)| String::from(name)));
    names.push("A cartridge".into());
    let slot2 = running(player).map(|setup| &setup.slot2);
    let chosen = match slot2 {
        Some(Slot2::Empty) => 1,
        Some(Slot2::Bare(Mapper::KonamiScc)) => 2,
        Some(Slot2::Bare(Mapper::SccPlus)) => 3,
        Some(Slot2::Bare(_)) => 4,
        Some(Slot2::Cartridge(_)) => 5,
        _ => 0,
    };
    let value = match slot2 {
        Some(Slot2::Cartridge(loaded)) => {
            last_part(loaded.names.last().map_or("", |it| it).as_ref())
        }
        _ => names[chosen].clone(),
    };
    let set = |player: &mut Player, index: usize| match BOARDS.get(index) {
        Some((board, _)) => choose_slot2(player, board.clone()).map(Next::from),
        None => {
            let folder = open::folders(player).into_iter().next().unwrap_or_default();
            browser::page_of(player, &folder, Purpose::Slot2).map(Next::Open)
        }
    };
    Row::list("Second slot", names, chosen, set)
        .value(value)
        .note(format!("Automatic is SRAM for Tumble's levels, and otherwise empty. {RESTARTS}"))
}

fn choose_slot2(player: &mut Player, choice: Slot2Choice) -> Result {
    change(player, Setting::Slot2(choice), |setup| setup.slot2 = Slot2::Usual)
}

/// `loaded` has been read from `path`.
pub fn put_in_slot2(player: &mut Player, path: &Path, loaded: &LoadedCartridge) -> Result {
    player.note_inserted([image_key(loaded.cartridge.image())].into_iter(), path);
    // Beside a tape, a disk or BASIC it is only followed as the game's own choice.
    let has_cartridge = player.machine().config().cartridges[0].is_some();
    let scope = player.scope;
    player.scope = if has_cartridge { scope } else { Scope::ThisGame };
    let changed = choose_slot2(player, Slot2Choice::File(path.into()));
    player.scope = scope;
    changed
}
