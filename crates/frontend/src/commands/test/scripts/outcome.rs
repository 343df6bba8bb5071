//! How a script came out, and the lines that report it.

use std::path::PathBuf;
use std::time::Duration;

use msx1_debugger::ErrorKind;
use msx1_debugger::coverage::Coverage;
use msx1_machine::text::plural;

use crate::message::{printable, printable_lines};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Passed,
    /// An assertion was false, or a run hung.
    Failed,
    /// The script is at fault, and says nothing about the program.
    Unusable,
    Skipped,
}

pub struct Outcome {
    pub path: PathBuf,
    pub status: Status,
    /// How many assertions held, or why the script did not pass.
    pub message: String,
    pub transcript: String,
    /// A line for each hardware warning.
    pub warnings: String,
    pub coverage: Coverage,
    pub duration: Duration,
}

pub fn count(outcomes: &[Outcome], status: Status) -> usize {
    outcomes.iter().filter(|outcome| outcome.status == status).count()
}

/// The status and the message of a script that has made so many `assertions`.
pub fn judge(outcome: Result<(), msx1_debugger::Error>, assertions: u64) -> (Status, String) {
    match outcome {
        Ok(()) if assertions == 0 => {
            (Status::Unusable, "the script checked nothing; give it an `assert`".into())
        }
        Ok(()) => (Status::Passed, plural(assertions, "assertion")),
        Err(error) => match error.kind() {
            ErrorKind::Invalid => (Status::Unusable, error.to_string()),
            ErrorKind::Skipped => (Status::Skipped, error.to_string()),
            _ => (Status::Failed, error.to_string()),
        },
    }
}

impl Outcome {
    pub fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }

    pub fn report(&self, verbose: bool) -> String {
        let path = printable(self.path.display());
        let headline = printable(self.headline());
        let transcript = if verbose { &self.transcript } else { "" };
        let everything = format!("{}{}", self.transcript, self.message);
        let (line, details) = match self.status {
            Status::Passed => (format!("ok    {path} ({headline})"), transcript),
            Status::Skipped => (format!("skip  {path} ({headline})"), transcript),
            Status::Failed => (format!("FAIL  {path}"), everything.as_str()),
            Status::Unusable => (format!("ERROR {path}"), everything.as_str()),
        };
        let details = printable_lines(details) + &printable_lines(&self.warnings);
        details.lines().fold(line + "\n", |text, detail| text + "      " + detail + "\n")
    }
}
