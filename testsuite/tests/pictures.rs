//! Every scene of the picture cartridge, on every chip and at both frame rates.

use std::sync::{Arc, OnceLock};

use libtest_mimic::{Arguments, Trial};
use msx1_machine::Standard;
use msx1_machine::vdp::Chip;
use msx1_testsuite::Selection;
use msx1_testsuite::pictures;

fn main() {
    let mut trials = Vec::new();
    for &chip in Chip::ALL {
        for &standard in Standard::ALL {
            let run = Arc::new(OnceLock::new());
            trials.extend(pictures::scenes().enumerate().map(|(index, scene)| {
                let run = Arc::clone(&run);
                Trial::test(format!("{chip:?}::{standard:?}::{}", scene.name), move || {
                    let mut selection = Selection::default();
                    (selection.standard, selection.vdp) = (Some(standard), Some(chip));
                    let outcomes = run.get_or_init(|| pictures::run(&selection));
                    outcomes[index].failure().map_or(Ok(()), |failure| Err(failure.into()))
                })
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
