//! The public Z80 vectors, from the folder that `MSX1_Z80_VECTORS` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use msx1_testsuite::z80::single_step;

fn single_step(folder: &Path) -> Result<(), Failed> {
    let (mut cases, mut failures) = (0, Vec::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.to_string_lossy().contains(".json") {
            let outcome = single_step::run_file(&path)?;
            cases += outcome.cases;
            failures.extend(outcome.failures.into_iter().take(1));
        }
    }
    println!("{cases} cases");
    if cases > 0 && failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn main() {
    let vectors = env::var_os("MSX1_Z80_VECTORS").map(PathBuf::from);
    let absent = vectors.is_none();
    let trial = Trial::test("single_step", || {
        single_step(&vectors.unwrap_or_default().join("single-step"))
    });
    libtest_mimic::run(&Arguments::from_args(), vec![trial.with_ignored_flag(absent)]).exit();
}
