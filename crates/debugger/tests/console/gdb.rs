//! The commands that users of gdb reach for.

use crate::rig::{Rig, has};

#[test]
fn x_takes_a_count_a_format_and_a_size() {
    let mut rig = Rig::new();
    rig.ok("poke 0xE100 word 0x1234 word -2 \"hi\" 0 \"you\" 0");
    let cases = [
        ("x/2xh", "0xe100  0x1234  0xfffe"),
        ("x/2dh", "0xe100    4660      -2"),
        ("x/2hu", "0xe100    4660   65534"),
        ("x/xw", "0xe100  0xfffe1234"),
        ("x/3db", "0xe100    52    18    -2"),
        ("x/t", "0xe100  00110100"),
    ];
    for (command, expected) in cases {
        assert_eq!(rig.ok(&format!("{command} 0xE100")).trim_end(), expected);
    }
    assert_eq!(rig.ok("x/2s 0xE104"), "0xe104  \"hi\"\n0xe107  \"you\"\n");
    has(&rig.ok("x/9xh 0xFFFD"), &["0xfffd  0x"]);
    rig.fails("x/2q 0", 2);
}

#[test]
fn printf_formats_as_c_does() {
    let mut rig = Rig::new();
    rig.ok("poke 0xE100 \"hi\" 0");
    let line = r#"printf "%d|%5u|%-3x|%04X|%08b|%c|%s|%03d|100%%\n", -3, -1, 10, 0xAB, 5, 'A', 0xE100, -7"#;
    assert_eq!(rig.ok(line), "-3|65535|a  |00AB|00000101|A|hi|-07|100%\n");
    for line in [r#"printf "%d""#, r#"printf "%q", 1"#, r#"printf "a", 1"#, r#"printf "%999d", 1"#]
    {
        rig.fails(line, 2);
    }
}

#[test]
fn a_display_is_shown_once_after_each_command_that_moves() {
    let mut rig = Rig::new();
    assert_eq!(rig.ok("display pc - main"), "1: pc - main = 0x00 (0)\n");
    assert!(rig.ok("step").ends_with("\n1: pc - main = 0x01 (1)\n"));
    assert_eq!(rig.ok("print 1"), "0x01 (1)\n");
    let silent = rig.ok("break bump\ncommands silent; continue\nframes 5");
    assert_eq!(silent.matches("1: pc").count(), 1, "{silent}");
    assert!(!rig.ok("undisplay 1\nstep").contains("1: pc"));
    rig.fails("undisplay 1", 2);
}

#[test]
fn info_symbol_names_an_address() {
    let named = Rig::new().ok("info symbol 0x4023\ninfo symbol 0xD000");
    assert_eq!(named, "0x4023 is bump+3.\n0xd000 has no name near it.\n");
}

#[test]
fn with_no_source_list_disassembles_and_a_line_is_an_instruction() {
    let mut rig = Rig::new();
    assert_eq!(rig.ok("list\nl bump 3"), rig.ok("disassemble\ndisassemble bump 3"));
    rig.ok(
        "until wait + 1\nnext\nstep-line\nassert pc == bump\nfinish-line\nassert pc == wait + 4",
    );
    has(&rig.fails("break game.c:3", 2), &["there is no .sld"]);
    rig.ok("break 1?2:3");
}
