//! Every built-in cartridge on every machine that matters to it, and the harness itself.

use libtest_mimic::{Arguments, Failed, Trial};
use msx1_machine::slots::SlotId;
use msx1_testsuite::Selection;
use msx1_testsuite::cartridges::{ALL, Outcome, Run, Setup, TestCartridge};

fn passes(setup: &Setup) -> Result<(), Failed> {
    let failures = setup.run()?.failures();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn run_once(cartridge: TestCartridge) -> Result<Run, Failed> {
    Ok(cartridge.setups(&Selection::default())[0].run()?)
}

fn the_harness_reports_every_outcome() -> Result<(), Failed> {
    let mut cartridge = ALL[0];
    cartridge.image = include_bytes!("../cartridges/harness/outcomes.rom");
    let run = run_once(cartridge)?;
    assert_eq!(
        run.failures(),
        [
            "Byte differs: comparison 2 found 0x01, expected 0x02 [manual: b]",
            "Below the range: comparison 1 found 0xFF, expected 0x100 to 0x8000 [derived: c]",
            "Above the range: comparison 1 found 0x8001, expected 0x100 to 0x8000 [derived: d]",
            "No comparison: it compared nothing [agrees with openMSX: e]",
            "skipped 1 checks, and on this machine must skip 0",
        ]
    );
    assert_eq!(run.results?.count(Outcome::Passed), 1);
    Ok(())
}

fn an_unfinished_cartridge_fails() -> Result<(), Failed> {
    assert_eq!(run_once(ALL[0].with_frames(0))?.failures(), ["did not start in 0 frames"]);
    let mut frames = 1;
    while run_once(ALL[0].with_frames(frames))?.results.is_err() {
        frames += 1;
    }
    assert!(run_once(ALL[0].with_frames(frames))?.failures()[0].starts_with("did not finish"));
    Ok(())
}

fn the_harness_needs_only_16_kb_in_any_slot() -> Result<(), Failed> {
    let cartridge = ALL[0].with_layouts(&[("small", |config| {
        config.ram_size = 0x4000;
        config.ram_slot = SlotId::secondary(0, 2);
        config.cartridge_slots[0] = SlotId::secondary(3, 1);
    })]);
    cartridge.setups(&Selection::default()).iter().try_for_each(passes)
}

fn main() {
    let mut trials = vec![
        Trial::test("the_harness_reports_every_outcome", the_harness_reports_every_outcome),
        Trial::test("an_unfinished_cartridge_fails", an_unfinished_cartridge_fails),
        Trial::test(
            "the_harness_needs_only_16_kb_in_any_slot",
            the_harness_needs_only_16_kb_in_any_slot,
        ),
    ];
    for setup in ALL.iter().flat_map(|cartridge| cartridge.setups(&Selection::default())) {
        trials.push(Trial::test(setup.to_string(), move || passes(&setup)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
