//! Seeded random lines and programs must end in a BASIC error at worst.

use std::env;

use fastrand::Rng;
use msx1_machine::Standard;

use crate::{
    common::{session::Session, trials::Tests},
    tests,
};

pub const TESTS: Tests = tests![random_programs_do_no_damage];

const TXTTAB: u16 = 0xF676;
const VARTAB: u16 = 0xF6C2;

/// Statements, with `n` for a number, `s` for a string, `v` and `w` for a variable of each kind
/// and `l` for a line. Left out are those that may rightly wreck or change the program: POKE, OUT,
/// DEF USR, VDP, BASE, the editing commands, and loading.
const STATEMENTS: &str = "v=n|w=s|v=n|w=s|PRINT n;s,n|PRINT TAB(n)s|PRINT USING s;n;s|FOR v=n TO n|\
    FOR v=n TO n STEP n|NEXT|NEXT v|GOTO l|GOSUB l|RETURN|RETURN l|IF n THEN l ELSE v=n|\
    IF s<s THEN w=s|ON n GOTO l,l|ON n GOSUB l,l|ON ERROR GOTO l|RESUME NEXT|RESUME l|ERROR n|\
    DIM A(n),B$(n,n)|ERASE A|SWAP v,v|SWAP w,w|READ v,w|DATA 1,a,\"b|RESTORE l|MID$(w,n,n)=s|\
    DEF FNA(X,Y)=n|DEF FNB$(A$)=s|DEFINT A-X|DEFSTR X|DEFSNG A-Z|CLEAR n|INPUT v,w|LINE INPUT w|\
    STOP|END|CONT|RUN l|TRON|TROFF|TIME=n|ON INTERVAL=n GOSUB l|INTERVAL ON|ON KEY GOSUB l,l|\
    KEY(n) ON|STRIG(n) STOP|SPRITE ON|SCREEN n|LOCATE n,n|COLOR n,n|PSET(n,n),n|LINE(n,n)-(n,n),n,B|\
    CIRCLE(n,n),n,n,n,n,n|PAINT(n,n)|DRAW s|PLAY s,s|SOUND n,n|SPRITE$(n)=s|PUT SPRITE n,(n,n),n|\
    KEY n,s|MAXFILES=n|OPEN \"CRT:\" FOR OUTPUT AS n|PRINT#n,s|CLOSE|CALL X|LIST l|REM n|'s";
const NUMBERS: &str = "0|1|2|3|7|255|256|-1|32767|-32768|65535|.5|1E62|1D-60|&HFF|&B101|v|v|v|v|\
    n+n|n-n|n*n|n/n|n^n|n\\n|n MOD n|n AND n|n<n|s=s|NOT n|(n)|FNA(n,n)|LEN(s)|ASC(s)|VAL(s)|\
    INSTR(n,s,s)|INT(n)|SQR(n)|SIN(n)|LOG(n)|EXP(n)|RND(n)|FRE(s)|PEEK(n)|VARPTR(v)|ERR|ERL|CSNG(n)|\
    POINT(n,n)|STICK(n)|EOF(n)|USR(n)";
const STRINGS: &str = "\"\"|\"abc\"|\"##.#\"|\"U5R=X;\"|\"L64CXA$;\"|w|w|w|s+s|s+s|LEFT$(s,n)|\
    RIGHT$(s,n)|MID$(s,n,n)|STRING$(n,s)|SPACE$(n)|STR$(n)|HEX$(n)|BIN$(n)|FNB$(s)|INKEY$";

fn expand(rng: &mut Rng, choices: &str, depth: usize) -> String {
    let is_shallow = |choice: &&str| depth < 3 || !choice.contains(['n', 's']);
    let choices: Vec<_> = choices.split('|').filter(is_shallow).collect();
    let choice = choices[rng.usize(..choices.len())];
    let expand_symbol = |symbol: char| match symbol {
        'n' => expand(rng, NUMBERS, depth + 1),
        's' => expand(rng, STRINGS, depth + 1),
        'v' => expand(rng, "X|Y|I%|Z!|A(n)|C%(n,n)", depth + 1),
        'w' => expand(rng, "A$|B$|D$(n)", depth + 1),
        'l' => (10 * rng.u8(..12)).to_string(),
        _ => symbol.to_string(),
    };
    choice.chars().map(expand_symbol).collect()
}

/// One to three statements, often with a character lost or added, or with the halves exchanged.
fn random_line(rng: &mut Rng) -> String {
    let statements: Vec<_> = (0..rng.u8(1..4)).map(|_| expand(rng, STATEMENTS, 0)).collect();
    let mut line = statements.join(":");
    line.truncate(200);
    let place = rng.usize(..line.len());
    match rng.u8(..6) {
        0 => drop(line.remove(place)),
        1 => line.insert(place, rng.char(' '..='z')),
        2 => line = format!("{}{}", &line[place..], &line[..place]),
        _ => {}
    }
    // A leading digit would make a direct line into an edit.
    format!(":{line}")
}

/// Enters a line, and breaks in if it is slow or asks for input.
fn enter_and_stop(session: &mut Session, line: &str) {
    session.type_text(&format!("\x0C{line}\r"));
    if !session.waits_within(60) || session.word(0xF41C) != 0xFFFF {
        session.tap("ctrl stop");
    }
    session.wait();
    // This also ends a direct INPUT, whose answer would be the next line.
    session.enter("\x03");
}

/// The program's bytes, after an edit has taken the addresses out of its jumps.
fn program_bytes(session: &mut Session) -> Vec<u8> {
    session.enter("\x0C999 REM");
    (session.word(TXTTAB)..session.word(VARTAB)).map(|at| session.machine.peek(at)).collect()
}

/// `BASIC_SEEDS=1000` tries more than the default.
fn random_programs_do_no_damage() {
    let seeds = env::var("BASIC_SEEDS").map_or(12, |count| count.parse().unwrap());
    let fresh = Session::basic(Standard::Ntsc);
    for seed in 0..seeds {
        let (mut rng, mut session) = (Rng::with_seed(seed), fresh.clone());
        let mut lines: Vec<_> = (1..12).map(|n| format!("{n}0{}", random_line(&mut rng))).collect();
        lines.extend(["1 ON ERROR GOTO 900", "899 END", "900 RESUME NEXT"].map(String::from));
        for line in &lines {
            session.enter(&format!("\x0C{line}"));
        }
        let before = program_bytes(&mut session);
        let mut typed = vec!["RUN".to_owned()];
        typed.extend((0..6).map(|_| random_line(&mut rng)));
        for line in &typed {
            enter_and_stop(&mut session, line);
        }
        let story = format!("seed {seed}:\n{}\n{}", lines.join("\n"), typed.join("\n"));
        assert!(program_bytes(&mut session) == before, "the program changed with {story}");
        session.enter("\x0CTROFF:SCREEN 0:PRINT 6*7");
        assert_eq!(session.rows(), [" 42", "Ok"], "{story}");
    }
}
