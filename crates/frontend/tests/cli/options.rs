//! The machine options, and combinations that make no sense.

use crate::folder::{Folder, STOP, bios, mystery_cartridge, out};

#[test]
fn a_cartridge_starts_from_either_slot_on_either_bios() {
    let folder = Folder::new();
    for bios in ["--frames 20", "--frames 20 --bios BUILTIN", "--frames 300 --bios cbios"] {
        for slot in ["", "--slot2"] {
            let ram = folder.bytes(&format!("run {bios} {slot} game.rom --dump-ram -"));
            assert_eq!(ram[0xC000], 0x5A, "{bios} {slot}");
        }
    }
}

#[test]
fn the_sound_chip_can_be_chosen() {
    // Only the YM2149 gives back the unused bits of a register.
    let folder = Folder::new();
    folder.write("test.rom", bios(&[&out(0xA0, &[1]), &out(0xA1, &[0xFF]), &[0xDB, 0xA2], STOP]));
    for (option, read) in
        [("", "r a2 0f\n"), ("--psg ay8910", "r a2 0f\n"), ("--psg YM2149", "r a2 ff\n")]
    {
        let trace = folder.text(&format!("run --bios test.rom --frames 1 --trace-io - {option}"));
        assert!(trace.ends_with(read), "{option}: {trace}");
    }
}

#[test]
fn a_guessed_mapper_is_owned_up_to() {
    let folder = Folder::new();
    folder.write("big.rom", mystery_cartridge());
    for (slot, option) in [("", "--mapper"), ("--slot2", "--slot2-mapper")] {
        let run = format!("run --frames 1 {slot} big.rom");
        let outcome = folder.msx1(&run).assert().success();
        let remark = String::from_utf8_lossy(&outcome.get_output().stderr);
        assert_eq!(remark.lines().count(), 1);
        assert!(["big.rom", "guess", option].iter().all(|part| remark.contains(part)), "{remark}");
        folder.msx1(&format!("{run} {option} ascii8")).assert().success().stderr("");
    }
}

#[test]
fn bad_usage_is_explained() {
    let cases = [
        ("run game.rom", "--frames"),
        ("run --frames -1", "--frames"),
        ("run --frames 18446744073709551615", "--frames"),
        ("run --frames 0 --screenshot shot.png", "a picture needs --frames"),
        ("run --frames 9 --bench --state state.json", "cannot be combined"),
        ("run --frames 9 --bench-renderer x11", "needs --bench"),
        ("run --frames 1 --machine secam", "ntsc, pal"),
        ("run --frames 1 --mapper sega game.rom", "konami-scc"),
        ("run --frames 1 --vdp v9938", "tms91xx"),
    ];
    for (arguments, hint) in cases {
        Folder::new().refuses(arguments, &[hint]);
    }
}

/// Other systems always have a display.
#[cfg(any(target_os = "linux", not(feature = "window")))]
#[test]
fn playing_with_no_window_points_to_run() {
    for arguments in ["", "game.rom", "play game.rom --machine pal"] {
        Folder::new().refuses(arguments, &["msx1 run"]);
    }
}

#[test]
fn the_video_chip_can_be_chosen() {
    // The TMS91xx has no 4K addressing, so a byte stays in place when 16K is switched on.
    let folder = Folder::new();
    let store = [out(0x99, &[0x40, 0x40]), out(0x98, &[0x5A])].concat();
    folder.write("test.rom", bios(&[&store, &out(0x99, &[0x80, 0x81]), STOP]));
    for (option, stays) in [("", false), ("--vdp tms99xxa", false), ("--vdp TMS91xx", true)] {
        let vram = folder.bytes(&format!("run --bios test.rom --frames 1 --dump-vram - {option}"));
        assert_eq!(vram[0x40] == 0x5A, stays, "{option}");
    }
}

#[test]
fn only_a_boards_exact_name_is_no_file_for_slot2() {
    let folder = Folder::new();
    folder.msx1("run --frames 1 --slot2 SCC").assert().success();
    for missing_file in ["scc ", " sram", "auto"] {
        folder.msx1("run --frames 1 --slot2").arg(missing_file).assert().code(2);
    }
}
