//! `run --gif` and `--vgm`, read back by decoders that know nothing of how they were written.

use std::io::Read;

use flate2::read::GzDecoder;
use msx1_machine::psg::{Chip, Psg};

use crate::folder::{Folder, STOP, bios, cartridge, out};

const CLOCK_HZ: u64 = 3_579_545;

fn field(vgm: &[u8], offset: usize) -> usize {
    u32::from_le_bytes(vgm[offset..offset + 4].try_into().unwrap()) as usize
}

/// Each write with its sample, once the header's length and duration have been checked.
fn writes(vgm: &[u8]) -> Vec<(u64, &[u8])> {
    assert_eq!((&vgm[..4], field(vgm, 4) + 4, field(vgm, 8)), (&b"Vgm "[..], vgm.len(), 0x161));
    let (mut rest, mut sample, mut writes) = (&vgm[0x34 + field(vgm, 0x34)..], 0, Vec::new());
    while rest != [0x66] {
        let (length, wait) = match rest[0] {
            0x61 => (3, u16::from_le_bytes([rest[1], rest[2]])),
            short @ 0x70..=0x7F => (1, u16::from(short - 0x6F)),
            0xA0 => (3, 0),
            0xD2 => (4, 0),
            other => panic!("command {other:#x}"),
        };
        writes.extend((rest[0] >= 0xA0).then_some((sample, &rest[..length])));
        (rest, sample) = (&rest[length..], sample + u64::from(wait));
    }
    assert_eq!(sample, field(vgm, 0x18) as u64);
    writes
}

/// 40 T-states, with the write on the 37th.
fn psg(register: u8, value: u8) -> Vec<u8> {
    [out(0xA0, &[register]), out(0xA1, &[value])].concat()
}

/// `ld b,0`, `djnz $`: 8 + 255 x 14 + 9 T-states.
const PAUSE: &[u8] = &[0x06, 0x00, 0x10, 0xFE];

/// Concert A, then its octave, with writes that belong in no log between them.
fn tune() -> Folder {
    let folder = Folder::new();
    let concert_a = [psg(0, 254), psg(7, 0xBE), psg(8, 15)].concat();
    let unheard = [psg(15, 0x8F), psg(16, 1)].concat();
    folder.write("tune.rom", bios(&[&concert_a, PAUSE, &unheard, &psg(0, 127), STOP]));
    folder
}

/// The rising edges of a fresh PSG in the half second after it has been given the log.
fn cycles_in_half_a_second(vgm: &[u8]) -> usize {
    let mut chip = Psg::new(Chip::Ay8910);
    for (sample, write) in writes(vgm) {
        chip.skip_until(sample * CLOCK_HZ / 44_100);
        chip.select(write[1]);
        chip.write(write[2]);
    }
    let mut cycles = 0;
    chip.run_until(chip.time() + CLOCK_HZ / 2, |_, delta| cycles += usize::from(delta > 0));
    cycles
}

#[test]
fn a_vgm_has_each_write_on_its_sample_and_plays_the_tune() {
    let vgm = tune().bytes("run --bios tune.rom --frames 120 --vgm - --trace-io ports.txt");
    assert_eq!((field(&vgm, 0x74), vgm[0x78], field(&vgm, 0x9C)), (1_789_773, 0, 0));
    assert_eq!(field(&vgm, 0x18) as u64, 120 * 262 * 228 * 44_100 / CLOCK_HZ);
    let expected = [(37, 0, 254), (77, 7, 0xBE), (117, 8, 15), (120 + 3587 + 117, 0, 127)];
    let writes = writes(&vgm);
    assert_eq!(writes.len(), 14 + expected.len());
    for (&write, (time, register, value)) in writes[14..].iter().zip(expected) {
        assert_eq!(write, (time * 44_100 / CLOCK_HZ, &[0xA0, register, value][..]));
    }
    assert!(cycles_in_half_a_second(&vgm).abs_diff(440) <= 1);
}

#[test]
fn a_vgm_begun_in_mid_note_starts_with_the_registers() {
    let folder = tune();
    folder.bytes("run --bios tune.rom --frames 5 --save-state s");
    let vgm = folder.bytes("run --bios tune.rom --load-state s --frames 5 --vgm -");
    assert!(writes(&vgm).iter().all(|&(sample, _)| sample == 0));
    assert!(cycles_in_half_a_second(&vgm).abs_diff(440) <= 1);
}

#[test]
fn a_vgz_is_the_same_gzipped_and_a_ym2149_is_named() {
    let folder = tune();
    let vgm = folder.bytes("run --bios tune.rom --psg ym2149 --frames 5 --vgm -");
    folder.bytes("run --bios tune.rom --psg ym2149 --frames 5 --vgm tune.VGZ");
    let mut unpacked = Vec::new();
    GzDecoder::new(&folder.read("tune.VGZ")[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!((unpacked, vgm[0x78]), (vgm, 0x10));
}

struct Film {
    delays: Vec<u64>,
    areas: Vec<usize>,
    /// Red, green and blue, when every image has been laid on.
    screen: Vec<[u8; 3]>,
}

fn watch(gif: &[u8]) -> Film {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut film = Film { delays: vec![], areas: vec![], screen: vec![[1, 2, 3]; width * height] };
    while let Some(image) = decoder.read_next_frame().unwrap() {
        film.delays.push(image.delay.into());
        film.areas.push(image.buffer.len() / 4);
        let corner = usize::from(image.top) * width + usize::from(image.left);
        let columns = usize::from(image.width);
        for (index, pixel) in image.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            film.screen[corner + index / columns * width + index % columns]
                .copy_from_slice(&pixel[..3]);
        }
    }
    film
}

#[test]
fn a_gif_lasts_as_long_as_the_run_with_no_delay_that_browsers_stretch() {
    let folder = Folder::new();
    // `inc c`, `ld a,c` and a write to the backdrop, for ever: no frame is like the last.
    let flicker = [&[0x0C, 0x79, 0xD3, 0x99][..], &out(0x99, &[0x87]), PAUSE, &[0xC3, 0, 0]];
    folder.write("flicker.rom", bios(&flicker));
    for (machine, hundredths) in [("ntsc", 1001), ("pal", 1196)] {
        let run = format!("run --bios flicker.rom --machine {machine} --frames 600 --gif -");
        let film = watch(&folder.bytes(&run));
        // The last image gets the shortest delay, however little of the run is left.
        assert!(film.delays.iter().sum::<u64>().abs_diff(hundredths) <= 2, "{machine}");
        assert!(film.delays.iter().all(|delay| (2..=3).contains(delay)), "{machine}");
    }
}

#[test]
fn a_gif_adds_up_to_the_screenshot_from_changed_rectangles() {
    let folder = Folder::new();
    // The bundled cartridge, whose title moves. At 50 Hz the last of these frames is in the GIF.
    let film = watch(&folder.bytes("run --machine pal --frames 300 --gif - --screenshot end.png"));
    let png = std::io::Cursor::new(folder.read("end.png"));
    let mut screenshot = vec![0; film.screen.len() * 3];
    png::Decoder::new(png).read_info().unwrap().next_frame(&mut screenshot).unwrap();
    assert!(film.screen.as_flattened() == screenshot);
    assert!(film.areas.iter().filter(|&&area| area < film.screen.len() / 2).count() > 3);
}

#[test]
fn a_still_picture_is_stored_once() {
    let film = watch(&tune().bytes("run --bios tune.rom --frames 600 --gif -"));
    assert_eq!(film.delays, [1001]);
}

#[cfg(unix)]
#[test]
fn a_capture_that_runs_out_of_room_leaves_the_old_file_and_nothing_else() {
    for kind in ["gif", "wav"] {
        let folder = Folder::new();
        folder.write("old", "old");
        let script = format!("trap '' XFSZ; ulimit -f 1; $0 run --frames 300 --{kind} old");
        let outcome = folder.shell(&script).assert().code(2);
        assert!(String::from_utf8_lossy(&outcome.get_output().stderr).contains("cannot write old"));
        assert_eq!(folder.read("old"), b"old");
        assert_eq!(std::fs::read_dir(folder.path(".")).unwrap().count(), 2);
    }
}

/// `ld a,value`, `ld (address),a`.
fn store(address: u16, value: u8) -> Vec<u8> {
    [&[0x3E, value, 0x32][..], &address.to_le_bytes()].concat()
}

#[test]
fn a_vgm_has_the_scc_from_the_start_and_from_a_saved_state() {
    let folder = Folder::new();
    let notes = [(0x9000, 0x3F), (0x9825, 0x71), (0x9883, 2), (0x988B, 9), (0x988F, 2)];
    let code = notes.map(|(address, value)| store(address, value)).concat();
    // Slot 1 goes in pages 1 and 2.
    let mut image = cartridge(&[&out(0xA8, &[0xD4]), &code, STOP]);
    image.resize(0x20000, 0);
    folder.write("scc.rom", image);
    let run = "run scc.rom --mapper konami-scc --frames 200 --vgm -";
    let expected = [[0xD2, 0, 0x25, 0x71], [0xD2, 1, 3, 2], [0xD2, 2, 1, 9], [0xD2, 3, 0, 2]];

    let vgm = folder.bytes(&format!("{run} --save-state s"));
    assert_eq!(field(&vgm, 0x9C), 1_789_773);
    let played = writes(&vgm).into_iter().filter(|&(sample, write)| sample > 0 && write[0] == 0xD2);
    assert_eq!(played.map(|(_, write)| write).collect::<Vec<_>>(), expected);

    let vgm = folder.bytes(&format!("{run} --load-state s"));
    assert!(expected.iter().all(|write| writes(&vgm).contains(&(0, write))));
}

#[test]
fn a_second_chip_and_an_scc_plus_are_in_the_header() {
    let vgm =
        Folder::new().bytes("run game.rom --mapper konami-scc --slot2 scc+ --frames 1 --vgm -");
    assert_eq!(field(&vgm, 0x9C), 0xC000_0000 | 1_789_773);
    let samples =
        |group| writes(&vgm).iter().filter(|(_, write)| write[..2] == [0xD2, group]).count();
    assert_eq!((samples(0), samples(0x84)), (128, 160));
}
