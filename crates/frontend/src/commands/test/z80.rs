//! `msx1 test z80`.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use msx1_testsuite::z80::{self, Folders, Outcome, Suite};

use super::Verdict;
use crate::{message, output};

/// One fault can fail a million vectors.
const FAILURES_SHOWN: usize = 10;

#[derive(Args, Default)]
pub struct Arguments {
    /// A folder of SingleStepTests files (.json, .json.gz), or a checkout of them
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,
    /// A folder with Fuse's tests.in and tests.expected [default: "fuse" in the vectors' folder]
    #[arg(long, value_name = "DIR")]
    fuse: Option<PathBuf>,
    /// A folder with zexdoc.com, zexall.com, z80full.out, z80ccf.out and z80memptr.out [default:
    /// "exercisers" in the vectors' folder]
    #[arg(long, value_name = "DIR")]
    exercisers: Option<PathBuf>,
    /// Refuse to run if any suite's files are absent
    #[arg(long)]
    no_skip: bool,
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    let mut folders = Folders::default();
    folders.vectors.clone_from(&arguments.vectors);
    folders.fuse.clone_from(&arguments.fuse);
    folders.exercisers.clone_from(&arguments.exercisers);
    let suites = z80::suites(&folders)?;
    let skipped: Vec<_> =
        suites.iter().filter(|suite| suite.is_skipped()).map(Suite::name).collect();
    ensure!(
        skipped.is_empty() || !arguments.no_skip,
        "--no-skip: there are no files for {}; give them with --vectors, --fuse and --exercisers",
        skipped.join(", ")
    );

    let start = Instant::now();
    let outcomes = run_with_progress_bar(&suites)?;
    let seconds = start.elapsed().as_secs_f64();

    let ran = outcomes.iter().flatten();
    let failed = ran.clone().filter(|outcome| !outcome.failures.is_empty()).count();
    let (passed, skipped) = (ran.count() - failed, skipped.len());
    let mut text = report(&suites, &outcomes)?;
    writeln!(
        text,
        "\nSuites: {passed} passed, {failed} failed, {skipped} skipped ({seconds:.1} s)"
    )?;
    if skipped > 0 {
        writeln!(text, "The skipped suites need files: see `msx1 test z80 --help`.")?;
    }
    output::print(&text)?;
    Ok(Verdict::passed_if(failed == 0))
}

/// The bar shows only if standard error is a terminal.
fn run_with_progress_bar(suites: &[Suite]) -> Result<Vec<Option<Outcome>>> {
    let bar = ProgressBar::new(suites.iter().map(Suite::work).sum())
        .with_style(ProgressStyle::with_template("Z80 {wide_bar} {percent:>3}%, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    Ok(z80::run(suites, &|work| bar.inc(work))?)
}

fn report(suites: &[Suite], outcomes: &[Option<Outcome>]) -> Result<String> {
    let row = |suite: &str, cases: &str, passed: &str, result: &str| {
        format!("{suite:<16}{cases:>9}{passed:>9}  {result}\n")
    };
    let (mut details, mut table) = (String::new(), row("Suite", "Cases", "Passed", "Result"));
    for (name, outcome) in suites.iter().map(Suite::name).zip(outcomes) {
        let Some(Outcome { cases, passed, failures, .. }) = outcome else {
            table += &row(name, "-", "-", "skipped");
            continue;
        };
        let result = if failures.is_empty() { "passed" } else { "FAILED" };
        table += &row(name, &cases.to_string(), &passed.to_string(), result);
        for failure in failures.iter().take(FAILURES_SHOWN) {
            writeln!(details, "{name}: {}", message::printable(failure))?;
        }
        if failures.len() > FAILURES_SHOWN {
            writeln!(details, "{name}: and {} more", failures.len() - FAILURES_SHOWN)?;
        }
    }
    Ok(if details.is_empty() { table } else { format!("{details}\n{table}") })
}
