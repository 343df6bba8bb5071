//! Hardware warnings in the console.

use crate::console::Console;
use crate::console::Result;
use crate::console::context::Context;

pub fn list(cx: &mut Context) -> Result {
    cx.end()?;
    let now = cx.machine().time();
    let warnings = cx.console.engine.warnings_until(now);
    let lines: Vec<_> = warnings.iter().map(|it| it.describe(cx.machine(), cx.symbols())).collect();
    cx.say(if lines.is_empty() { "No warnings.".into() } else { lines.join("\n") });
    Ok(())
}

impl Console {
    /// From now on, gathers the hardware warnings of all that is run.
    pub fn gather_warnings(&mut self) {
        self.warnings.get_or_insert_default();
    }

    /// The warnings gathered, once for each place, even if the machine has since gone back or been
    /// replaced.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().flatten().map(|(_, text)| text.as_str())
    }

    /// Adds the warnings up to now to those gathered. It must follow each run.
    pub(in crate::console) fn note_warnings(&mut self) {
        let Some(gathered) = &mut self.warnings else { return };
        let Some(last) = self.engine.machine().time().checked_sub(1) else { return };
        for warning in self.engine.warnings_until(last) {
            let described =
                || (warning, warning.describe(self.engine.machine(), &self.program.symbols));
            match gathered.iter_mut().find(|(known, _)| known.repeats(&warning)) {
                Some(known) if warning.extends(&known.0) => *known = described(),
                Some(_) => {}
                None => gathered.push(described()),
            }
        }
    }
}
