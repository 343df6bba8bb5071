//! The case files that are typed into BASIC. `basic/README.md` describes the format.

use std::fs;

use libtest_mimic::Trial;

use super::session::Session;

/// One entry of a case file.
pub struct Case {
    pub name: String,
    pub lines: Vec<String>,
    pub expected: Vec<String>,
}

pub fn read_cases(text: &str) -> Vec<Case> {
    let lines = |part: &str| part.lines().map(|line| line.trim_end().to_owned()).collect();
    let read = |entry: &str| {
        let (name, rest) = entry.split_once('\n').expect("a case has a body");
        let (program, rows) = rest.split_once("\n---").unwrap_or_else(|| panic!("{name}: no ---"));
        let rows = rows.strip_prefix('\n').unwrap_or(rows).trim_end();
        Case { name: name.to_owned(), lines: lines(program), expected: lines(rows) }
    };
    format!("\n{text}").split("\n=== ").skip(1).map(read).collect()
}

/// A test for each case in the `.txt` files of a folder, typed into the machine that `start` gives.
pub fn case_trials(folder: &str, start: fn() -> Session) -> Vec<Trial> {
    let mut trials = Vec::new();
    for entry in fs::read_dir(super::path(folder)).unwrap() {
        let path = entry.unwrap().path();
        if let Some(file) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".txt") {
            let cases = read_cases(&fs::read_to_string(&path).unwrap());
            trials.extend(cases.into_iter().map(|case| case_trial(file, case, start)));
        }
    }
    assert!(!trials.is_empty(), "{folder} has no cases");
    trials
}

fn case_trial(file: &str, case: Case, start: fn() -> Session) -> Trial {
    Trial::test(format!("{file}::{}", case.name), move || {
        let rows = start().run(&case.lines);
        if rows == case.expected {
            return Ok(());
        }
        let [typed, expected, found] =
            [case.lines, case.expected, rows].map(|rows| rows.join("\n"));
        Err(format!("{typed}\n--- expected\n{expected}\n--- found\n{found}").into())
    })
}
