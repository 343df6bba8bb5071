//! The editor's breakpoints. Each is one of the engine's points, with a count of hits of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use msx1_machine::text::quote;
use msx1_machine::{Direction, Space};
use serde_json::{Value, json};

use super::memory::Reference;
use super::request::Fields;
use super::running::stopped;
use super::{Reply, Session, depth_of};
use crate::engine::expression::{Expression, Names};
use crate::engine::{Hit, Point, Trigger};
use crate::memory::Location;

/// Each request replaces all the breakpoints of one group.
#[derive(Clone, PartialEq, Eq)]
enum Group {
    Source(PathBuf),
    Function,
    Instruction,
    Data,
}

/// Which hits stop the machine.
#[derive(Clone, Copy)]
enum HitCondition {
    From(u64),
    Only(u64),
    Every(u64),
}

impl HitCondition {
    fn parse(text: &str) -> Reply<Self> {
        let (sign, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        match (sign.trim(), digits.trim().parse::<u64>()) {
            ("" | ">=", Ok(count)) => Ok(Self::From(count)),
            (">", Ok(count)) => Ok(Self::From(count.saturating_add(1))),
            ("=" | "==", Ok(count)) => Ok(Self::Only(count)),
            ("%", Ok(count @ 1..)) => Ok(Self::Every(count)),
            _ => Err(format!("a hit count is N, >N, ==N or %N, not {}", quote(text))),
        }
    }

    fn includes(self, hit: u64) -> bool {
        match self {
            Self::From(first) => hit >= first,
            Self::Only(only) => hit == only,
            Self::Every(period) => hit.is_multiple_of(period),
        }
    }
}

struct Breakpoint {
    group: Group,
    /// What the editor asked for.
    request: Value,
    point: u32,
    hit_condition: HitCondition,
    hits: u64,
}

#[derive(Default)]
pub struct Breakpoints {
    by_id: BTreeMap<u32, Breakpoint>,
    last_id: u32,
}

impl Breakpoints {
    /// Counts forward hits. If any is to stop the machine, returns the `stopped` event's body.
    pub fn count_hits(&mut self, hits: &[Hit], is_backwards: bool) -> Option<Value> {
        let is_ours = |hit: &Hit| self.by_id.values().any(|it| it.point == hit.number);
        // The rest were set in the console.
        let mut reason = (!hits.iter().all(is_ours)).then_some("breakpoint");
        let mut ids = Vec::new();
        for (&id, it) in &mut self.by_id {
            if !hits.iter().any(|hit| it.point == hit.number) {
                continue;
            }
            it.hits += u64::from(!is_backwards);
            if is_backwards || it.hit_condition.includes(it.hits) {
                ids.push(id);
                reason = Some(it.group.reason());
            }
        }
        reason.map(|reason| stopped_at(reason, ids))
    }

    /// The `stopped` event's body for a stop at the engine's `point` that counts as no hit.
    pub fn stop_at(&self, point: u32) -> Value {
        match self.by_id.iter().find(|(_, it)| it.point == point) {
            Some((&id, it)) => stopped_at(it.group.reason(), vec![id]),
            None => stopped_at("breakpoint", Vec::new()),
        }
    }
}

impl Group {
    fn reason(&self) -> &'static str {
        match self {
            Self::Source(_) => "breakpoint",
            Self::Function => "function breakpoint",
            Self::Instruction => "instruction breakpoint",
            Self::Data => "data breakpoint",
        }
    }
}

fn stopped_at(reason: &str, ids: Vec<u32>) -> Value {
    let mut body = stopped(reason, None);
    body["hitBreakpointIds"] = ids.into();
    body
}

/// A breakpoint's point, and what to tell the editor of where it is.
type Resolved = (Trigger, Value);

impl Session<'_> {
    pub(super) fn set_source_breakpoints(&mut self, arguments: Fields) -> Reply {
        let path: PathBuf = arguments.object("source").required("path")?;
        let wanted = match arguments.optional::<Value>("breakpoints")? {
            Some(_) => arguments.objects("breakpoints")?,
            None => Vec::new(),
        };
        wanted.iter().try_for_each(|it| it.required::<u32>("line").map(drop))?;
        self.replace(Group::Source(path), &wanted)
    }

    pub(super) fn set_function_breakpoints(&mut self, arguments: Fields) -> Reply {
        self.replace(Group::Function, &arguments.objects("breakpoints")?)
    }

    pub(super) fn set_instruction_breakpoints(&mut self, arguments: Fields) -> Reply {
        self.replace(Group::Instruction, &arguments.objects("breakpoints")?)
    }

    pub(super) fn set_data_breakpoints(&mut self, arguments: Fields) -> Reply {
        self.replace(Group::Data, &arguments.objects("breakpoints")?)
    }

    /// A `dataId` is `PLACE/LENGTH`, where the place is a memory reference or an expression.
    pub(super) fn data_breakpoint_info(&self, arguments: Fields) -> Reply {
        let (name, depth): (&str, _) = (arguments.required("name")?, depth_of(arguments)?);
        let bytes = arguments.optional::<u16>("bytes")?;
        let storage = match arguments.optional("variablesReference")? {
            Some(reference) => self.storage(reference, name),
            None if name.starts_with("vram:") => Ok((name.into(), 1)),
            None if matches!(self.object(name, depth), Ok(Some(_))) => self.storage_of(name, depth),
            None if self.console.symbols().get(name).is_some() => Ok((format!("&{name}"), 1)),
            None => {
                self.location_of(name).map(|location| (Reference::from(location).to_string(), 1))
            }
        };
        Ok(match storage {
            Err(cause) => json!({ "dataId": null, "description": cause }),
            Ok((place, size)) => json!({
                "dataId": format!("{place}/{}", bytes.unwrap_or(size).max(1)),
                "description": name,
                "accessTypes": ["write", "read", "readWrite"],
            }),
        })
    }

    fn locate(&self, group: &Group, fields: Fields) -> Reply<Resolved> {
        match group {
            Group::Source(path) => self.at_line(path, fields.required("line")?),
            Group::Function => {
                let name = fields.required::<&str>("name")?.trim();
                // A function may have the name of a register.
                let symbol = self.console.symbols().get(name);
                Ok(self.at_location(symbol.map_or_else(|| self.location_of(name), Ok)?))
            }
            Group::Instruction => {
                let reference = Reference::new(fields, "instructionReference")?;
                let location = reference.location().filter(|_| reference.space == Space::Memory);
                Ok(self.at_location(location.ok_or("this is outside the CPU's memory")?))
            }
            Group::Data => Ok((self.on_data(fields)?, json!({}))),
        }
    }

    fn at_line(&self, path: &Path, line: u32) -> Reply<Resolved> {
        let file = self.lines().file(path, |path| self.host.resolve(path)).ok_or_else(|| {
            self.console
                .program
                .why_no_lines()
                .unwrap_or("the cartridge has no code from this file".into())
        })?;
        let found =
            self.console.trigger_for(file, line.saturating_add(1 - self.link.client.first_line));
        let (trigger, first) = found.ok_or("there is no code at or after this line")?;
        Ok((trigger, json!({ "line": self.place(first).1 })))
    }

    fn at_location(&self, location @ Location { address, bank }: Location) -> Resolved {
        let mut description =
            json!({ "instructionReference": Reference::from(location).to_string() });
        if let Some((source, line)) = self.lines().at(address, bank).map(|line| self.place(line)) {
            (description["source"], description["line"]) = (source, line.into());
        }
        (Trigger::Execute { address, slot: None, bank }, description)
    }

    fn on_data(&self, fields: Fields) -> Reply<Trigger> {
        let id: &str = fields.required("dataId")?;
        let directions: &[_] = match fields.optional("accessType")? {
            None | Some("write") => &[Direction::Write],
            Some("read") => &[Direction::Read],
            Some("readWrite") => &[Direction::Read, Direction::Write],
            Some(_) => return Err("`accessType` is read, write or readWrite".into()),
        };
        let range = id.rsplit_once('/').and_then(|(place, length)| {
            let first =
                Reference::parse(place).or_else(|| Some(self.location_of(place).ok()?.into()))?;
            let last = first.plus(length.parse::<u16>().ok()?.checked_sub(1)?.into());
            Some((first, first.address()?..=last.address()?))
        });
        let (Reference { space, bank, .. }, addresses) =
            range.ok_or_else(|| format!("{} is no range of memory", quote(id)))?;
        Ok(Trigger::Access { space, addresses, bank, directions })
    }

    /// The point for a breakpoint, and what to tell the editor of it.
    fn resolve(&self, group: &Group, fields: Fields) -> Reply<(Point, Value)> {
        let (trigger, mut description) = self.locate(group, fields)?;
        let names = self.console.names();
        let names = Names { code: trigger.code().or(names.code), ..names };
        let parse = |text| Expression::parse(text, names).map_err(|error| error.message);
        let condition = text(fields, "condition")?.map(parse).transpose()?;
        if let Some(condition) = condition.as_ref().filter(|_| *group != Group::Data) {
            condition.check_needs_no_access().map_err(|error| error.message)?;
        }
        description["verified"] = true.into();
        Ok((Point { condition, ..Point::new(trigger) }, description))
    }

    /// Keeps a breakpoint that cannot be resolved, since the next build may have its line or name.
    fn resolve_or_keep(&self, group: &Group, fields: Fields) -> (Point, Value) {
        self.resolve(group, fields).unwrap_or_else(|cause| {
            (
                Point::new(Trigger::Missing("the editor's breakpoint".into())),
                refusal(fields, &cause),
            )
        })
    }

    fn replace(&mut self, group: Group, wanted: &[Fields]) -> Reply {
        for (_, old) in self.breakpoints.by_id.extract_if(.., |_, it| it.group == group) {
            self.console.engine.points.remove(&old.point);
        }
        let add =
            |&fields| self.add(&group, fields).unwrap_or_else(|cause| refusal(fields, &cause));
        Ok(json!({ "breakpoints": wanted.iter().map(add).collect::<Value>() }))
    }

    fn add(&mut self, group: &Group, fields: Fields) -> Reply {
        if self.is_plain_run {
            return Err("the program was started without debugging".into());
        }
        let hit_condition =
            text(fields, "hitCondition")?.map_or(Ok(HitCondition::From(1)), HitCondition::parse)?;
        let (point, mut description) = self.resolve_or_keep(group, fields);
        let (point, request) = (self.console.engine.add_point(point), fields.0.clone());
        let Breakpoints { by_id, last_id } = &mut self.breakpoints;
        *last_id += 1;
        by_id.insert(
            *last_id,
            Breakpoint { group: group.clone(), request, point, hit_condition, hits: 0 },
        );
        description["id"] = (*last_id).into();
        Ok(description)
    }

    /// Resolves every breakpoint again if the program has been reloaded, and tells the editor.
    pub(super) fn follow_build(&mut self) {
        if self.builds == self.console.builds {
            return;
        }
        self.builds = self.console.builds;
        let resolve = |(&id, it): (&u32, &Breakpoint)| {
            (id, it.point, self.resolve_or_keep(&it.group, Fields(&it.request)))
        };
        for (id, number, (point, mut description)) in
            Vec::from_iter(self.breakpoints.by_id.iter().map(resolve))
        {
            self.console.engine.points.insert(number, point);
            description["id"] = id.into();
            self.link
                .event("breakpoint", json!({ "reason": "changed", "breakpoint": description }));
        }
    }
}

/// A field that counts as absent if it is blank.
fn text<'a>(fields: Fields<'a>, name: &str) -> Reply<Option<&'a str>> {
    Ok(fields.optional(name)?.filter(|it: &&str| !it.trim().is_empty()))
}

fn refusal(fields: Fields, cause: &str) -> Value {
    let mut refusal = json!({ "verified": false, "message": cause, "reason": "failed" });
    // nvim-dap finds the breakpoint by its line, and marks them all if there is none.
    if let Ok(line) = fields.required::<u32>("line") {
        refusal["line"] = line.into();
    }
    refusal
}
