//! Tapes and disks through the player, with storage in memory and no display.

use std::sync::Arc;
use std::time::Duration;

use msx1_player::machine::media::Image;
use msx1_player::machine::media::disk::{DiskFile, DiskImage};
use msx1_player::machine::media::tape::Tape;
use msx1_player::machine::{Bios, Drive, Replay, Standard};
use msx1_player::settings::{Hotkey, Settings};
use msx1_player::setup::{Game, Medium, Setup};
use msx1_player::storage::{MemoryStorage, Storage};
use msx1_player::{HostInput, Interface, Key, KeyEvent, Player, RingReader, sound_ring};

const BAR_INK: u32 = 0xE6_CE80;

/// A tape of 6 KB of machine code, which stores 0x5A at 0xE000 and waits with the motor on.
fn tape() -> Image {
    let code = [0x3E, 0x5A, 0x32, 0x00, 0xE0, 0x3E, 0x08, 0xD3, 0xAB, 0xFB, 0x18, 0xFE];
    let mut file = [&b"\xFE\x00\xC0\xFF\xD7\x00\xC0"[..], &code].concat();
    file.resize(7 + 0x1800, 0);
    let game = Tape::of_binary("GAME", &file).unwrap();
    Image::new("game.cas", Tape::join(&[game.clone(), game]).to_cas().unwrap())
}

/// A disk whose program counts its runs in a file, and stores the count at 0xD000.
fn counting_disk() -> Image {
    let program = "10 OPEN\"COUNT\" FOR INPUT AS 1:INPUT#1,N:CLOSE\r\n\
                   20 OPEN\"COUNT\" FOR OUTPUT AS 1:PRINT#1,N+1:CLOSE:POKE &HD000,N+1\r\n";
    let files = [DiskFile::new("AUTOEXEC.BAS", program), DiskFile::new("COUNT", "0\r\n")];
    Image::new("count.dsk", DiskImage::from_files(&files).unwrap().bytes().into())
}

fn start(images: &[Image], storage: &Arc<MemoryStorage>) -> Game {
    let mut setup = Setup::empty();
    for image in images {
        setup.media.add(Medium::new(image, image, &Bios::builtin(Standard::Pal)).unwrap());
    }
    setup.start(storage.clone()).unwrap()
}

struct Host {
    player: Player,
    sound_card: RingReader,
    /// The time that the player has asked to wait.
    now: Duration,
    loudest: f32,
}

impl Host {
    fn new(images: &[Image], storage: &Arc<MemoryStorage>, fast_load: bool) -> Self {
        let Game { machine, session, .. } = start(images, storage);
        let mut settings = Settings::default();
        settings.fast_load = fast_load;
        let mut interface = Interface::new(&machine, "game", settings);
        let (writer, sound_card) = sound_ring(48_000);
        interface.connect_sound(writer);
        let player = Player::new(machine, session, interface, None);
        Self { player, sound_card, now: Duration::ZERO, loudest: 0.0 }
    }

    fn turn(&mut self, keys: &[KeyEvent]) {
        self.now = self.now.max(self.player.interface().next_frame_time());
        self.player.turn(self.now, &HostInput::from(keys));
        self.loudest = self.sound_card.block(960).fold(0.0, f32::max);
    }

    fn wait(&mut self, turns: u32) {
        (0..turns).for_each(|_| self.turn(&[]));
    }

    fn wait_for(&mut self, address: u16, value: u8) {
        while self.player.machine().peek(address) != value {
            assert!(
                self.player.machine().frame() < 5000,
                "{:?}",
                self.player.machine().text_screen()
            );
            self.turn(&[]);
        }
    }

    fn bar_length(&mut self) -> usize {
        let mut pixels = vec![0; 324 * 294];
        self.player.draw(&mut pixels, (324, 294));
        pixels[16 * 324..][..324].iter().filter(|&&pixel| pixel == BAR_INK).count()
    }
}

#[test]
fn a_tape_loads_without_waiting_under_a_bar_and_the_game_runs_in_real_time() {
    let mut host = Host::new(&[tape()], &Arc::default(), true);
    host.wait(2);
    let early = host.bar_length();
    host.wait(1);
    assert!(0 < early && early < host.bar_length());
    assert!(host.player.interface().title().contains("(tape)"));
    host.wait_for(0xE000, 0x5A);
    assert!(host.now < Duration::from_millis(100), "{:?}", host.now);

    host.wait(2);
    let frame = host.player.machine().frame();
    host.wait(50);
    assert!(host.player.machine().deck().is_playing());
    assert_eq!((host.player.machine().frame(), host.bar_length()), (frame + 50, 0));
}

#[test]
fn a_reset_loads_the_tape_again() {
    let mut host = Host::new(&[tape()], &Arc::default(), true);
    host.wait_for(0xE000, 0x5A);
    host.player.obey(Hotkey::Reset);
    host.wait(60);
    assert_eq!(host.player.machine().deck().position(), 0);
    host.wait(140);
    assert!(host.player.machine().text_screen().iter().any(|row| row.contains("Found:GAME")));
}

#[test]
fn in_real_time_the_tape_is_heard() {
    let mut host = Host::new(&[tape()], &Arc::default(), false);
    host.wait(500);
    assert_eq!(host.player.machine().frame(), 499);
    assert!(host.loudest > 0.01 && host.bar_length() > 0, "{}", host.loudest);
}

#[test]
fn a_slot_a_rewind_and_a_replay_in_the_middle_of_a_load_lead_to_the_same_machine() {
    let storage = Arc::default();
    let mut host = Host::new(&[tape()], &storage, true);
    host.wait(2);
    assert!(host.player.machine().deck().is_playing());
    host.player.record_to("load.replay".into());
    host.player.obey(Hotkey::SaveSlot);
    host.wait(1);
    host.player.obey(Hotkey::LoadSlot);
    host.wait(1);
    host.turn(&[KeyEvent::Down(Key::F11)]);
    host.wait(10);
    host.turn(&[KeyEvent::Up(Key::F11)]);
    host.wait_for(0xE000, 0x5A);
    host.player.finish(Some("end.state".as_ref()), false).unwrap();

    let [mut played, mut replayed, mut unbroken] =
        [(); 3].map(|()| start(&[tape()], &storage).machine);
    played.load_state(&storage.read("end.state".as_ref()).unwrap()).unwrap();
    let text = String::from_utf8(storage.read("load.replay".as_ref()).unwrap()).unwrap();
    let replay = Replay::load(&text, &mut replayed).unwrap();
    replayed.plan_input(replay.events());
    for machine in [&mut replayed, &mut unbroken] {
        machine.run_until(played.time());
        assert!(machine.snapshot() == played.snapshot());
    }
}

#[test]
fn hotkeys_wind_from_file_to_file_and_swap_disks() {
    let mut host = Host::new(&[tape()], &Arc::default(), false);
    let files = host.player.machine().config().tapes[0].files();
    let steps = [(Hotkey::WindForward, 0), (Hotkey::WindForward, 1), (Hotkey::WindBack, 0)];
    host.wait(30);
    for (hotkey, file) in steps {
        host.player.obey(hotkey);
        host.wait(1);
        assert_eq!(host.player.machine().deck().position(), files[file].start);
    }

    let second = Image::new("second.dsk", DiskImage::blank().bytes().into());
    let mut host = Host::new(&[counting_disk(), second], &Arc::default(), false);
    host.wait(2);
    for (disk, message) in [(1, "disk 2 of 2: second.dsk"), (0, "disk 1 of 2: count.dsk")] {
        host.player.obey(Hotkey::NextMedium);
        host.wait(1);
        assert_eq!(host.player.machine().floppy().unwrap().inserted(Drive::A), Some(disk));
        assert!(host.player.interface().title().contains(message));
    }
}

#[test]
fn a_disk_is_saved_without_an_orderly_end_and_an_older_state_leaves_a_backup() {
    let storage = Arc::default();
    for count in 1..=2 {
        let mut host = Host::new(&[counting_disk()], &storage, true);
        host.wait_for(0xD000, count);
        host.wait(40);
    }
    let mut host = Host::new(&[counting_disk()], &storage, true);
    host.player.obey(Hotkey::SaveSlot);
    host.wait_for(0xD000, 3);
    host.wait(40);
    host.player.obey(Hotkey::LoadSlot);
    host.player.finish(None, false).unwrap();
    let count_in = |ending: &str| {
        let path =
            storage.paths().into_iter().find(|path| path.to_str().unwrap().ends_with(ending));
        let image = DiskImage::read(&storage.read(&path.unwrap()).unwrap()).unwrap();
        image.files().unwrap().into_iter().find(|file| file.name == "COUNT").unwrap().bytes[1]
    };
    assert_eq!([count_in(".dsk"), count_in(".dsk.1.bak")], *b"23");
}

#[test]
fn a_disk_is_not_saved_while_a_file_is_being_written_anew() {
    let program = "10 OPEN\"SCORE\" FOR OUTPUT AS 1:FOR I=1 TO 400:NEXT:POKE &HD000,1\r\n\
                   20 FOR I=1 TO 400:NEXT:PRINT#1,\"new\":CLOSE:POKE &HD000,2\r\n";
    let files = [DiskFile::new("AUTOEXEC.BAS", program), DiskFile::new("SCORE", "old")];
    let disk = Image::new("score.dsk", DiskImage::from_files(&files).unwrap().bytes().into());
    let storage = Arc::default();
    let mut host = Host::new(&[disk], &storage, true);
    host.wait_for(0xD000, 1);
    host.wait(30);
    assert!(host.player.machine().floppy().unwrap().disks()[0].is_changed());
    assert_eq!((host.player.machine().peek(0xD000), storage.paths().len()), (1, 0));
    host.wait_for(0xD000, 2);
    host.wait(40);
    assert_eq!(storage.paths().len(), 1);
}

#[test]
fn a_save_to_tape_is_there_the_next_time_with_no_set_up() {
    let storage = Arc::default();
    for (text, expected) in [
        ("poke-12288,77:bsave\"cas:s\",-12288,-12287:poke-12287,1\n", 1),
        ("bload\"cas:s\":poke-12287,2\n", 2),
    ] {
        let Game { mut machine, session, .. } = start(&[], &storage);
        machine.plan_typing(text, None).unwrap();
        let interface = Interface::new(&machine, "basic", Settings::default());
        let (player, (_, sound_card)) =
            (Player::new(machine, session, interface, None), sound_ring(48_000));
        let mut host = Host { player, sound_card, now: Duration::ZERO, loudest: 0.0 };
        host.wait_for(0xD001, expected);
        assert_eq!(host.player.machine().peek(0xD000), 77);
        host.player.finish(None, true).unwrap();
    }
}
