use std::sync::Arc;

use msx1_machine::media::program;
use msx1_machine::media::tape::Tape;
use msx1_machine::{Config, Machine, Replay, Standard};

use crate::settings::{Hotkey, Settings};
use crate::storage::{MemoryStorage, Storage};
use crate::testing::cartridge;
use crate::{ClipboardRequest, HostInput, Interface, Key, KeyEvent, Player, Session};

struct Host {
    player: Player,
    storage: Arc<MemoryStorage>,
}

impl Host {
    /// With `code`, a cartridge that starts with it. Otherwise BASIC, at power-on.
    fn new(code: Option<&[u8]>) -> Self {
        let mut config = Config::new(Standard::Ntsc);
        config.cartridges[0] = code.map(cartridge);
        let (machine, storage) =
            (Machine::new(config).unwrap(), Arc::new(MemoryStorage::default()));
        let interface = Interface::new(&machine, "test", Settings::default());
        let player = Player::new(machine, Session::new(storage.clone()), interface, None);
        Self { player, storage }
    }

    fn turn(&mut self, input: &HostInput) {
        let now = self.player.interface().next_frame_time();
        self.player.turn(now, input);
    }

    fn wait(&mut self, turns: u32) {
        (0..turns).for_each(|_| self.turn(&HostInput::default()));
    }

    fn keys(&mut self, keys: &[KeyEvent]) {
        self.turn(&keys.into());
    }

    fn start_paste(&mut self, text: &str) {
        self.turn(&HostInput { pasted: Some(text.into()), ..HostInput::default() });
    }

    /// Returns the turns until the paste ended, and the message about it.
    fn finish_paste(&mut self) -> (u32, String) {
        let mut turns = 0;
        while self.player.interface().is_pasting() {
            self.wait(1);
            turns += 1;
            assert!(turns < 5000, "{:#?}", self.player.machine().text_screen());
        }
        let title = self.player.interface().title();
        self.wait(120);
        (turns, title)
    }

    fn paste(&mut self, text: &str) -> (u32, String) {
        self.start_paste(text);
        self.finish_paste()
    }

    fn copy(&mut self) -> Option<String> {
        self.player.obey(Hotkey::Copy);
        match self.player.interface().take_clipboard_request()? {
            ClipboardRequest::Write(text) => Some(text),
            other => panic!("{other:?}"),
        }
    }

    fn assert_shows(&mut self, part: &str) {
        let text = self.copy().unwrap();
        assert!(text.contains(part), "{text}");
    }
}

/// BASIC's program: from TXTTAB to VARTAB.
fn program_in(machine: &Machine) -> Vec<u8> {
    (machine.slots().peek_word(0xF676)..machine.slots().peek_word(0xF6C2))
        .map(|at| machine.peek(at))
        .collect()
}

/// Lines of every length with every character, numbered downwards so that each moves the others.
fn listing(lines: usize) -> String {
    let mut random = fastrand::Rng::with_seed(17);
    let characters: Vec<char> =
        (' '..='~').filter(|&it| it != '"').chain("éÑ£█♥╳π".chars()).collect();
    let line = |number: usize| {
        let length = if number.is_multiple_of(50) { 200 } else { random.usize(..12) };
        let string: String = (0..length).map(|_| *random.choice(&characters).unwrap()).collect();
        format!("{number}0 if Aa then ?\"{string}\"\r\n")
    };
    (1..=lines).rev().map(line).collect()
}

fn tape_of(listing: &[u8]) -> Tape {
    const HEADER: &[u8] = b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74";
    let mut cas = [HEADER, &[0xEA; 10], b"PASTED"].concat();
    for block in listing.chunks(256) {
        cas.extend([HEADER, block, &vec![0x1A; 256 - block.len()]].concat());
    }
    Tape::read(&cas).unwrap()
}

#[test]
fn a_long_listing_arrives_as_it_does_from_a_tape() {
    let (text, mut host) = (listing(300), Host::new(None));
    let (turns, message) = host.paste(&text);
    assert!(message.ends_with(&format!("pasted {} characters", text.chars().count() - 300)));
    assert!(turns < 400, "{turns}");

    let mut config = Config::new(Standard::Ntsc);
    let file = program::for_msx(text.as_bytes(), |it| config.bios.code_of(it)).unwrap();
    config.tapes = vec![tape_of(&file)];
    let mut loaded = Machine::new(config).unwrap();
    loaded.set_drawing(false);
    loaded.plan_typing("load\"cas:\"\n", Some(120)).unwrap();
    let oks = |it: &Machine| it.text_screen().iter().filter(|row| row.trim() == "Ok").count();
    while oks(&loaded) < 2 {
        (0..500).for_each(|_| loaded.run_frame());
    }
    assert!(program_in(&loaded).len() > 7000);
    assert!(program_in(host.player.machine()) == program_in(&loaded));
}

#[test]
fn it_waits_for_a_busy_basic_and_turns_caps_off_meanwhile() {
    let mut host = Host::new(None);
    host.wait(120);
    host.keys(&[KeyEvent::Down(Key::CapsLock), KeyEvent::Up(Key::CapsLock)]);
    host.wait(10);
    let line = "?\"the quick brown fox jumps over the lazy dog, LLAMA and all\"";
    host.paste(&format!("for i=1 to 3000:next\n{line}\n"));
    host.assert_shows(&format!("Ok\n{line}\n{}\nOk\n", line[1..].trim_matches('"')));
    assert!(host.player.machine().caps_lamp());
}

#[test]
fn the_keys_that_ask_for_it_are_not_typed_with_it() {
    let mut host = Host::new(None);
    host.wait(120);
    host.keys(&[Key::LeftCtrl, Key::LeftShift, Key::V].map(KeyEvent::Down));
    assert_eq!(host.player.interface().take_clipboard_request(), Some(ClipboardRequest::Read));
    host.paste("?6*7\n");
    host.assert_shows("Ok\n?6*7\n 42\nOk\n");
}

#[test]
fn a_key_or_a_jump_stops_it_and_leaves_no_key_down() {
    for key in [Key::Escape, Key::F11] {
        let mut host = Host::new(None);
        host.wait(120);
        host.start_paste(&listing(100));
        host.wait(10);
        host.keys(&[KeyEvent::Down(key)]);
        host.keys(&[KeyEvent::Up(key)]);
        let (turns, message) = host.finish_paste();
        assert!(turns == 0 && message.contains("the paste is stopped after"), "{message}");
        assert!(!msx1_machine::Switch::all().any(|it| host.player.machine().is_pressed(it)));
        host.player.obey(Hotkey::Undo);
        assert_eq!(program_in(host.player.machine()), [0, 0]);
    }
}

#[test]
fn it_is_part_of_a_replay() {
    let mut host = Host::new(None);
    let mut machine = host.player.machine().clone();
    host.player.record_to("pasted.replay".into());
    host.paste(&listing(5));
    host.player.obey(Hotkey::RecordReplay);
    let text = String::from_utf8(host.storage.read("pasted.replay".as_ref()).unwrap()).unwrap();
    let replay = Replay::load(&text, &mut machine).unwrap();
    machine.plan_input(replay.events());
    (0..replay.end_frame()).for_each(|_| machine.run_frame());
    assert!(program_in(&machine).len() > 100);
    assert_eq!(program_in(&machine), program_in(host.player.machine()));
}

#[test]
fn a_program_that_scans_the_keyboard_itself_sees_every_key() {
    const NOP: [u8; 3] = [0; 3];
    const KILBUF: [u8; 3] = [0xCD, 0x56, 0x01];
    const READ_PORT: [u8; 7] = [0xF3, 0x3E, 0x00, 0xD3, 0xAA, 0xDB, 0xA9];
    const READ_NEWKEY: [u8; 7] = [0, 0, 0, 0, 0x3A, 0xE5, 0xFB];
    let (di, ei) = (0xF3, 0xFB);
    // A round of the delay is about a seventh of a frame.
    let cases = [
        ("quick", di, NOP, READ_PORT, 1),
        ("slow", di, NOP, READ_PORT, 100),
        ("slow, beside the BIOS's scan", ei, NOP, READ_PORT, 100),
        ("emptying the key buffer", ei, KILBUF, READ_PORT, 7),
        ("from the BIOS's copy", ei, KILBUF, READ_NEWKEY, 20),
    ];
    for (name, interrupts, call, read, delay) in cases {
        // Notes each new state of row 0, which has the keys 0 to 7, from 0xC000 up.
        #[rustfmt::skip]
        let code = [
            &[0x11, 0x00, 0xC0, 0x0E, 0xFF][..],      // ld de,0xC000; ld c,0xFF
            &call, &read, &[interrupts],              // loop:
            &[0xB9, 0x28, 0x03, 0x4F, 0x12, 0x13],    // unless A is C: ld c,a; ld (de),a; inc de
            &[0x21, 0x00, delay],                     // ld hl,256 * delay
            &[0x2B, 0x7C, 0xB5, 0x20, 0xFB],          // count HL down
            &[0x18, 0xE5],                            // jr loop
        ];
        let mut host = Host::new(Some(&code.concat()));
        host.wait(120);
        let text = "0112233376540123456701234567012345670123456770";
        let (turns, _) = host.paste(text);
        assert!(turns >= 8 * text.len() as u32 - 4, "{name}: it is not in real time");
        let states = (0xC000..).map(|at| host.player.machine().peek(at));
        let expected = text.bytes().flat_map(|digit| [!(1 << (digit - b'0')), 0xFF]);
        assert!(states.take(2 * text.len()).eq(expected), "{name}");
    }
}

#[test]
fn a_listing_is_copied_with_its_lines_whole_and_a_picture_is_not() {
    let line = format!("10 REM {}♥", "a word ".repeat(12));
    for screen in ["screen 0", "screen 1", "screen 0:width 40"] {
        let mut host = Host::new(None);
        host.paste(&format!("{line}\n{screen}:key off:cls:list\n"));
        assert_eq!(host.copy().unwrap(), format!("{line}\nOk\n"), "{screen}");
    }
    let mut host = Host::new(None);
    host.paste("screen 2:a$=input$(1)\n");
    assert_eq!(host.copy(), None);
}
