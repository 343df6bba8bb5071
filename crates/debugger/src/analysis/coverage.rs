//! Line coverage, as a tracefile for lcov and whatever reads those.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::analysis::code_map::Recorder;
use crate::symbols::source_lines::SourceLines;

/// How often an instruction began at each address and bank.
pub(crate) type Runs = BTreeMap<(u16, Option<u16>), u64>;

/// How often each line of each source file has run, in any number of runs and cartridges.
#[derive(Clone, Debug, Default)]
pub struct Coverage(BTreeMap<PathBuf, BTreeMap<u32, u64>>);

impl Coverage {
    /// A line's count is that of its most executed instruction.
    pub(crate) fn of(runs: &Runs, lines: &SourceLines) -> Self {
        let mut files = Self::default();
        for line in lines.lines() {
            let last = line.address.saturating_add(line.length.saturating_sub(1));
            let most = (runs.range((line.address, None)..=(last, Some(u16::MAX))))
                .filter(|((_, bank), _)| line.bank.is_none() || line.bank == *bank)
                .fold(0, |most, (_, &count)| count.max(most));
            let counts = files.0.entry(lines.files()[line.file].clone()).or_default();
            let count = counts.entry(line.line).or_default();
            *count = most.max(*count);
        }
        files
    }

    /// Adds the counts of `other`.
    pub fn merge(&mut self, other: Self) {
        for (path, counts) in other.0 {
            let ours = self.0.entry(path).or_default();
            counts.into_iter().for_each(|(line, count)| *ours.entry(line).or_default() += count);
        }
    }

    /// A record for each source file that is `wanted`.
    pub fn lcov(&self, wanted: impl Fn(&Path) -> bool) -> String {
        let mut text = String::new();
        for (path, counts) in self.0.iter().filter(|(path, _)| wanted(path)) {
            text += &format!("TN:\nSF:{}\n", path.to_string_lossy().replace(char::is_control, "?"));
            text.extend(counts.iter().map(|(line, count)| format!("DA:{line},{count}\n")));
            let hit = counts.values().filter(|&&count| count > 0).count();
            text += &format!("LF:{}\nLH:{hit}\nend_of_record\n", counts.len());
        }
        text
    }
}

/// A record for each source file that is `wanted`, from a [counting](Recorder::counting) recorder.
pub fn lcov(recorder: &Recorder, lines: &SourceLines, wanted: impl Fn(&Path) -> bool) -> String {
    Coverage::of(&recorder.runs(), lines).lcov(wanted)
}
