//! The Z80 against our own cases, public test vectors and exercisers.
//!
//! What a pass does not prove:
//!
//! - SingleStepTests and Fuse record other emulators, with no M1 wait. Only the built-in cases have it.
//! - The bus reports accesses only, so the address during refresh and idle T-states is not compared,
//!   nor are the fetches of a halted CPU.
//! - Six of Fuse's cases predate later findings on real chips, and are held to the later values.
//! - Sources differ on whether a DD or FD prefix clears Q. msx1 keeps it, as the vectors do.
//!
//! ```
//! use msx1_testsuite::z80::{self, Folders};
//!
//! let suites = z80::suites(&Folders::default())?;
//! let outcomes = z80::run(&suites, &|_| {})?;
//! assert!(outcomes[0].as_ref().is_some_and(|built_in| built_in.failures.is_empty()));
//! assert!(outcomes[1].is_none(), "the vectors are skipped");
//! # Ok::<(), z80::Error>(())
//! ```

mod built_in;
mod exerciser;
mod field;
mod files;
mod fuse;
mod recorder;
mod single_step;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use exerciser::EXERCISERS;

/// Where other people's test files are.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Folders {
    /// SingleStepTests files, here or in `v1` or `single-step` below. The other suites are looked
    /// for here too, and in `fuse` and `exercisers` below, unless they have folders of their own.
    pub vectors: Option<PathBuf>,
    /// Fuse's `tests.in` and `tests.expected`.
    pub fuse: Option<PathBuf>,
    /// Any of `zexdoc.com`, `zexall.com`, `z80full.out`, `z80ccf.out` and `z80memptr.out`.
    pub exercisers: Option<PathBuf>,
}

/// A file or folder that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}; {remedy}", path.display())]
pub struct Error {
    path: PathBuf,
    cause: String,
    remedy: &'static str,
}

impl Error {
    fn new(path: &Path, cause: impl ToString, remedy: &'static str) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string(), remedy }
    }
}

/// The result of running a suite.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// How many cases it has.
    pub cases: usize,
    /// How many of them passed.
    pub passed: usize,
    /// What went wrong: as a rule, a case's name and the first field that differs.
    pub failures: Vec<String>,
}

impl Outcome {
    fn of<'a>(results: impl Iterator<Item = (&'a str, Result<(), String>)>) -> Self {
        let mut outcome = Self::default();
        for (name, result) in results {
            outcome.cases += 1;
            match result {
                Ok(()) => outcome.passed += 1,
                Err(difference) => outcome.failures.push(format!("{name}: {difference}")),
            }
        }
        outcome
    }

    fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.passed += other.passed;
        self.failures.extend(other.failures);
    }
}

/// A callback for each piece of [`Suite::work`] as it is done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

type Task = dyn Fn(Progress) -> Result<Outcome, Error> + Send + Sync;

/// A part of a suite that runs on one thread.
struct Job {
    work: u64,
    run: Box<Task>,
}

impl Job {
    /// A job that is too short to report progress before its end.
    fn short(work: u64, run: impl Fn() -> Result<Outcome, Error> + Send + Sync + 'static) -> Self {
        Self { work, run: Box::new(move |progress| run().inspect(|_| progress(work))) }
    }
}

/// A set of cases from one source.
pub struct Suite {
    name: &'static str,
    jobs: Vec<Job>,
}

impl Suite {
    fn new(name: &'static str, jobs: impl IntoIterator<Item = Job>) -> Self {
        Self { name, jobs: jobs.into_iter().collect() }
    }

    /// The suite's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether its files are absent.
    pub fn is_skipped(&self) -> bool {
        self.jobs.is_empty()
    }

    /// A rough measure of its running time, in units of a million emulated T-states.
    pub fn work(&self) -> u64 {
        self.jobs.iter().map(|job| job.work).sum()
    }
}

/// Lists every suite, with or without its files. A folder that holds none of them is an error.
pub fn suites(folders: &Folders) -> Result<Vec<Suite>, Error> {
    let list = |own: &Option<PathBuf>, subfolders: &[&str], remedy| {
        let folder = own.as_ref().or(folders.vectors.as_ref());
        folder.map_or(Ok(Vec::new()), |folder| files::list(folder, subfolders, remedy))
    };
    let require = |folder: &Option<PathBuf>, found: bool, remedy| match folder {
        Some(folder) if !found => Err(Error::new(folder, "it has none of the files", remedy)),
        _ => Ok(()),
    };

    let files = list(&folders.vectors, &["v1", "single-step"], single_step::REMEDY)?;
    let vectors = Suite::new("SingleStepTests", single_step::jobs(&files));
    require(&folders.vectors, !vectors.is_skipped(), single_step::REMEDY)?;

    let fuse = Suite::new("Fuse", fuse::job(&list(&folders.fuse, &["fuse"], fuse::REMEDY)?)?);
    require(&folders.fuse, !fuse.is_skipped(), fuse::REMEDY)?;

    let files = list(&folders.exercisers, &["exercisers"], exerciser::REMEDY)?;
    let mut exercisers = Vec::new();
    for exerciser in &EXERCISERS {
        exercisers.push(Suite::new(exerciser.name(), exerciser.job(&files)?));
    }
    require(&folders.exercisers, !exercisers.iter().all(Suite::is_skipped), exerciser::REMEDY)?;

    let built_in = Suite::new("built-in", [Job::short(1, || Ok(built_in::run()))]);
    Ok([built_in, vectors, fuse].into_iter().chain(exercisers).collect())
}

/// Runs the suites on all cores, and gives each one's outcome, or `None` if it is skipped.
pub fn run(suites: &[Suite], progress: Progress) -> Result<Vec<Option<Outcome>>, Error> {
    let jobs = suites.iter().enumerate();
    let jobs = jobs.flat_map(|(index, suite)| suite.jobs.iter().map(move |job| (index, job)));
    // `par_bridge` starts jobs in order, so a bad file is found before the long exercisers start.
    let mut done = (jobs.enumerate().par_bridge())
        .map(|(order, (index, job))| Ok((order, index, (job.run)(progress)?)))
        .collect::<Result<Vec<_>, Error>>()?;
    done.sort_by_key(|&(order, ..)| order);

    let mut outcomes: Vec<Option<Outcome>> = suites.iter().map(|_| None).collect();
    for (_, index, outcome) in done {
        outcomes[index].get_or_insert_default().add(outcome);
    }
    Ok(outcomes)
}
