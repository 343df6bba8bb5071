//! `run --profile`, `--profile-stacks` and `--raster`.

use std::io::Cursor;

use crate::folder::{Folder, cartridge};

/// `ei; halt; call 0x4020; jr` back, where 0x4020 is `nop; ret`: 16 T-states in each frame.
fn folder() -> Folder {
    let folder = Folder::new();
    let mut main = vec![0xFB, 0x76, 0xCD, 0x20, 0x40, 0x18, 0xFA];
    main.resize(16, 0);
    folder.write("game.rom", cartridge(&[&main, &[0x00, 0xC9]]));
    folder.write("game.sym", "main EQU 04010H\ntick EQU 04020H\n");
    folder
}

#[test]
fn the_table_and_the_stacks_add_up_to_the_clock() {
    let folder = folder();
    let outputs = "--profile - --profile-stacks stacks --state state";
    let table = folder.text(&format!("run game.rom --frames 40 --profile-from 30 {outputs}"));
    let row = table.lines().find(|row| row.ends_with(" tick")).expect(&table);
    let cells: Vec<_> = row.split_whitespace().collect();
    assert_eq!(
        cells[..11],
        ["160", "160", "0", "10", "16", "16", "0.0", "16", "0.0", "30", "0x4020"]
    );

    let state: serde_json::Value = serde_json::from_slice(&folder.read("state")).unwrap();
    let elapsed = state["tstates"].as_u64().unwrap() - 30 * 59_736;
    let number = |cell: Option<&str>| cell.unwrap().parse::<u64>().unwrap();
    let rows = table.lines().skip_while(|row| !row.ends_with(" routine")).skip(1);
    assert_eq!(rows.map(|row| number(row.split_whitespace().nth(1))).sum::<u64>(), elapsed);
    let stacks = String::from_utf8(folder.read("stacks")).unwrap();
    assert_eq!(stacks.lines().map(|line| number(line.rsplit(' ').next())).sum::<u64>(), elapsed);
    assert!(stacks.contains(";main;tick 160\n"), "{stacks}");
}

#[test]
fn given_names_hide_those_beside_the_rom() {
    let folder = folder();
    folder.write("other.sym", "beat EQU 04020H\n");
    assert!(
        folder.text("run game.rom --frames 30 --symbols other.sym --profile -").contains("beat")
    );
}

#[test]
fn watching_changes_nothing_and_the_raster_is_whole() {
    let folder = folder();
    let run = "run game.rom --frames 30 --machine pal --save-state -";
    assert!(folder.bytes(run) == folder.bytes(&format!("{run} --profile p --raster r.png")));
    let mut reader = png::Decoder::new(Cursor::new(folder.read("r.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(frame.width >= 2 * 342 && frame.height >= 2 * 313);
    // The BIOS reads the status once a frame: a white mark of 3 x 1, doubled.
    let raster = pixels[..frame.line_size * 2 * 313].chunks(3);
    assert_eq!(raster.filter(|&pixel| pixel == [255; 3]).count(), 12);
}

#[test]
fn what_cannot_be_profiled_is_refused() {
    let folder = folder();
    let refuses = |options, part| folder.refuses(&format!("run game.rom {options}"), &[part]);
    refuses("--frames 9 --profile - --profile-from 9", "--profile-from");
    refuses("--frames 9 --profile-from 1", "--profile");
    refuses("--frames 0 --profile -", "--frames");
    refuses("--frames 0 --raster r.png", "--frames");
    refuses("--frames 9 --profile - --bench", "--bench");
    refuses("--frames 9 --profile game.rom", "overwrite");
    refuses("--frames 9 --profile game.sym", "overwrite");
    refuses("--frames 9 --profile p --profile-stacks p", "two outputs");
}

#[test]
fn a_basic_program_has_a_row_for_each_line_that_ran() {
    let folder = Folder::new();
    folder.write("loop.bas", "10 A=1\n20 B=SIN(A)\n30 GOTO 20\n40 REM\n");
    let table = folder.text("run loop.bas --frames 900 --profile-from 800 --profile -");
    let rows = table.split_once("BASIC line\n").unwrap().1.lines();
    let rows: Vec<Vec<_>> = rows.map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row[3])), ["20", "30"]);
    let total: u64 = rows.iter().map(|row| row[0].parse::<u64>().unwrap()).sum();
    assert!(table.starts_with(&format!("{total} T-states")), "{table}");
}
