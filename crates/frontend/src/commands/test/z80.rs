//! `msx1 test z80`.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use msx1_testsuite::z80::{self, Folders, Outcome, Suite};
use msx1_testsuite::{Selection, cartridges};

use super::Verdict;
use crate::{message, output};

/// One fault can fail a million vectors.
const FAILURES_SHOWN: usize = 10;

#[derive(Args)]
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
    let mut outcomes = vec![("Cartridge", Some(run_cartridge()?))];
    outcomes.extend(suites.iter().map(Suite::name).zip(run_with_progress_bar(&suites)?));
    let seconds = start.elapsed().as_secs_f64();

    let ran = outcomes.iter().flat_map(|(_, outcome)| outcome);
    let failed = ran.clone().filter(|outcome| !outcome.failures.is_empty()).count();
    let (passed, skipped) = (ran.count() - failed, skipped.len());
    let mut text = report(&outcomes)?;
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

/// The self-checking cartridge, which sees the CPU as an MSX wires it.
fn run_cartridge() -> Result<Outcome> {
    let mut outcome = Outcome::default();
    let ours = cartridges::ALL.iter().filter(|it| it.suite == cartridges::Suite::Z80);
    for setup in ours.flat_map(|cartridge| cartridge.setups(&Selection::default())) {
        let run = setup.run().with_context(|| setup.to_string())?;
        if let Ok(results) = &run.results {
            outcome.cases += results.checks.len();
            outcome.passed += results.count(cartridges::Outcome::Passed);
        }
        outcome.failures.extend(run.failures().iter().map(|it| format!("{setup}: {it}")));
    }
    Ok(outcome)
}

/// The bar shows only if standard error is a terminal.
fn run_with_progress_bar(suites: &[Suite]) -> Result<Vec<Option<Outcome>>> {
    let bar = ProgressBar::new(suites.iter().map(Suite::work).sum())
        .with_style(ProgressStyle::with_template("Z80 {wide_bar} {percent:>3}%, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    Ok(z80::run(suites, &|work| bar.inc(work))?)
}

fn report(outcomes: &[(&str, Option<Outcome>)]) -> Result<String> {
    let row = |suite: &str, cases: &str, passed: &str, result: &str| {
        format!("{suite:<16}{cases:>9}{passed:>9}  {result}\n")
    };
    let (mut details, mut table) = (String::new(), row("Suite", "Cases", "Passed", "Result"));
    for (name, outcome) in outcomes {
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
