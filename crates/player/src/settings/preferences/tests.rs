use msx1_machine::{RamFill, Standard};

use super::Scope::{AllGames, ThisGame};
use super::*;
use crate::settings::{JoystickKeys, Look, Slot2Choice};
use crate::storage::MemoryStorage;

fn game() -> GameNames {
    GameNames::new("Road Fighter", "c0ffee")
}

struct Rig(Arc<dyn Storage>, Preferences);

impl Rig {
    fn new(file: impl AsRef<[u8]>) -> Self {
        let storage: Arc<dyn Storage> = Arc::new(MemoryStorage::default());
        storage.save("config".as_ref(), file.as_ref()).unwrap();
        let preferences = Preferences::from_bytes(file.as_ref().into()).unwrap();
        Self(storage.clone(), preferences.kept_in(storage, "config".into()))
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.read("config".as_ref()).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    fn restarted(&self, game: &GameNames) -> Settings {
        Self::new(self.bytes()).1.settings(game)
    }
}

#[test]
fn a_choice_goes_where_its_writer_would_put_it() {
    let cases = [
        ("", AllGames, "volume = 5\n"),
        ("# mine", AllGames, "# mine\nvolume = 5\n"),
        ("VOLUME=0x10 # Loud\n", AllGames, "VOLUME=5 # Loud\n"),
        ("Mute = True # a\n\n[keys]\n", AllGames, "Mute = True # a\nvolume = 5\n\n[keys]\n"),
        ("# Volume = 9\nmute = true", AllGames, "# Volume = 9\nvolume = 5\nmute = true"),
        ("# a\n\n# b\n[keys]\n", AllGames, "# a\n\nvolume = 5\n\n# b\n[keys]\n"),
        (
            "[cartridge.c0ffee]\nvolume = 1 # a\n",
            AllGames,
            "volume = 5\n\n[cartridge.c0ffee]\n# a\n",
        ),
        ("volume = 1", ThisGame, "volume = 1\n\n[cartridge.c0ffee]  # Road Fighter\nvolume = 5\n"),
        ("[Cartridge.“ROAD-FIGHTER”] # a", ThisGame, "[Cartridge.“ROAD-FIGHTER”] # a\nvolume = 5"),
        ("cartridge.c0ffee.volume = 1", ThisGame, "cartridge.c0ffee.volume = 5"),
        (
            "cartridge.x.mute = true",
            ThisGame,
            "cartridge.x.mute = true\ncartridge.c0ffee.volume = 5",
        ),
        ("cartridge = { c0ffee = {} }", ThisGame, "cartridge = { c0ffee = { volume = 5 } }"),
        (
            "[cartridge]\nc0ffee = {scale=1}",
            ThisGame,
            "[cartridge]\nc0ffee = {scale=1, volume = 5}",
        ),
        (
            "[cartridge.c0ffee.keys]\n",
            ThisGame,
            "[cartridge.c0ffee.keys]\n\n[cartridge.c0ffee]  # Road Fighter\nvolume = 5\n",
        ),
    ];
    for (before, scope, after) in cases {
        let mut rig = Rig::new(before);
        rig.1.keep(&game(), scope, Setting::Volume(5)).unwrap();
        assert_eq!(rig.text(), after, "{before:?}");
        assert_eq!(rig.restarted(&game()).volume, 5, "{before:?}");
        assert_eq!(rig.1.scope_of(&game(), &Setting::Volume(0)), Some(scope));
    }
}

#[test]
fn a_key_is_found_however_it_is_spelt_and_its_comments_stay() {
    let cases = [
        (
            "[KEYS]\n'shift + ctrl+page_up' = 'a'",
            Some("[KEYS]\n'shift + ctrl+page_up' = 'b'"),
            "[KEYS]\n",
        ),
        ("[keys]\n'ctrl+shift+pageup' = [ # A\n'a', # B\n] # C", None, "[keys]\n# A\n# B\n# C"),
        ("keys = { 'ctrl+shift+pageup' = 'a', z = 'z' }", None, "keys = { z = 'z' }"),
        ("keys = { z = 'z', 'ctrl+shift+pageup' = 'a' }", None, "keys = { z = 'z' }"),
        ("keys = {\n  'ctrl+shift+pageup' = 'a', # A\n}", None, "keys = {\n  # A\n}"),
        ("keys.z = 'z'", Some("keys.z = 'z'\nkeys.\"Ctrl+Shift+PageUp\" = 'b'"), "keys.z = 'z'\n"),
    ];
    let path = ["keys", "Ctrl+Shift+PageUp"];
    for (before, set, removed) in cases {
        let mut rig = Rig::new(before);
        rig.1.edit(&game(), |draft| draft.set(AllGames, &path, "'b'")).unwrap();
        assert!(set.is_none_or(|set| set == rig.text()), "{}", rig.text());
        rig.1.edit(&game(), |draft| draft.remove(AllGames, &path)).unwrap();
        assert_eq!(rig.text(), removed);
    }
}

#[test]
fn a_file_keeps_its_encoding_its_line_endings_and_every_other_byte() {
    let (before, after) =
        ("# É 🎮\n\tScale\u{A0}= 2\n", "# É 🎮\n\tScale\u{A0}= 4\nlook = \"composite\"\n");
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.replace('\u{A0}', " ").chars().map(|it| it as u8).collect(),
    ];
    for (index, encode) in encodings.into_iter().enumerate() {
        for (ending, last) in [("\n", ""), ("\r\n", ""), ("\r", ""), ("\r\n", "\x1A")] {
            for mark in if index < 3 { ["", "\u{FEFF}"] } else { [""; 2] } {
                let saved =
                    |text: &str| encode(&format!("{mark}{}{last}", text.replace('\n', ending)));
                let mut rig = Rig::new(saved(before));
                rig.1.keep(&game(), AllGames, Setting::Scale(4)).unwrap();
                rig.1.keep(&game(), AllGames, Setting::Look(Look::Composite)).unwrap();
                assert_eq!(rig.bytes(), saved(after), "{index} {ending:?} {mark:?}");
            }
        }
    }
}

#[test]
fn every_setting_comes_back_for_its_games_alone() {
    let wanted = Settings {
        scale: 8,
        fullscreen: true,
        integer_scaling: true,
        border: false,
        look: Look::Scanlines,
        volume: 0,
        mute: true,
        run_ahead: 4,
        resume: true,
        fast_load: false,
        joystick_keys: Some(JoystickKeys::Pair),
        dead_zone: 90,
        autofire: 25,
        standard: Some(Standard::Pal),
        ram_fill: Some(RamFill::Random(7)),
        slot2: Slot2Choice::File("C:\\Games\\“Q”\u{A0}\"Ω\".ROM".into()),
        ..Settings::default()
    };
    let other = GameNames::new("other", "1");
    for (scope, for_other) in [(ThisGame, &Settings::default()), (AllGames, &wanted)] {
        let mut rig = Rig::new("");
        wanted.values().into_iter().for_each(|it| rig.1.keep(&game(), scope, it).unwrap());
        assert_eq!((&rig.restarted(&game()), &rig.restarted(&other)), (&wanted, for_other));
        let defaults = Settings::default();
        defaults.values().into_iter().for_each(|it| rig.1.keep(&game(), scope, it).unwrap());
        assert_eq!(rig.restarted(&game()), defaults);
    }
}

#[test]
fn the_first_choice_makes_the_commented_file() {
    let mut rig = Rig::new("");
    rig.0.remove("config".as_ref()).unwrap();
    rig.1.keep(&game(), AllGames, Setting::Scale(2)).unwrap();
    assert_eq!(rig.text(), template().replace("#scale = 3\n", "#scale = 3\nscale = 2\n"));
}

#[test]
fn a_choice_takes_the_place_of_the_command_lines() {
    let mut rig = Rig::new("volume = 1\nscale = 1");
    rig.1.overrides = vec![Setting::Volume(2), Setting::Scale(2)];
    rig.1.keep(&game(), ThisGame, Setting::Volume(3)).unwrap();
    let settings = rig.1.settings(&game());
    assert_eq!((settings.volume, settings.scale, rig.restarted(&game()).scale), (3, 2, 1));
}

#[test]
fn what_is_written_meanwhile_is_kept_and_a_damaged_file_is_left_alone() {
    let mut rig = Rig::new("scale = 1\n");
    rig.0.save("config".as_ref(), b"scale = 2 # new\n").unwrap();
    rig.1.keep(&game(), AllGames, Setting::Mute(true)).unwrap();
    assert_eq!(rig.text(), "scale = 2 # new\nmute = true\n");

    rig.0.save("config".as_ref(), b"\nscael = 2").unwrap();
    let error = rig.1.keep(&game(), AllGames, Setting::Volume(5)).unwrap_err();
    assert_eq!(error.to_string(), "config: line 2: unknown setting \"scael\"");
    assert_eq!((rig.text().as_str(), rig.1.settings(&game()).volume), ("\nscael = 2", 5));
}

#[test]
fn any_run_of_changes_to_any_layout_does_what_it_says_and_keeps_every_comment() {
    let layouts = [
        "# 1\nkeys.z = 'a' # 2\ncartridge.road_fighter.keys.z = 'b'\n[pad] # 3\n",
        "keys = { z = 'a', pair = { x = 'b' } } # 1\ncartridge = { x = {}, C0FFEE = {keys={}} } # 2",
        "[keys.pair] # 1\nz = [ # 2\n 'a' ]\n[cartridge.c0ffee.keys.pair]\n# 3\n[cartridge.x]\n",
        "[cartridge] # 1\nx.mute = true\n[cartridge.'road fighter'.pad]\n[keys] # 2\npair.z = 'a'",
        "keys = {\n z = 'a' # 1\n , x = 'b', # 2\n}\n[cartridge.c0ffee]\nkeys = { pair.x = 'a' } # 3",
    ];
    let paths: [&[&str]; 5] = [
        &["keys", "Z"],
        &["keys", "X"],
        &["keys", "pair", "Z"],
        &["keys", "pair", "X"],
        &["pad1", "l1"],
    ];
    let mut random = fastrand::Rng::with_seed(17);
    for layout in layouts.repeat(20) {
        let mut rig = Rig::new(layout);
        for _ in 0..8 {
            let (scope, path) = ([AllGames, ThisGame][random.usize(..2)], paths[random.usize(..5)]);
            let (is_set, before) = (random.bool(), rig.text());
            let outcome = rig.1.edit(&game(), |draft| match is_set {
                true => draft.set(scope, path, "'q'"),
                false => draft.remove(scope, path),
            });
            assert_eq!(outcome, Ok(()), "{scope:?} {path:?} {is_set} in\n{before}");
            assert_eq!(rig.1.draft(&game()).has(scope, path), is_set, "{}", rig.text());
        }
        for comment in ["# 1", "# 2", "# 3"] {
            assert_eq!(rig.text().contains(comment), layout.contains(comment), "{}", rig.text());
        }
    }
}
