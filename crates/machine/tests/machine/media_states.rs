//! States, history and replays in the middle of loads, and across writes to tape and disk.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use msx1_machine::media::tape::Tape;
use msx1_machine::{Drive, Floppy, History, Part, Recordings, Replay, RollbackStates};
use proptest::prelude::*;

use super::deck::start_up;
use super::determinism::seeded;
use super::floppy::{disk, read_sector, rom_with, start_drive, write_sector};
use super::recorder::{noise, times, with_motor};
use super::*;

/// Long enough for the program to go round twice.
const FRAMES: u64 = 330;

/// Reads the tape, and then the saves; writes a save; reads a sector and writes one, over and over.
/// All that it reads from the tape goes into what it writes.
fn busy_with(change: impl FnOnce(&mut Config)) -> Machine {
    // in a,(0xA2); rlca; adc a,c; ld c,a
    let listen = with_motor(&times(60_000, &[0xDB, 0xA2, 0x07, 0x89, 0x4F]).repeat(2));
    let disk_work = [start_drive(), read_sector(4), write_sector(4)].concat();
    let round = [listen, vec![0x61], with_motor(&noise(3000)), disk_work].concat();
    let mut machine = running_with(&repeating(&start_up(), &round), |config| {
        let tape = |pulse: u32| Tape::from_pulses((0..2000).map(|index| pulse + index % 7 * 90));
        (config.tapes, config.recordings) =
            (vec![tape(500), tape(900)], Some(Recordings::default()));
        config.floppy = Some(Floppy::new(vec![disk(0x10), disk(0x20)]));
        change(config);
    });
    machine.set_outputs(msx1_machine::Outputs::NONE);
    machine
}

fn busy() -> Machine {
    busy_with(|_| {})
}

fn after(frames: u64) -> Machine {
    let mut machine = busy();
    machine.run_until(frames * FRAME);
    machine
}

fn action() -> impl Strategy<Value = Action> {
    let index = || prop::option::weighted(0.9, 0..2u8);
    prop_oneof![
        index().prop_map(Action::InsertTape),
        (0..3_000_000u64).prop_map(Action::WindTape),
        (prop::sample::select(&Drive::ALL[..]), index())
            .prop_map(|(drive, disk)| Action::InsertDisk { drive, disk }),
    ]
}

/// The first moment, in steps of 2000 T-states from where it is, at which `holds`.
fn run_to(machine: &mut Machine, holds: impl Fn(&Machine) -> bool) {
    while !holds(machine) {
        assert!(machine.frame() < 2 * FRAMES, "that moment never comes");
        machine.run_until(machine.time() + 2000);
    }
}

#[test]
fn a_state_from_the_middle_of_any_transfer_goes_on_like_the_unbroken_run() {
    let moments: [fn(&Machine) -> bool; 7] = [
        |it| it.deck().position() > 500_000,
        |it| it.deck().output_changes() > 1000,
        |it| it.peek(0xC080) == 0x14,
        |it| it.peek(0xC1FF) == 0x14 && it.floppy().unwrap().peek(3) > 0x80,
        |it| it.floppy().unwrap().writes() > 0,
        |it| it.deck().is_on_saves() && it.deck().is_playing() && it.psg_registers()[14] < 0x80,
        |it| it.deck().output_changes() > 4000,
    ];
    let (end, mut machine) = (after(FRAMES).save_state(), busy());
    for (index, moment) in moments.into_iter().enumerate() {
        run_to(&mut machine, moment);
        let mut quick = vec![0; machine.quick_state_size()];
        machine.save_quick_state(&mut quick).unwrap();
        let [mut first, mut second] = [busy(), busy()];
        first.load_state(&machine.save_state()).unwrap();
        second.load_quick_state(&quick).unwrap();
        for mut loaded in [first, second] {
            assert_eq!(loaded.psg_registers(), machine.psg_registers(), "moment {index}");
            loaded.run_until(FRAMES * FRAME);
            assert!(loaded.save_state() == end, "moment {index}");
        }
    }
}

#[test]
fn going_back_over_a_write_takes_it_back_and_counts_as_a_change() {
    let mut history = History::new(busy());
    history.run_until(FRAMES * FRAME);
    let written = |machine: &Machine| {
        let (deck, floppy) = (machine.deck(), machine.floppy().unwrap());
        let is_written = [!deck.recordings().unwrap().is_empty(), floppy.disks()[0].is_changed()];
        (is_written, [deck.writes(), floppy.writes()])
    };
    let (mut loaded, (is_written, counts)) =
        (history.machine().clone(), written(history.machine()));
    assert_eq!(is_written, [true; 2]);
    history.seek(FRAME);
    loaded.load_state(&history.machine().save_state()).unwrap();
    for machine in [history.machine(), &loaded] {
        assert_eq!(written(machine), ([false; 2], counts.map(|count| count + 1)));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_moment_comes_back_as_it_was(
        script in prop::collection::vec((1..50 * FRAME, prop::option::of(action())), 12),
        order in prop::collection::vec(any::<prop::sample::Index>(), 12),
    ) {
        let (mut history, mut moments) = (History::new(busy()), Vec::new());
        for (wait, action) in script {
            history.run_until(history.machine().time() + wait);
            action.into_iter().for_each(|action| history.apply(action));
            moments.push(history.machine().snapshot());
        }
        for snapshot in order.iter().map(|index| index.get(&moments)) {
            history.seek(snapshot.time());
            prop_assert!(history.machine().snapshot() == *snapshot);
        }
    }

    #[test]
    fn a_replay_is_exact_whatever_was_saved_before_it(
        start in 0..100u64,
        script in prop::collection::vec((1..60u64, action()), 1..6),
    ) {
        let earlier = after(FRAMES);
        let mut machine = busy_with(|config| {
            config.recordings = earlier.deck().recordings().cloned();
            config.floppy.as_mut().unwrap().disks = earlier.floppy().unwrap().disks().to_vec();
        });
        machine.run_until(start * FRAME);
        let (mut replay, mut frame) = (Replay::starting_at(&machine), start);
        for (wait, action) in script {
            frame += wait;
            replay.record(frame, &[action]);
            machine.schedule(frame * FRAME, action);
        }
        machine.run_until((frame + 100) * FRAME);

        let mut other = busy_with(|config| config.recordings = None);
        let replay = Replay::load(&replay.to_string(), &mut other).unwrap();
        other.plan_input(replay.events());
        other.run_until((frame + 100) * FRAME);
        prop_assert!(other.save_state() == machine.save_state());
    }
}

/// The state's map, changed and with its checksum made right again.
pub fn altered(state: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut message = Vec::new();
    DeflateDecoder::new(&state[12..]).read_to_end(&mut message).unwrap();
    change(&mut message);
    let mut packer = DeflateEncoder::new(state[..12].to_vec(), Compression::none());
    packer.write_all(&message).unwrap();
    let mut file = packer.finish().unwrap();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// Where the value after the last `key` of a MessagePack map begins.
pub fn value_of(message: &[u8], key: &str) -> usize {
    let name = [&[0xA0 + key.len() as u8], key.as_bytes()].concat();
    message.windows(name.len()).rposition(|window| window == name).expect(key) + name.len()
}

#[test]
fn no_number_in_a_state_of_the_deck_causes_a_panic() {
    let mut machine = busy();
    run_to(&mut machine, |it| it.deck().output_changes() > 4000);
    let state = machine.save_state();
    let keys = "inserted position last_read load_start polls group_start motor_start save_end \
                dropped too_long first_edge last_edge edges lead_in length";
    let mut accepted = 0;
    for key in keys.split_whitespace() {
        for number in [0, 255, 0xFFFF, u32::MAX.into(), u64::MAX] {
            let file = altered(&state, |message| {
                let start = value_of(message, key);
                let size = if message[start] < 0xCC { 0 } else { 1 << (message[start] - 0xCC) };
                message
                    .splice(start..=start + size, [0xCF].into_iter().chain(number.to_be_bytes()));
            });
            if machine.load_state(&file).is_ok() {
                accepted += 1;
                machine.run_until(machine.time() + 25 * FRAME);
                machine.save_quick_state(&mut vec![0; machine.quick_state_size()]).unwrap();
            }
        }
    }
    assert!(accepted > 40, "{accepted}");
}

#[test]
fn a_state_names_the_medium_that_differs() {
    type Change = fn(&mut Config);
    fn floppy(config: &mut Config) -> &mut Floppy {
        config.floppy.as_mut().unwrap()
    }
    let cases: [(&str, Change); 7] = [
        ("as the tape, not none", |it| it.tapes.clear()),
        ("as the tape, not SHA-1", |it| it.tapes.reverse()),
        ("as the disk, not none", |it| it.floppy = None),
        ("as the disk, not SHA-1", |it| floppy(it).disks[1] = disk(0x30)),
        ("(protected)", |it| floppy(it).disks[0] = disk(0x10).with_write_protection(true)),
        ("as the disk ROM, not SHA-1", |it| floppy(it).rom = rom_with(0x5000, &[])),
        ("2 as the floppy interface's slot, not 1", |it| {
            floppy(it).slot = msx1_machine::slots::SlotId::primary(1);
        }),
    ];
    let state = busy().save_state();
    for (phrase, change) in cases {
        let message = busy_with(change).load_state(&state).unwrap_err().to_string();
        assert!(message.contains(phrase), "{message}");
    }
    let needed = busy_with(|config| config.floppy = None).part_needed_for(&state);
    assert!(matches!(needed, Some(Part::Disks(disks)) if disks.len() == 2));
}

#[test]
fn a_state_carries_made_up_disks() {
    let made_up = |fill| {
        busy_with(|config| {
            let floppy = config.floppy.as_mut().unwrap();
            (floppy.disks[0], floppy.disks_are_made_up) = (disk(fill), true);
        })
    };
    let (mut saved, mut loaded) = (made_up(0x30), made_up(0x40));
    saved.run_until(FRAMES * FRAME);
    loaded.load_state(&saved.save_state()).unwrap();
    let image = |machine: &Machine| machine.floppy().unwrap().disks()[0].image();
    assert!(image(&loaded) == image(&saved) && image(&loaded)[0] == 0x31);
}

#[test]
fn a_state_brings_its_own_version_of_the_built_in_disk_rom() {
    use sha1::{Digest, Sha1};
    let mut earlier = *msx1_roms::DISK;
    earlier[0x3000] ^= 1;
    let state = altered(&busy().save_state(), |message| {
        let hashes = [msx1_roms::DISK, &earlier].map(|image| hex::encode(Sha1::digest(image)));
        let changes = [[&msx1_roms::DISK[..], &earlier], hashes.each_ref().map(String::as_bytes)];
        for [old, new] in changes {
            let start = message.windows(old.len()).position(|window| window == old).unwrap();
            message[start..][..old.len()].copy_from_slice(new);
        }
    });
    let mut machine = busy();
    machine.load_state(&state).unwrap();
    machine.run_frame();
    assert_eq!(machine.peek(0x7000), earlier[0x3000]);
}

#[test]
fn a_state_with_no_recorder_leaves_the_recordings_and_its_replay_has_none() {
    let bare = Machine::new(Config::new(Standard::Ntsc)).unwrap();
    let (mut config, recordings) =
        (bare.config().clone(), after(FRAMES).deck().recordings().cloned());
    config.recordings.clone_from(&recordings);
    let mut machine = Machine::new(config).unwrap();
    machine.load_state(&bare.save_state()).unwrap();
    assert_eq!(machine.deck().recordings(), recordings.as_ref());
    Replay::load(&Replay::starting_at(&bare).to_string(), &mut machine).unwrap();
    assert!(machine.save_state() == bare.save_state());
}

#[test]
fn a_rollback_state_with_no_recorder_leaves_the_recordings_too() {
    let states = RollbackStates::new(&busy());
    let mut state = vec![0; states.size()];
    states.save(&busy_with(|config| config.recordings = None), [0; 16], &mut state).unwrap();

    let mut machine = after(FRAMES);
    let recordings = machine.deck().recordings().cloned();
    machine.load_state(&state).unwrap();
    assert!(machine.deck().recordings() == recordings.as_ref());
}

#[test]
fn a_quick_state_has_room_for_a_disk_that_is_written_all_over() {
    let original = msx1_machine::fdc::Disk::new(
        vec![0; 737_280].into(),
        msx1_machine::fdc::Geometry::new(80, 2, 9),
    );
    let written = original.unwrap().with_contents(&vec![0xE5; 737_280]).unwrap();
    let mut machine = busy_with(|config| {
        (config.floppy, config.recordings) = (Some(Floppy::new(vec![written])), None);
    });
    run_to(&mut machine, |it| it.peek(0xC080) == 0xE5);
    machine.save_quick_state(&mut vec![0; machine.quick_state_size()]).unwrap();
}

/// Saved from [`busy`] in its second save. Never regenerate it.
#[test]
fn a_stored_state_with_a_tape_recordings_and_a_written_disk_still_loads_and_runs() {
    let mut machine = busy();
    machine.load_state(include_bytes!("fixtures/version-2-media.state")).unwrap();
    let sector =
        |machine: &Machine| machine.floppy().unwrap().disks()[0].image()[3 * 512..4 * 512].to_vec();
    let is_counting =
        |bytes: &[u8]| bytes.windows(2).all(|pair| pair[1] == pair[0].wrapping_add(1));
    assert!(machine.deck().is_recording() && is_counting(&sector(&machine)));
    let writes = machine.floppy().unwrap().writes();
    run_to(&mut machine, |it| it.floppy().unwrap().writes() > writes);
    let tape = machine.deck().recordings().unwrap().to_tape();
    assert_eq!(tape.pulses().filter(|&pulse| pulse < 10_000).count(), 2 * 2999);
}
