use msx1_debugger::Pace;

use crate::rig::Rig;

#[test]
fn scripts_work_however_they_are_saved() {
    let clean =
        "poke score '#', 2 # why\necho \"a # b\"\nprint af' & 0 # it's\nprint peek16(score)\n";
    let messy =
        "\u{FEFF}\tPOKE\tSCORE '#', 2\r\n\r\nEcho \"a # b\" \r\nP AF' & 0\r\nPRINT PEEK16(Score)";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean.as_bytes(), messy.as_bytes(), &utf16] {
        assert_eq!(Rig::new().script(bytes).unwrap(), "a # b\n0x00 (0)\n0x0223 (547)\n");
    }
}

#[test]
fn memory_can_be_filled_copied_and_searched() {
    let mut rig = Rig::new();
    rig.ok("fill 0xE100..0xE104 \"xy\"\ncopy 0xE100..0xE104 0xE101\ncopy 0xE100..0xE105 vram 16");
    assert_eq!(&rig.console.machine().vdp().vram()[16..22], b"xxyxyx");
    let found = rig.ok("search vram 0..99 \"yx\"\nsearch 0x4000..0x7FFF 0x21 word score");
    assert_eq!(
        found,
        "Found in 2 places.\n  VRAM 0x0012\n  VRAM 0x0014\nFound in 1 place.\n  0x4020 <bump>\n"
    );
    rig.ok("poke score -1 -2\nassert peek16(score) == 0xFEFF\nset f=0 zf=1 cf=1\nassert f == 0x41");
}

#[test]
fn looking_changes_nothing() {
    let mut rig = Rig::new();
    rig.ok("frames 20\nstep 77");
    let before = rig.state();
    rig.ok("registers\nbt\ndisassemble\nx 0 65536\nx vram 0x3FFF\nsearch 0\nfind 0\ntime\nvdp\n\
            sprites\nscreen\nbeam\npsg\nslots\nprint port(0x99)\nwho score\nwho vram 0\n\
            screenshot s.png\nsheet names n.png\nexport vram v.bin\nsave s.state");
    assert!(rig.state() == before);
}

#[test]
fn an_empty_line_repeats_only_a_step() {
    let mut rig = Rig::new();
    let frame = rig.console.machine().frame();
    for line in ["frames 2", "", "  ", "poke score peek(score)", ""] {
        rig.type_in(line).unwrap();
    }
    assert_eq!(rig.console.machine().frame(), frame + 6);
}

#[test]
fn completion_knows_what_each_command_takes() {
    let console = Rig::new().console;
    let cases = [
        ("reverse-c", 0, "reverse-continue"),
        ("info bre", 5, "breakpoints"),
        ("help tb", 5, "tbreak"),
        ("p 1-peek(SCO", 9, "score"),
        ("watch 0..dou", 9, "double"),
        ("press joy2-l", 6, "joy2-left"),
        ("set ixh", 4, "ixh"),
    ];
    for (line, start, name) in cases {
        assert_eq!(console.complete(line, line.len()), (start, vec![name.to_owned()]), "{line}");
    }
}

#[test]
fn every_name_leads_to_its_own_help_and_every_example_runs() {
    let mut rig = Rig::new();
    for name in rig.console.complete("", 0).1 {
        let page = rig.ok(&format!("help {name}"));
        assert!(page.starts_with(&name), "{page}");
        let aliases = page.lines().filter_map(|line| line.strip_prefix("  Also: "));
        for alias in aliases.flat_map(|list| list.split(", ")) {
            assert_eq!(rig.ok(&format!("help {alias}")), page);
        }
        let Some((_, examples)) = page.split_once("Examples\n") else { continue };
        let mut rig = Rig::new();
        rig.host.put("my game.rom", crate::rig::game());
        rig.host.put("start.msxtest", "");
        rig.host.put("keys.txt", "90 press a");
        rig.host.blesses = true;
        rig.ok(&format!("break 1\nbreak 2\nsave boss.state\nframes 10\n{examples}"));
    }
}

#[test]
fn the_host_is_told_the_pace_of_each_line_from_the_prompt() {
    let mut rig = Rig::new();
    let cases = [
        ("ADVANCE_FRAME", Pace::FlatOut),
        ("", Pace::FlatOut),
        ("step", Pace::RealTime),
        ("frames(1)", Pace::FlatOut),
    ];
    for (line, pace) in cases {
        rig.type_in(line).unwrap();
        assert_eq!(rig.host.pace.take(), Some(pace), "{line}");
    }
}
