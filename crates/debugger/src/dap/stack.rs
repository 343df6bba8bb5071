//! The calls under way, as stack frames.

use serde_json::{Value, json};

use super::request::Fields;
use super::{Reply, Session};
use crate::views;

impl Session<'_> {
    pub(super) fn stack_trace(&self, arguments: Fields) -> Reply {
        let callers = self.console.engine().backtrace().map(|it| (it.caller, it.is_interrupt));
        let all: Vec<_> = [(self.machine().cpu().pc, false)].into_iter().chain(callers).collect();
        let levels = arguments.optional("levels")?.filter(|&levels| levels > 0);
        let frames = (1..)
            .zip(&all)
            .skip(arguments.or_default("startFrame")?)
            .take(levels.unwrap_or(usize::MAX))
            .map(|(id, &(address, is_interrupted))| self.frame(id, address, is_interrupted));
        Ok(json!({ "stackFrames": frames.collect::<Value>(), "totalFrames": all.len() }))
    }

    fn frame(&self, id: u32, address: u16, is_interrupted: bool) -> Value {
        let reference = format!("{address:#06x}");
        let name = views::describe(self.machine(), self.console.symbols(), address);
        let note = if is_interrupted { " (interrupted)" } else { "" };
        let mut frame = json!({
            "id": id,
            "name": format!("{}{note}", name.as_ref().unwrap_or(&reference)),
            "instructionPointerReference": reference,
            "line": 0,
            "column": 0,
        });
        if let Some((source, line)) = self.line_at(address).map(|line| self.place(line)) {
            (frame["source"], frame["line"]) = (source, line.into());
            frame["column"] = self.link.first_column.into();
        }
        frame
    }
}
