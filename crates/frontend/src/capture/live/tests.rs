use std::fs;

use msx1_machine::{Action, Bios, Config, Standard};
use tempfile::TempDir;

use super::*;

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

fn captures(folder: &TempDir, machine: &mut Machine) -> Captures {
    Captures::new(&CaptureOptions::default(), folder.path(), "game", machine).unwrap()
}

fn play(captures: &mut Captures, machine: &mut Machine, frames: u32) {
    for _ in 0..frames {
        machine.run_frame();
        assert_eq!(captures.frame(machine), [""; 0]);
    }
}

#[test]
fn a_wav_is_the_same_however_the_sound_card_is_trimmed() {
    let folder = TempDir::new().unwrap();
    for trimmed in [false, true] {
        let mut machine = singer();
        let mut captures = captures(&folder, &mut machine);
        captures.toggle(Kind::Wav, &mut machine);
        for frame in 0..60 {
            machine.set_sample_rate(trimmed.then_some(47_800 + 7 * frame));
            play(&mut captures, &mut machine, 1);
        }
        assert!(captures.toggle(Kind::Wav, &mut machine).starts_with("saved"));
    }
    let [muted, trimmed] = ["game-0001.wav", "game-0002.wav"].map(|name| {
        let wav = hound::WavReader::open(folder.path().join(name)).unwrap();
        wav.into_samples().collect::<Result<Vec<i16>, _>>().unwrap()
    });
    assert!(muted == trimmed);
    assert_eq!(muted.len(), 44_156, "60 frames of 59,736 T-states");
    let cycles = muted[22_106..].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!(cycles.abs_diff(220) <= 1, "{cycles} cycles in half a second");
}

#[test]
fn captures_go_forward_through_jumps_in_time() {
    let folder = TempDir::new().unwrap();
    let mut machine = singer();
    let early = machine.snapshot();
    machine.run_until(100 * Standard::Ntsc.frame_length());
    let late = machine.save_state();
    let mut captures = captures(&folder, &mut machine);
    for kind in [Kind::Gif, Kind::Wav, Kind::Vgm] {
        captures.toggle(kind, &mut machine);
    }
    play(&mut captures, &mut machine, 15);
    machine.restore(&early).unwrap();
    play(&mut captures, &mut machine, 15);
    machine.load_state(&late).unwrap();
    play(&mut captures, &mut machine, 15);
    machine.apply(Action::Reset);
    play(&mut captures, &mut machine, 15);
    assert_eq!(captures.finish().len(), 3);

    let read = |extension| fs::read(folder.path().join(format!("game-0001.{extension}"))).unwrap();
    assert!((read("wav").len() / 2 - 22).abs_diff(44_156) <= 2);
    assert!(u32::from_le_bytes(read("vgm")[0x18..0x1C].try_into().unwrap()).abs_diff(44_156) <= 1);
    let gif = read("gif");
    let images = ::gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter();
    assert_eq!(images.map(|image| image.unwrap().delay).sum::<u16>(), 100);
}

#[test]
fn a_folder_that_has_gone_gives_messages() {
    let folder = TempDir::new().unwrap();
    let mut machine = singer();
    let mut captures = captures(&folder, &mut machine);
    captures.toggle(Kind::Vgm, &mut machine);
    folder.close().unwrap();
    assert_eq!(captures.toggle(Kind::Gif, &mut machine), "no GIF: its folder does not exist");
    play(&mut captures, &mut machine, 1);
    assert!(captures.finish()[0].starts_with("no VGM: cannot create"));
}
