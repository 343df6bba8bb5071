//! A game whose host keeps the time and the states.

use std::sync::Arc;

use msx1_player::machine::{Bios, Contact, Machine, Port, Standard, StateError, Switch};
use msx1_player::settings::Preferences;
use msx1_player::setup::{BiosChoice, Setup};
use msx1_player::storage::{MemoryStorage, Storage};
use msx1_player::{GameSource, Games, HeldControls, HostedGame, Key, Library, Opened};

use crate::library::{MemoryLibrary, cartridge, disk, tape};

fn storage_with(files: &[(&str, Vec<u8>)]) -> Arc<MemoryStorage> {
    let storage = Arc::new(MemoryStorage::default());
    for (name, bytes) in files {
        storage.write(name.as_ref(), &mut |file| file.write_all(bytes)).unwrap();
    }
    storage
}

fn start_on(setup: Setup, storage: &Arc<MemoryStorage>, source: GameSource) -> HostedGame {
    let library = Arc::new(MemoryLibrary(storage.clone()));
    let mut games = Games::open(library, storage.clone(), source, setup).unwrap();
    let setup = games.first_setup(&Preferences::default(), &mut Vec::new()).clone();
    HostedGame::start(setup, storage.clone()).unwrap()
}

fn start(storage: &Arc<MemoryStorage>, path: &str) -> HostedGame {
    start_on(Setup::empty(), storage, GameSource::File(path.into()))
}

fn tumble() -> HostedGame {
    start_on(Setup::empty(), &Arc::default(), GameSource::Tumble)
}

fn state(game: &HostedGame) -> Vec<u8> {
    let mut state = vec![0; game.state_size()];
    game.save_state(&mut state).unwrap();
    state
}

/// Returns the sound.
fn turn(game: &mut HostedGame, held: &HeldControls) -> Vec<i16> {
    let mut samples = Vec::new();
    game.turn(held, true);
    game.save_due();
    game.take_samples(&mut samples);
    samples
}

/// Returns the turns that it took.
fn run_until(game: &mut HostedGame, is_done: impl Fn(&Machine) -> bool) -> usize {
    let run = |_: &usize| {
        turn(game, &HeldControls::default());
        is_done(game.machine())
    };
    (1..2000).find(run).expect("it happens")
}

fn random_controls(random: &mut fastrand::Rng) -> HeldControls {
    let mut held = HeldControls::default();
    held.keys.extend(random.choice([Key::LeftShift, Key::Up, Key::F9]));
    held.pads[0].contacts.extend(random.choice([Contact::ButtonA, Contact::Left, Contact::Down]));
    held.pads[1].stick = [random.f32() - 0.5, random.f32() - 0.5];
    held
}

#[test]
fn wrong_guesses_that_are_rolled_back_change_neither_state_nor_sound() {
    let storage = storage_with(&[("game.cas", tape(7)), ("game.dsk", disk("PLAY\"CDE\""))]);
    let pairs = [
        ([tumble(), tumble()], 300),
        ([(); 2].map(|()| start(&storage, "game.cas")), 20),
        ([(); 2].map(|()| start(&storage, "game.dsk")), 40),
    ];
    let mut random = fastrand::Rng::with_seed(18);
    for ([mut plain, mut guessing], turns) in pairs {
        for number in 0..turns {
            let before = state(&guessing);
            (0..random.u8(..3))
                .for_each(|_| _ = turn(&mut guessing, &random_controls(&mut random)));
            guessing.load_state(&before).unwrap();
            let held = if turns > 100 { random_controls(&mut random) } else { Default::default() };
            assert!(turn(&mut plain, &held) == turn(&mut guessing, &held), "turn {number}");
            assert!(state(&plain) == state(&guessing), "turn {number}");
        }
    }
}

#[test]
fn a_tape_starts_in_a_few_turns_and_again_after_a_reset() {
    let mut game = start(&storage_with(&[("game.cas", tape(7))]), "game.cas");
    assert!(run_until(&mut game, |machine| machine.peek(0xD000) == 7) < 30);
    game.set_ram_byte(0xD000, 0);
    game.fast_load = false;
    game.reset();
    assert!(run_until(&mut game, |machine| machine.peek(0xD000) == 7) > 300);
}

#[test]
fn states_pass_to_and_from_a_plain_machine_and_bring_their_bios() {
    let storage = storage_with(&[("game.rom", cartridge(1)), ("other.rom", cartridge(2))]);
    let mut earlier = Setup::empty();
    earlier.bios = BiosChoice::Builtin1;
    let mut old = start_on(earlier, &storage, GameSource::File("game.rom".into()));
    run_until(&mut old, |machine| machine.frame() == 200);

    let mut game = start(&storage, "game.rom");
    let (size, mut plain) = (game.state_size(), game.machine().clone());
    for saved in [state(&old), old.machine().save_state()] {
        game.load_state(&saved).unwrap();
        plain.load_state(&state(&game)).unwrap();
        assert!(plain.snapshot() == old.machine().snapshot() && game.state_size() == size);
        assert!(plain.config().bios == Bios::builtin_1(Standard::Ntsc));
        game.load_state(&state(&game)).unwrap();
    }
    let refusal = start(&storage, "other.rom").load_state(&state(&game));
    assert!(matches!(refusal, Err(StateError::Mismatch { .. })), "{refusal:?}");
    for length in [0, 11, 20, 40, 5000, 60_000] {
        assert!(game.load_state(&state(&game)[..length]).is_err(), "{length}");
    }
}

#[test]
fn the_first_state_that_retroarch_saved_still_loads() {
    let mut game = tumble();
    game.load_state(include_bytes!("fixtures/version-1.retroarch")).unwrap();
    assert_eq!(game.machine().frame(), 100);
    assert_eq!(run_until(&mut game, |machine| machine.frame() == 200), 100);
}

#[test]
fn the_diagonal_preset_turns_a_lone_direction_and_leaves_a_corner() {
    use Contact::{Down, Left, Right, Up};
    let mut game = tumble();
    game.is_diagonal = true;
    let cases: [(&[Contact], [f32; 2], [Contact; 2]); 6] = [
        (&[Up], [0.0; 2], [Up, Right]),
        (&[Right], [0.0; 2], [Down, Right]),
        (&[Down], [0.0; 2], [Down, Left]),
        (&[Left], [0.0; 2], [Up, Left]),
        (&[Down, Right], [0.0; 2], [Down, Right]),
        (&[], [-0.9, 0.1], [Up, Left]),
    ];
    for (cross, stick, corner) in cases {
        let mut held = HeldControls::default();
        (held.pads[1].contacts, held.pads[1].stick) = (cross.into(), stick);
        turn(&mut game, &held);
        let closed = Switch::all().filter(|&it| game.machine().is_pressed(it));
        assert!(closed.eq(corner.map(|it| Switch::joystick(Port::Two, it))), "{cross:?} {stick:?}");
    }
}

#[test]
fn what_is_written_to_a_disk_is_stored_and_a_set_can_grow() {
    let program = r#"POKE&HD000,1:A$=INPUT$(1):OPEN"S"FOR OUTPUT AS 1:CLOSE:POKE&HD000,2"#;
    let files = [
        ("one.dsk", disk(program)),
        ("two.dsk", disk("REM")),
        ("three.dsk", disk("END")),
        ("set.m3u", b"one.dsk\ntwo.dsk\n".into()),
    ];
    let storage = storage_with(&files);
    let mut game = start(&storage, "set.m3u");
    run_until(&mut game, |machine| machine.peek(0xD000) == 1);
    let bios = Bios::builtin(Standard::Ntsc);
    let Ok(Opened::Media(mut set)) =
        MemoryLibrary(storage.clone()).open("three.dsk".as_ref(), &bios)
    else {
        panic!("it is a disk")
    };
    game.add(set.remove(0)).unwrap();
    assert_eq!(game.media(), ["one.dsk", "two.dsk", "three.dsk"]);
    game.insert(Some(2));
    assert_eq!(game.inserted(), Some(2));

    let mut held = HeldControls::default();
    held.keys.push(Key::A);
    (0..5).for_each(|_| _ = turn(&mut game, &held));
    run_until(&mut game, |_| storage.paths().iter().any(|path| path.starts_with("data")));
    assert_eq!(game.machine().peek(0xD000), 2);
    let written = game.machine().floppy().unwrap().disks()[2].image();
    let stored = storage.paths().into_iter().filter(|path| path.starts_with("data"));
    assert!(written != files[2].1 && stored.map(|it| storage.read(&it).unwrap()).eq([written]));
}

#[test]
fn the_host_keeps_the_sram_and_cheats_hold() {
    let storage = Arc::default();
    let mut game = start_on(Setup::empty(), &storage, GameSource::Tumble);
    game.start_with_sram(&[5; 8192]).unwrap();
    game.cheats = vec!["0xC100=9".parse().unwrap()];
    run_until(&mut game, |machine| machine.frame() == 5);
    game.save_all().unwrap();
    assert!(game.sram().unwrap() == [5; 8192] && storage.paths().is_empty());
    assert_eq!(game.machine().ram_byte(0xC100), Some(9));
}
