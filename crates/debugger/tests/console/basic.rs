//! The console at the prompt of the built-in BASIC.

use msx1_debugger::Console;
use msx1_machine::{Config, Machine, Standard};

use crate::rig::{Rig, has};

fn at_power_on() -> Rig {
    let mut machine = Machine::new(Config::new(Standard::Ntsc)).unwrap();
    machine.set_drawing(false);
    Rig { console: Console::new(machine), host: Default::default() }
}

#[test]
fn no_character_is_lost_in_long_lines_many_lines_or_while_basic_is_busy() {
    let mut rig = at_power_on();
    let lines: String = (1..=30).map(|number| format!(r"{number} S=S+{number}\n")).collect();
    let long = format!("40 S=S{}", "+1".repeat(120));
    rig.ok(&format!(r#"type "{lines}{long}\n50 FOR I=1 TO 9000:NEXT\nRUN\n""#));
    // This is more than the key buffer holds, and the program runs for longer than it takes to type.
    rig.ok(&format!(r#"type 'PRINT "sum";S{}\n'"#, "+1".repeat(30)));
    rig.ok("until text \"sum 615\"\nassert !text \"error\"");
}

#[test]
fn typing_waits_for_basic_after_a_reset() {
    at_power_on().ok("frames 100\nreset\ntype \"?6*7\\n\"\nassert text \" 42\"");
}

#[test]
fn a_backtrace_ends_with_the_running_line() {
    let mut rig = at_power_on();
    assert!(!rig.ok("type \"10 REM\\n20 GOTO 20\\n\"\nbt").contains("BASIC"));
    has(&rig.ok("type \"RUN\\n\"\nbt"), &["In BASIC line 20"]);
}

#[test]
fn basic_and_its_machine_code_raise_a_warning_only_off_the_entries() {
    let mut rig = at_power_on();
    // The routine is `call ADDRESS; ret`.
    let usr = |address: u16| {
        format!("poke 0xD000 0xCD word {address} 0xC9\ntype \"?USR(1)\\n\"\nwarnings")
    };
    rig.ok("type \"DEFUSR=&HD000:PLAY\\\"C\\\":?SIN(1);A$\\n\"");
    has(&rig.ok(&usr(0x2F8A)), &["No warnings."]);
    has(&rig.ok(&usr(0x7FFE)), &["0xd000 slot 3", "0x7ffe is not an entry"]);
}

/// Stopped as line 30 begins for the fifth time.
fn in_a_loop() -> Rig {
    let mut rig = at_power_on();
    rig.ok(r#"type '10 DEFINT K:DIM T(3,4):A$="HI"\n20 FOR I=1 TO 9:X!=I/4:K=I*2:T(2,3)=I\n'
              type "30 GOSUB 100\n40 NEXT:END\n100 N%=-I:SCALE=SCALE+1000:RETURN\n"
              break basic 30 if i == 5
              type "RUN\n""#);
    rig
}

#[test]
fn variables_have_the_values_that_the_program_gave_them() {
    let mut rig = in_a_loop();
    let printed =
        rig.ok("print X!\nprint A$\nprint T(2,3)\nprint K\nprint N%\nprint T(4,0)\nprint Q%");
    let starts = ["1.25  single", "\"HI\"  string", "5  double", "0x0a (10)  int", "-0x04 (-4)"];
    assert_eq!(printed.lines().count(), 7, "{printed}");
    for (line, start) in printed.lines().zip(starts.into_iter().chain(["unavailable"; 2])) {
        assert!(line.starts_with(start), "{printed}");
    }
    rig.ok("assert i == 5 && scale == 4000 && N%==-4 && K%3 == 1 && hl%1 == 0 && K!=3");
    has(&rig.ok("info locals"), &["I# = 5\n", "SC# = 4000\n"]);
    rig.ok("set SC = -1500 N% = 7\ndelete\nframes 60\ntype \"?SC\\n\"\nassert text \" 3500\"");
}

#[test]
fn a_register_keeps_its_name_in_lower_case_away_from_a_lines_start() {
    in_a_loop().ok("step\nassert i == 0 && I == 5");
}

#[test]
fn lines_are_met_only_as_they_begin_in_both_directions() {
    let mut rig = in_a_loop();
    let lines = |text: String| {
        let numbers = text.lines().filter_map(|line| line.strip_prefix("BASIC line "));
        numbers.collect::<Vec<_>>().join(" ")
    };
    // RETURN and NEXT go back into lines 30 and 20, and do not begin them.
    assert_eq!(lines(rig.ok("sl\nsl\nsl\nrnl\nrnl 2")), "100 40 30 40 30");
    rig.ok("delete\nuntil basic 100\nassert I == 5\nuntil I == 8\nreverse-until game.bas:20");
    has(&rig.ok("print I"), &["unavailable"]);
}
