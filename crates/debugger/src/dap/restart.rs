//! `restart`, which reloads the rebuilt program and keeps its place.

use serde_json::{Value, json};

use super::editor_host::EditorHost;
use super::running::stopped;
use super::{Reply, Session, THREAD};

impl Session<'_> {
    /// Reloads the program. A machine that was running goes on.
    pub(super) fn restart(&mut self) -> Reply {
        let mut editor = EditorHost::new(self.host, &mut self.link);
        let bookmark = self.console.load_new_build(&mut editor);
        editor.flush();
        let bookmark = bookmark?;
        self.follow_build();
        let (report, point) = self.console.return_to(bookmark);
        self.link.output("console", &(report + "\n"));
        if self.run.take().is_some() {
            self.resume("continue", None)?;
            self.link.event_after_response("continued", json!({ "threadId": THREAD }));
        } else {
            let at_point = point.map(|it| self.breakpoints.stop_at(it));
            let body = at_point.unwrap_or_else(|| stopped("step", Some("Reloaded")));
            self.link.event_after_response("stopped", body);
        }
        Ok(Value::Null)
    }

    /// Does what the window or a new build asks for. Returns whether there was anything.
    pub(super) fn run_host_command(&mut self) -> bool {
        let command = self.host.take_command();
        let Some(command) = command.or_else(|| self.host.wants_reload().then(|| "reload".into()))
        else {
            return false;
        };
        match self.command(&command) {
            Ok(text) if text.is_empty() => {}
            Ok(text) => self.link.output("console", &text),
            Err(cause) => self.link.output("stderr", &(cause + "\n")),
        }
        self.link.send_deferred();
        true
    }
}
