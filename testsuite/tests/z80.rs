//! The Z80 suites as tests. Those that need files are ignored unless `MSX1_Z80_VECTORS` names a
//! folder that has them, laid out as for `msx1 test z80 --vectors`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, slice};

use libtest_mimic::{Arguments, Failed, Trial};
use msx1_testsuite::z80::{self, Folders, Suite};

fn check(suite: &Suite) -> Result<(), Failed> {
    let outcome = z80::run(slice::from_ref(suite), &|_| {})?.remove(0);
    let failures = outcome.ok_or("its files are absent; set MSX1_Z80_VECTORS")?.failures;
    match failures.first() {
        None => Ok(()),
        Some(first) => Err(format!("{} failures; the first is {first}", failures.len()).into()),
    }
}

fn main() -> Result<ExitCode, String> {
    let mut folders = Folders::default();
    folders.vectors = env::var_os("MSX1_Z80_VECTORS").map(PathBuf::from);
    let suites = z80::suites(&folders).map_err(|error| error.to_string())?;
    let trials = suites.into_iter().map(|suite| {
        let skipped = suite.is_skipped();
        Trial::test(suite.name(), move || check(&suite)).with_ignored_flag(skipped)
    });
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code())
}
