//! The calls under way, as stack frames.

use serde_json::{Value, json};

use super::memory::Reference;
use super::request::Fields;
use super::{Reply, Session};
use crate::memory::{Location, MemoryView};

impl Session<'_> {
    pub(super) fn stack_trace(&self, arguments: Fields) -> Reply {
        let calls = self.console.engine.located_backtrace();
        let callers = calls.into_iter().map(|(frame, [caller, _])| (caller, frame.is_interrupt));
        let here = MemoryView::from(self.machine()).locate(self.machine().cpu().pc);
        let all: Vec<_> = [(here, false)].into_iter().chain(callers).collect();
        let levels = arguments.optional("levels")?.filter(|&levels| levels > 0);
        let frames = (1..)
            .zip(&all)
            .skip(arguments.or_default("startFrame")?)
            .take(levels.unwrap_or(usize::MAX))
            .map(|(id, &(location, is_interrupted))| self.frame(id, location, is_interrupted));
        Ok(json!({ "stackFrames": frames.collect::<Value>(), "totalFrames": all.len() }))
    }

    fn frame(&self, id: u32, location: Location, is_interrupted: bool) -> Value {
        let name = self.console.symbols().describe(location.address, location.bank);
        // Editors read a reference as a number, so it names a bank only where it has to.
        let is_seen =
            MemoryView::showing(self.machine(), location).is_as_cpu_sees(location.address);
        let location = if is_seen { location.address.into() } else { location };
        let reference = Reference::from(location).to_string();
        let note = if is_interrupted { " (interrupted)" } else { "" };
        let mut frame = json!({
            "id": id,
            "name": format!("{}{note}", name.as_ref().unwrap_or(&reference)),
            "instructionPointerReference": reference,
            "line": 0,
            "column": 0,
        });
        if let Some((source, line)) = self.line_of(location).map(|line| self.place(line)) {
            (frame["source"], frame["line"]) = (source, line.into());
            frame["column"] = self.link.client.first_column.into();
        }
        frame
    }
}
