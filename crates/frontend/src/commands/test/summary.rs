//! The table that ends a run of the cartridges and pictures.

use msx1_testsuite::cartridges::{Outcome, Run};

/// A line of the summary table.
pub struct Row {
    pub name: String,
    pub machine: String,
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl From<&Run> for Row {
    fn from(run: &Run) -> Self {
        let count = |outcome| run.results.as_ref().map_or(0, |results| results.count(outcome));
        Self {
            name: run.setup.cartridge.name.to_owned(),
            machine: run.setup.machine.clone(),
            passed: count(Outcome::Passed),
            failed: run.failures().len(),
            skipped: count(Outcome::Skipped),
        }
    }
}

pub fn table(rows: &[Row]) -> String {
    let heading = ["Cartridge", "Machine", "Passed", "Failed", "Skipped"].map(str::to_owned);
    let sum = |field: fn(&Row) -> usize| rows.iter().map(field).sum();
    let total = Row {
        name: "Total".to_owned(),
        machine: String::new(),
        passed: sum(|row| row.passed),
        failed: sum(|row| row.failed),
        skipped: sum(|row| row.skipped),
    };
    let mut lines = vec![heading];
    for Row { name, machine, passed, failed, skipped } in rows.iter().chain([&total]) {
        let [passed, failed, skipped] = [passed, failed, skipped].map(usize::to_string);
        lines.push([name.clone(), machine.clone(), passed, failed, skipped]);
    }
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let [first, second] = [0, 1].map(|column| width(column).unwrap_or(0));
    let format = |[name, machine, passed, failed, skipped]: &[String; 5]| {
        format!("\n{name:first$}  {machine:second$}  {passed:>6}  {failed:>6}  {skipped:>7}")
    };
    lines.iter().map(format).collect::<String>() + "\n"
}
