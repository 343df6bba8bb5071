//! The core options. Users' files hold their keys and values, so none may change.

use libretro::{
    CoreOptionCategory, CoreOptionDefinition, CoreOptionValue, CoreOptions, Environment,
    JoypadButton,
};
use msx1_machine::slots::Mapper;
use msx1_machine::{Controller, RamFill, Standard, Switch};
use msx1_player::Choice;
use msx1_player::settings::Slot2Choice;
use msx1_player::setup::{Hardware, Slot2};

/// The buttons that are keys of the MSX, with their names and the keys that they start as.
pub const KEY_BUTTONS: [(JoypadButton, &str, &str); 10] = [
    (JoypadButton::Y, "Y", "space"),
    (JoypadButton::X, "X", "return"),
    (JoypadButton::Start, "Start", "f1"),
    (JoypadButton::Select, "Select", "f5"),
    (JoypadButton::L, "L", "1"),
    (JoypadButton::R, "R", "2"),
    (JoypadButton::L2, "L2", "m"),
    (JoypadButton::R2, "R2", "n"),
    (JoypadButton::L3, "L3", "esc"),
    (JoypadButton::R3, "R3", "stop"),
];

#[derive(Clone, Default)]
pub struct Options {
    pub hardware: Hardware,
    pub mapper: Option<Mapper>,
    pub slot2: Slot2,
    pub starts_basic: bool,
    pub plays_replay: bool,
    pub fast_load: bool,
    pub border: bool,
    /// With none, the game decides.
    pub is_diagonal: Option<bool>,
    pub keys: Vec<(JoypadButton, Switch)>,
}

/// The first of the `values` is the default.
fn option(
    key: &str,
    title: &str,
    values: impl IntoIterator<Item = impl Into<String>>,
) -> CoreOptionDefinition {
    let values = Vec::from_iter(values.into_iter().map(CoreOptionValue::new));
    CoreOptionDefinition::new(format!("msx1_{key}"), title, &values[0].value).with_values(values)
}

fn key_option(button: &str) -> String {
    format!("button_{}", button.to_lowercase())
}

pub fn definitions() -> CoreOptions {
    let mappers = ["auto"].into_iter().chain(Mapper::ALL.iter().map(|it| it.name()));
    let devices = || Controller::ALL.iter().map(|it| it.name());
    let machine = [
        option("machine", "Television", ["auto", "ntsc", "pal"])
            .with_info("60 or 50 Hz. Automatic is 50 Hz for tapes, and otherwise 60."),
        option("mapper", "Mapper", mappers),
        option("slot2", "Second slot", ["auto", "none", "scc", "scc+", "sram"]),
        option("ram_fill", "RAM at the start", ["ff", "00"]),
        option("port1", "Port 1", devices()),
        option("port2", "Port 2", devices()),
        option("no_content", "With no content", ["tumble", "basic"]),
        option("replay", "Play a replay", ["disabled", "enabled"])
            .with_info("Plays the file that is named like the content, with the ending .replay."),
    ];
    let general = [
        option("fast_load", "Fast loading", ["enabled", "disabled"]),
        option("border", "Border", ["enabled", "disabled"]),
        option("diagonals", "Diagonals only", ["auto", "enabled", "disabled"]).with_info(
            "Up is up and right, and so on round the pad. Automatic is on for Q*bert and Tumble.",
        ),
    ];
    let buttons = KEY_BUTTONS.map(|(_, button, usual)| {
        let keys = Switch::all().filter(Switch::is_key).map(|it| it.to_string());
        let keys = keys.filter(|name| name != usual);
        let values = [usual.into(), "none".into()].into_iter().chain(keys);
        option(&key_option(button), &format!("Key of the button {button}"), values)
    });
    let machine = machine.map(|it| it.with_category("machine"));
    let buttons = buttons.map(|it| it.with_category("buttons"));
    CoreOptions::new(general.into_iter().chain(machine).chain(buttons)).with_categories([
        CoreOptionCategory::new("machine", "Machine")
            .with_info("These take effect when content is next loaded."),
        CoreOptionCategory::new("buttons", "Buttons")
            .with_info("The keys of the MSX that a pad's spare buttons press."),
    ])
}

impl Options {
    pub fn read(environment: &mut Environment) -> Self {
        let definitions = definitions().definitions;
        let mut value = |key: &str| {
            let key = format!("msx1_{key}");
            let usual = definitions.iter().find(|it| it.key == key).map(|it| &it.default_value);
            environment.get_variable(&key).or(usual.cloned()).unwrap_or_default()
        };
        let mut hardware = Hardware::default();
        hardware.standard = Standard::named(&value("machine"));
        hardware.ram_fill = value("ram_fill").parse::<RamFill>().ok();
        hardware.controllers = ["port1", "port2"].map(|port| Controller::named(&value(port)));
        let key = |(button, name, _)| Some((button, value(&key_option(name)).parse().ok()?));
        Self {
            keys: KEY_BUTTONS.into_iter().filter_map(key).collect(),
            hardware,
            mapper: value("mapper").parse().ok(),
            slot2: Slot2Choice::from_word(&value("slot2")).board().unwrap_or_default(),
            starts_basic: value("no_content") == "basic",
            plays_replay: value("replay") == "enabled",
            fast_load: value("fast_load") == "enabled",
            border: value("border") == "enabled",
            is_diagonal: Some(value("diagonals"))
                .filter(|it| it != "auto")
                .map(|it| it == "enabled"),
        }
    }
}
