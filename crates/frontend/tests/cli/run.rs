//! What `msx1 run` writes, for programs whose results follow from the data sheets.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::folder::{Folder, STOP, bios, out};

/// Runs `code` from power-on and returns standard output.
fn run(code: &[&[u8]], arguments: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.write("test.rom", bios(code));
    folder.bytes(&format!("run --bios test.rom {arguments}"))
}

#[test]
fn state_has_the_registers_and_the_time() {
    // `ld bc,0x1234`, `ld ix,0x5678`.
    let load: &[u8] = &[0x01, 0x34, 0x12, 0xDD, 0x21, 0x78, 0x56];
    let code = [load, &out(0x99, &[0xF4, 0x87]), &out(0xA0, &[2]), &out(0xA1, &[99]), STOP];
    // 112 T-states of setting up, then `jr` in steps of 13 until the frame is over.
    for (machine, tstates) in [("ntsc", 59_743), ("pal", 71_365)] {
        let text = run(&code, &format!("--machine {machine} --frames 1 --state -"));
        let start = format!(
            "{{\n  \"machine\": \"{machine}\",\n  \"frames\": 1,\n  \"tstates\": {tstates},\n  \"cpu\": {{\n"
        );
        assert_eq!(String::from_utf8_lossy(&text[..start.len()]), start);
        let state: Value = serde_json::from_slice(&text).unwrap();
        assert_eq!([&state["cpu"]["bc"], &state["cpu"]["ix"]], [0x1234, 0x5678]);
        assert_eq!(state["cpu"]["iff1"], false);
        assert_eq!(state["vdp"]["registers"], json!([0, 0, 0, 0, 0, 0, 0, 0xF4]));
        assert_eq!(state["psg"]["registers"][2], 99);
    }
}

#[test]
fn no_frames_give_the_power_on_memory() {
    assert_eq!(run(&[STOP], "--frames 0 --dump-ram -"), [0xFF; 0x10000]);
    assert_eq!(run(&[STOP], "--frames 0 --dump-vram -"), [0; 0x4000]);
}

#[test]
fn the_trace_stamps_each_access() {
    // `in a,(0x10)`, where nothing answers.
    let trace = run(&[&out(0xA0, &[7, 8]), &[0xDB, 0x10], STOP], "--frames 2 --trace-io -");
    assert_eq!(String::from_utf8(trace).unwrap(), "17 w a0 07\n37 w a0 08\n49 r 10 ff\n");
}

#[test]
fn pictures_show_the_backdrop_of_a_blanked_screen() {
    const WHITE: u8 = 15;
    let code = [&out(0x99, &[WHITE, 0x87]), STOP];
    for frames in [1, 2, 9] {
        assert_eq!(run(&code, &format!("--frames {frames} --dump-screen -")), [WHITE; 256 * 192]);
    }
    for (machine, height) in [("ntsc", 243), ("pal", 294)] {
        let file = run(&code, &format!("--machine {machine} --frames 3 --screenshot -"));
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut rgb = vec![0; 284 * height * 3];
        let frame = reader.next_frame(&mut rgb).unwrap();
        assert_eq!((frame.width, frame.height as usize), (284, height));
        assert!(rgb.iter().all(|&level| level > 0xE0));
    }
}

#[test]
fn drawing_every_frame_changes_no_result() {
    let folder = Folder::new();
    let run = "run --frames 40 --dump-screen - --dump-ram - --dump-vram - --state -";
    assert!(folder.bytes(run) == folder.bytes(&format!("{run} --draw")));
}

#[test]
fn the_wav_file_has_the_length_of_the_run_and_the_pitch_of_the_tone() {
    let set = |register, value| [out(0xA0, &[register]), out(0xA1, &[value])].concat();
    let file = run(&[&set(0, 254), &set(7, 0xBE), &set(8, 15), STOP], "--frames 120 --wav -");
    let reader = hound::WavReader::new(Cursor::new(file)).unwrap();
    assert_eq!((reader.spec().channels, reader.spec().sample_rate), (1, 44_100));
    let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
    assert_eq!(samples.len() as u64, 120 * 59_736 * 44_100 / 3_579_545);

    // 3,579,545 / 32 / 254 = 440.4 Hz.
    let second = &samples[22_050..][..44_100];
    let middle = second.iter().max().unwrap().midpoint(*second.iter().min().unwrap());
    let cycles = second.windows(2).filter(|pair| pair[0] < middle && pair[1] >= middle).count();
    assert!((440..=441).contains(&cycles), "{cycles} Hz");
}

/// The frames in which keyboard row 8 changed, with its new value.
fn changes_of_row_8(script: &[u8]) -> Vec<(u64, String)> {
    let folder = Folder::new();
    // `in a,(0xA9)` for ever.
    folder.write(
        "test.rom",
        bios(&[&out(0xAB, &[0x82]), &out(0xAA, &[8]), &[0xDB, 0xA9, 0x18, 0xFC]]),
    );
    folder.write("keys.txt", script);
    let trace = folder.text("run --bios test.rom --frames 5 --input keys.txt --trace-io -");
    let mut reads: Vec<(u64, String)> = trace
        .lines()
        .filter_map(|line| line.split_once(" r a9 "))
        .map(|(time, value)| (time.parse::<u64>().unwrap() / 59_736, value.to_owned()))
        .collect();
    reads.dedup_by(|later, earlier| later.1 == earlier.1);
    reads
}

#[test]
fn input_acts_in_its_frame_however_the_file_was_saved() {
    let expected = [(0, "ff".into()), (2, "fe".into()), (4, "ff".into())];
    assert_eq!(changes_of_row_8(b"2 press space\n4 release space\n"), expected);
    let notepad = "\u{FEFF}# Título\r\n4\tRELEASE\tSpace \r\n\r\n 2 Press SPACE";
    assert_eq!(changes_of_row_8(notepad.as_bytes()), expected);
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(changes_of_row_8(&utf16), expected);
}

#[test]
fn a_bad_input_line_is_pointed_at() {
    let folder = Folder::new();
    folder.write("keys.txt", "1 press a\r2 press spcae\r");
    folder.refuses("run --frames 1 --input keys.txt", &["keys.txt:2: unknown key \"spcae\""]);
}

#[test]
fn bench_reports_a_speed_and_what_was_drawn() {
    for (option, drawn) in
        [("", "nothing"), ("--draw", "every frame"), ("--bench-renderer offscreen", "every frame")]
    {
        let report = Folder::new().text(&format!("run game.rom --frames 600 --bench {option}"));
        let (speed, rest) = report.split_once(' ').unwrap();
        assert!(speed.parse::<f64>().unwrap() > 0.0);
        let expected = format!(
            "emulated seconds per CPU second ({drawn} drawn, sound synthesised; 10.0 s in "
        );
        assert!(rest.starts_with(&expected), "{report}");
    }
}
