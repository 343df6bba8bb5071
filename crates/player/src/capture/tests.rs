use std::sync::Arc;

use msx1_machine::{Action, Bios, Config, Standard};

use super::*;
use crate::Session;
use crate::storage::{Fill, MemoryStorage};

/// A machine that starts concert A at power-on.
fn singer() -> Machine {
    let writes = [(0, 254), (7, 0xBE), (8, 15)];
    let code =
        writes.map(|(register, value)| [0x3E, register, 0xD3, 0xA0, 0x3E, value, 0xD3, 0xA1]);
    let mut image = [code.as_flattened(), &[0x18, 0xFE]].concat();
    image.resize(0x8000, 0);
    let mut config = Config::new(Standard::Ntsc);
    config.bios = Bios::new(image, None).unwrap();
    Machine::new(config).unwrap()
}

fn session(storage: Arc<dyn Storage>) -> Session {
    let mut session = Session::new(storage);
    session.name = "game".into();
    session
}

fn read(session: &Session, name: &str) -> Vec<u8> {
    session.storage.read(&Path::new(".").join(name)).unwrap()
}

fn play(session: &mut Session, machine: &mut Machine, frames: u32) {
    for _ in 0..frames {
        assert_eq!(session.run_frame(machine, machine.outputs()).failed_captures, []);
    }
}

#[test]
fn a_wav_is_the_same_however_the_sound_card_is_trimmed() {
    let mut captures = session(Arc::new(MemoryStorage::default()));
    for trimmed in [false, true] {
        let mut machine = singer();
        captures.toggle_capture(CaptureKind::Wav, &machine).unwrap();
        for frame in 0..60 {
            machine.set_sample_rate(trimmed.then_some(47_800 + 7 * frame));
            play(&mut captures, &mut machine, 1);
        }
        assert!(captures.toggle_capture(CaptureKind::Wav, &machine).unwrap().is_some());
    }
    let [muted, trimmed] = ["game-0001.wav", "game-0002.wav"].map(|name| {
        let wav = hound::WavReader::new(io::Cursor::new(read(&captures, name))).unwrap();
        wav.into_samples().collect::<hound::Result<Vec<i16>>>().unwrap()
    });
    assert!(muted == trimmed);
    assert_eq!(muted.len(), 44_156, "60 frames of 59,736 T-states");
    let cycles = muted[22_106..].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!(cycles.abs_diff(220) <= 1, "{cycles} cycles in half a second");
}

#[test]
fn captures_go_forward_through_jumps_in_time() {
    let mut machine = singer();
    let early = machine.snapshot();
    machine.run_until(100 * Standard::Ntsc.frame_length());
    let late = machine.save_state();
    let mut captures = session(Arc::new(MemoryStorage::default()));
    for kind in [CaptureKind::Gif, CaptureKind::Wav, CaptureKind::Vgm] {
        captures.toggle_capture(kind, &machine).unwrap();
    }
    play(&mut captures, &mut machine, 15);
    machine.restore(&early).unwrap();
    play(&mut captures, &mut machine, 15);
    machine.load_state(&late).unwrap();
    play(&mut captures, &mut machine, 15);
    machine.apply(Action::Reset);
    play(&mut captures, &mut machine, 15);
    assert_eq!(captures.finish_captures().len(), 3);

    let read = |extension| read(&captures, &format!("game-0001.{extension}"));
    assert!((read("wav").len() / 2 - 22).abs_diff(44_156) <= 2);
    assert!(u32::from_le_bytes(read("vgm")[0x18..0x1C].try_into().unwrap()).abs_diff(44_156) <= 1);
    let gif = read("gif");
    let images = ::gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter();
    assert_eq!(images.map(|image| image.unwrap().delay).sum::<u16>(), 100);
}

/// Storage whose folder has gone, though a capture could still grow if `has_room`.
struct Gone {
    has_room: bool,
}

fn gone<T>() -> io::Result<T> {
    Err(io::Error::other("its folder does not exist"))
}

impl Storage for Gone {
    fn data_folder(&self) -> io::Result<PathBuf> {
        gone()
    }

    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        gone()
    }

    fn write(&self, _: &Path, _: Fill) -> io::Result<()> {
        gone()
    }

    fn create_new(&self, _: &Path) -> io::Result<()> {
        gone()
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        gone()
    }

    fn list(&self, _: &Path) -> io::Result<Vec<String>> {
        gone()
    }

    fn spool(&self, path: &Path) -> io::Result<Box<dyn crate::storage::Spool>> {
        if self.has_room { MemoryStorage::default().spool(path) } else { gone() }
    }
}

#[test]
fn a_folder_that_has_gone_gives_messages() {
    let mut machine = singer();
    let started =
        session(Arc::new(Gone { has_room: false })).toggle_capture(CaptureKind::Gif, &machine);
    assert_eq!(started.unwrap_err().to_string(), "no GIF: its folder does not exist");
    let mut captures = session(Arc::new(Gone { has_room: true }));
    captures.toggle_capture(CaptureKind::Vgm, &machine).unwrap();
    play(&mut captures, &mut machine, 1);
    assert!(captures.finish_captures()[0].starts_with("no VGM: cannot create"));
}
