//! Continuing and stepping. A run can be broken off for a request, and taken up again.

use msx1_machine::History;
use serde_json::{Value, json};

use super::editor_host::EditorHost;
use super::{DapHost, Link, Reply, Session, THREAD};
use crate::Pace;
use crate::console::Role;
use crate::engine::expression::Expression;
use crate::engine::{Goal, RunObserver, StepKind, Stepper, Stop};

pub enum Run {
    Forwards,
    Backwards,
    /// To where this condition holds.
    ToEntry(Expression),
    /// One step of the CPU.
    SingleBack,
    Step(StepKind, Stepper),
}

struct Observer<'a> {
    host: &'a mut dyn DapHost,
    link: &'a mut Link,
    /// The user has broken in from the window, not the editor.
    is_paused: bool,
}

impl RunObserver for Observer<'_> {
    fn frame_ended(&mut self, history: &mut History) {
        self.host.frame_ended(history);
    }

    fn interrupted(&mut self) -> bool {
        self.is_paused |= self.host.interrupted();
        self.is_paused || self.host.wants_reload() || self.link.has_waiting(|_| true)
    }

    fn printed(&mut self, lines: &str) {
        self.link.output("stdout", lines);
    }
}

pub fn stopped(reason: &str, text: Option<&str>) -> Value {
    let mut body = json!({ "reason": reason, "threadId": THREAD, "allThreadsStopped": true });
    if let Some(text) = text {
        (body["description"], body["text"]) = (text.into(), text.into());
    }
    body
}

impl Session<'_> {
    /// Begins the first run. `stopOnEntry` stops at the cartridge's INIT routine, or else at once.
    pub(super) fn start(&mut self) -> Reply {
        if std::mem::replace(&mut self.is_configured, true) {
            return Err("the configuration was done already".into());
        }
        let (machine, config) = (self.machine(), self.machine().config());
        let init = config.cartridges[0].as_ref().and_then(|it| Some(it.header()?.init));
        let (slot, init) =
            (config.cartridge_slots[0], init.filter(|&init| init != 0 && machine.time() == 0));
        let entry = init.unwrap_or(machine.cpu().pc).into();
        let condition = Expression::arrival_in(&[entry], init.map(|_| slot), String::new());
        self.begin(if self.stops_on_entry { Run::ToEntry(condition) } else { Run::Forwards });
        Ok(Value::Null)
    }

    pub(super) fn resume(&mut self, command: &str, granularity: Option<&str>) -> Reply {
        if self.run.is_some() {
            return Err("the machine is running; pause it first".into());
        }
        let lines = match granularity {
            None | Some("line" | "statement") => self.console.program.lines.clone(),
            Some("instruction") => Default::default(),
            Some(_) => return Err("`granularity` is statement, line or instruction".into()),
        };
        let step = |kind| {
            let stepper = Stepper::new(kind, &self.console.engine, lines);
            stepper.map(|it| Run::Step(kind, it)).map_err(|_| "no call or interrupt is under way")
        };
        let run = match command {
            "continue" => Run::Forwards,
            "reverseContinue" => Run::Backwards,
            "stepBack" if granularity == Some("instruction") => Run::SingleBack,
            "stepBack" => step(StepKind::Back)?,
            "stepIn" => step(StepKind::Into)?,
            "stepOut" => step(StepKind::Out)?,
            _ => step(StepKind::Over)?,
        };
        self.begin(run);
        Ok(if command == "continue" { json!({ "allThreadsContinued": true }) } else { Value::Null })
    }

    fn begin(&mut self, run: Run) {
        self.prepare_to_run();
        self.console.engine.pass_breakpoint_here();
        self.containers.clear();
        self.run = Some(run);
    }

    fn prepare_to_run(&mut self) {
        self.host.prepare_for("continue", self.console.machine());
        self.host.set_pace(Pace::RealTime, self.console.machine());
    }

    pub(super) fn pause(&mut self) -> Value {
        if self.run.take().is_some() {
            self.link.event_after_response("stopped", stopped("pause", None));
        }
        Value::Null
    }

    /// Runs a line of the console, and returns what it printed.
    pub(super) fn command(&mut self, line: &str) -> Reply<String> {
        match self.console.role_of(line) {
            // This run may never end, and other requests must be answered meanwhile.
            Some(Role::Continue) => {
                self.resume("continue", None)?;
                self.link.event_after_response("continued", json!({ "threadId": THREAD }));
                return Ok(String::new());
            }
            Some(Role::Reload) => return self.restart().map(|_| String::new()),
            _ => {}
        }
        let before = self.machine().snapshot();
        self.host.prepare_for(line, self.console.machine());
        let mut editor = EditorHost::new(self.host, &mut self.link);
        let outcome = self.console.execute(line, &mut editor);
        if outcome.is_err() {
            editor.flush();
        }
        let EditorHost { printed, has_continued, .. } = editor;
        self.follow_build();
        let has_changed = self.machine().snapshot() != before;
        if has_continued || has_changed {
            // It is the one event on which every editor looks at the machine again.
            self.run = None;
            self.link.event_after_response("stopped", stopped("step", None));
        } else if self.run.is_some() {
            self.prepare_to_run();
        }
        outcome.map(|()| printed).map_err(|error| error.to_string())
    }

    pub(super) fn run_a_while(&mut self) {
        let Some(mut run) = self.run.take() else { return };
        match self.run_on(&mut run) {
            Some(body) => self.link.event("stopped", body),
            None => self.run = Some(run),
        }
    }

    /// Returns the `stopped` event's body, if the run is over.
    fn run_on(&mut self, run: &mut Run) -> Option<Value> {
        let mut observer = Observer { host: self.host, link: &mut self.link, is_paused: false };
        let engine = &mut self.console.engine;
        let stop = match run {
            Run::Forwards => engine.resume_forward(Goal::Breakpoint, &mut observer),
            Run::ToEntry(condition) => engine.resume_forward(Goal::True(condition), &mut observer),
            Run::Backwards => engine.run_backward(Goal::Breakpoint, &mut observer),
            Run::SingleBack => engine.run_backward(Goal::Steps(1), &mut observer),
            Run::Step(_, stepper) => stepper.run(engine, &mut observer),
        };
        let is_backwards =
            matches!(run, Run::Backwards | Run::SingleBack | Run::Step(StepKind::Back, _));
        let is_paused = observer.is_paused;
        let body = match stop {
            Stop::Hit(hits) => self.breakpoints.count_hits(&hits, is_backwards),
            Stop::Arrived if matches!(run, Run::ToEntry(_)) => Some(stopped("entry", None)),
            Stop::Interrupted => None,
            Stop::Arrived | Stop::Outermost => Some(stopped("step", None)),
            Stop::StartOfHistory => Some(stopped("entry", Some("History begins here"))),
            Stop::Failed(point, error) => {
                let point = point.and_then(|number| self.console.engine.points.get(&number));
                let condition = point.and_then(|it| Some(format!("{}: ", it.condition.as_ref()?)));
                Some(stopped(
                    "exception",
                    Some(&format!("{}{error}", condition.unwrap_or_default())),
                ))
            }
        };
        body.or(is_paused.then(|| stopped("pause", None)))
    }
}
