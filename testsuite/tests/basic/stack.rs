//! How deep the stack goes. Loaders put code just below it.

use msx1_machine::Standard;

use crate::{
    common::{session::Session, trials::Tests},
    tests,
};

pub const TESTS: Tests =
    tests![simple_statements_use_the_original_stack, no_statement_reaches_the_arrays];

const STKTOP: u16 = 0xF0A0;
const STREND: u16 = 0xF6C6;
const ERRFLG: u16 = 0xF414;
const CURLIN: u16 = 0xF41C;
/// What andete/zerobas measured for a simple statement on a Philips VG-8020.
const ORIGINAL_DEPTH: u16 = 79;
/// An interrupt that scans an idle keyboard.
const INTERRUPT_DEPTH: u16 = 30;

/// Enters a line, and returns the lowest stack pointer in so many frames. An interrupt
/// counts wherever one could come.
fn lowest_stack(session: &mut Session, line: &str, frames: u64) -> u16 {
    session.type_text(&format!("{line}\r"));
    let mut lowest = u16::MAX;
    let end = session.machine.frame() + frames;
    while session.machine.frame() < end {
        session.machine.step();
        let cpu = session.machine.cpu();
        lowest = lowest.min(cpu.sp - if cpu.iff1 { INTERRUPT_DEPTH } else { 0 });
    }
    lowest
}

fn simple_statements_use_the_original_stack() {
    for statement in ["A=1", "A=B*2+1", "POKE &HC000,PEEK(1)", "A$=\"a\"+\"b\"", "PRINT 1;"] {
        let mut session = Session::basic(Standard::Ntsc);
        session.enter(&format!("10 {statement}:GOTO 10"));
        let depth = STKTOP - lowest_stack(&mut session, "RUN", 120);
        assert_eq!(session.word(CURLIN), 10);
        assert!(depth <= ORIGINAL_DEPTH, "{statement} takes {depth} bytes");
    }
}

/// Each statement runs again and again, a GOSUB deeper every time, until memory runs out.
fn no_statement_reaches_the_arrays() {
    for statement in [
        "A=TAN(1)^.3+ATN(3)",
        "PRINT USING \"##.##^^^^\";1/3",
        "PRINT A$+STR$(1/3)",
        "SCREEN 2:CIRCLE(9,9),5,1,-1,-2,.5:DRAW\"U2\"",
        "PLAY\"L64C\"",
        "BEEP:KEY ON",
    ] {
        let mut session = Session::basic(Standard::Ntsc);
        session.enter("10 A=0:DIM B%((FRE(0)-190)/2)");
        session.enter(&format!("20 {statement}:GOSUB 20"));
        let lowest = lowest_stack(&mut session, "RUN", 900);
        assert_eq!(session.machine.peek(ERRFLG), 7, "{statement}");
        let room = i32::from(lowest) - i32::from(session.word(STREND));
        assert!(room >= 0, "{statement} came within {room} bytes");
    }
}
