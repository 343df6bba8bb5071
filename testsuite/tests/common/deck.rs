//! BASIC's prompt on a machine with a tape and a recorder.

use msx1_machine::{CLOCK_HZ, Recordings, Standard, media::tape::Tape};

use super::{
    session::{self, Session},
    signal::{self, Block, Quality},
};

pub struct Deck {
    pub session: Session,
}

impl Deck {
    pub fn new(tapes: Vec<Tape>, recordings: Recordings) -> Self {
        let mut config = session::config(Standard::Ntsc);
        (config.tapes, config.recordings) = (tapes, Some(recordings));
        let mut session = Session::start(config);
        session.type_text("\x0C");
        Self { session }
    }

    pub fn with_tape(tape: Tape) -> Self {
        Self::new(vec![tape], Recordings::default())
    }

    pub fn with_files(files: &[Vec<Block>]) -> Self {
        Self::with_tape(Quality::perfect(2400.0).encode(&files.concat()))
    }

    /// Types the lines, and returns the screen without the rows that were typed or say `Ok`.
    pub fn enter(&mut self, lines: &str) -> Vec<String> {
        for line in lines.lines() {
            self.session.type_text(&format!("{line}\r"));
            assert!(self.run(120.0), "still running:\n{}", self.session.rows().join("\n"));
        }
        self.take_rows(lines)
    }

    /// Enters a line, presses CTRL-STOP so many seconds later, and returns what it printed.
    pub fn interrupt(&mut self, line: &str, seconds: f64) -> Vec<String> {
        self.session.type_text(&format!("{line}\r"));
        assert!(!self.run(seconds), "{line} has already ended");
        self.session.tap("ctrl stop");
        assert!(self.run(5.0), "{line} goes on");
        self.take_rows(line)
    }

    fn take_rows(&mut self, typed: &str) -> Vec<String> {
        let mut rows = self.session.rows();
        rows.retain(|row| row != "Ok" && !typed.lines().any(|line| is_row_of(row, line)));
        self.session.type_text("\x0C");
        rows
    }

    pub fn recordings(&self) -> &Recordings {
        self.session.machine.deck().recordings().unwrap()
    }

    /// The blocks written so far, with the cycles of their leaders.
    pub fn recorded(&self, baud: f64) -> Vec<(usize, Block)> {
        signal::decode(&self.recordings().to_tape(), baud)
    }

    pub fn is_running(&self) -> bool {
        self.session.machine.deck().is_motor_on()
    }

    /// Runs for up to so many seconds, and says whether BASIC wants a key.
    fn run(&mut self, seconds: f64) -> bool {
        let limit = self.session.machine.time() + (seconds * CLOCK_HZ as f64) as u64;
        while self.session.machine.time() < limit {
            if self.session.waits_within(1) {
                return true;
            }
        }
        false
    }
}

/// Whether `row` is one of the rows of 37 columns that `line` fills.
fn is_row_of(row: &str, line: &str) -> bool {
    line.as_bytes().chunks(37).any(|part| part.trim_ascii_end() == row.as_bytes())
}
