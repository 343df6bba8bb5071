//! The machine as variables, and expressions to watch.

use msx1_machine::Action;
use msx1_machine::text::quote;
use msx1_machine::z80::Register;
use serde_json::{Value, json};

use super::c_variables::{Container, Contents};
use super::client::Client;
use super::memory::Reference;
use super::request::Fields;
use super::{Reply, Session, depth_of};
use crate::engine::edits::{self, FLAGS};
use crate::memory::Location;
use crate::symbols::Symbols;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Registers,
    Flags,
    Ram,
    Vdp,
    Psg,
}

/// A group's `variablesReference` is its place here, from 1.
const GROUPS: [(Group, &str); 5] = [
    (Group::Registers, "Registers"),
    (Group::Flags, "Flags"),
    (Group::Ram, "RAM"),
    (Group::Vdp, "VDP"),
    (Group::Psg, "PSG"),
];

const REGISTERS: &str = "a b c d e h l af bc de hl ix iy sp pc af' bc' de' hl' i r im iff1 iff2";

/// Names from here up are taken for variables.
const RAM_START: u16 = 0xC000;

#[derive(Clone, Copy)]
enum Storage {
    Register(Register),
    Flag(u8),
    Byte(u16),
    /// In a chip, which only the program can change.
    Chip,
}

struct Variable {
    name: String,
    value: u16,
    storage: Storage,
}

fn number(value: i64, is_word: bool) -> String {
    match value {
        ..0 => value.to_string(),
        0..=0xFF if !is_word => format!("{value:#04x} ({value})"),
        _ => format!("{value:#06x} ({value})"),
    }
}

impl Variable {
    fn max(&self) -> u16 {
        match self.storage {
            Storage::Register(register) => register.max(),
            Storage::Flag(_) => 1,
            Storage::Byte(_) | Storage::Chip => 0xFF,
        }
    }

    fn describe(&self, client: &Client) -> Value {
        let text = match self.max() {
            ..0xFF => self.value.to_string(),
            max => number(self.value.into(), max > 0xFF),
        };
        let mut variable = json!({ "name": self.name, "value": text, "variablesReference": 0 });
        match self.storage {
            Storage::Register(register)
                if register.max() > 0xFF && client.takes_memory_references =>
            {
                variable["memoryReference"] = format!("{:#06x}", self.value).into();
            }
            Storage::Byte(address) if client.takes_memory_references => {
                variable["memoryReference"] = format!("{address:#06x}").into()
            }
            Storage::Chip => variable["presentationHint"] = json!({ "attributes": ["readOnly"] }),
            _ => {}
        }
        variable
    }
}

impl Session<'_> {
    /// C's variables come first, if the program has any.
    pub(super) fn scopes(&mut self, arguments: Fields) -> Reply {
        let depth = depth_of(arguments)?;
        let has_locals = self.view_from(depth).0.function().is_some();
        let has_globals = !self.lines().declarations().globals().is_empty();
        let mut of_c = |name, contents| (self.reference_to(Container { depth, contents }), name);
        let locals = has_locals.then(|| of_c("Locals", Contents::Locals));
        let globals = has_globals.then(|| of_c("Globals", Contents::Globals));
        let all = locals.into_iter().chain(globals).chain((1..).zip(GROUPS.map(|group| group.1)));
        let scopes = all.map(|(reference, name)| json!({ "name": name, "variablesReference": reference, "expensive": false }));
        Ok(json!({ "scopes": scopes.collect::<Value>() }))
    }

    /// An expression for a variable, which says where it is, and its size.
    pub(super) fn storage(&self, reference: usize, name: &str) -> Reply<(String, u16)> {
        if let Some(container) = self.container(reference) {
            return self.c_storage(&container, name);
        }
        match self.variable(reference, name)?.storage {
            Storage::Byte(_) => Ok((format!("&{name}"), 1)),
            _ => Err("only memory can be watched".into()),
        }
    }

    fn group(&self, reference: usize) -> Reply<Vec<Variable>> {
        let group = GROUPS.get(reference.wrapping_sub(1)).ok_or("no such `variablesReference`")?;
        let (machine, cpu) = (self.machine(), self.machine().cpu());
        let variable =
            |name: &str, value: u16, storage| Variable { name: name.into(), value, storage };
        let chip = |registers: &[u8]| -> Vec<_> {
            let numbered = registers.iter().enumerate();
            numbered.map(|(n, &it)| variable(&format!("R{n}"), it.into(), Storage::Chip)).collect()
        };
        Ok(match group.0 {
            Group::Registers => (REGISTERS.split(' ').filter_map(Register::named))
                .map(|it| variable(&it.to_string(), cpu.get(it), Storage::Register(it)))
                .collect(),
            Group::Flags => FLAGS
                .map(|(mask, names)| {
                    variable(names[0], (cpu.f & mask != 0).into(), Storage::Flag(mask))
                })
                .into(),
            Group::Ram => {
                let (symbols, builtin) = (self.console.symbols(), Symbols::builtin());
                let names = symbols.names().filter_map(|name| {
                    let address = symbols.get(name)?.address;
                    let is_own = builtin.get(name).is_none_or(|it| it.address != address);
                    (address >= RAM_START && is_own && symbols.name_at(address, None) == Some(name))
                        .then(|| {
                            variable(name, machine.peek(address).into(), Storage::Byte(address))
                        })
                });
                let mut variables: Vec<_> = names.collect();
                variables.sort_by(|one, other| one.name.cmp(&other.name));
                variables
            }
            Group::Vdp => {
                let (vdp, mut all) = (machine.vdp(), chip(&machine.vdp().registers()));
                all.push(variable("status", vdp.status().into(), Storage::Chip));
                all.push(variable("address", vdp.address(), Storage::Chip));
                all
            }
            Group::Psg => chip(&machine.psg_registers()),
        })
    }

    fn variable(&self, group: usize, name: &str) -> Reply<Variable> {
        let found = self.group(group)?.into_iter().find(|variable| variable.name == name);
        found.ok_or_else(|| format!("there is no variable {} here", quote(name)))
    }

    pub(super) fn variables(&mut self, arguments: Fields) -> Reply {
        let (reference, start) =
            (arguments.required("variablesReference")?, arguments.or_default("start")?);
        let count = arguments.optional("count")?.filter(|&count| count > 0).unwrap_or(usize::MAX);
        if let Some(container) = self.container(reference) {
            // An array's elements are all indexed, and an editor asks for the named ones as well.
            let mut variables = self.c_variables(&container, start, count);
            if arguments.optional("filter")? == Some("named") {
                variables
                    .retain(|it| !it["name"].as_str().is_some_and(|name| name.starts_with('[')));
            }
            return Ok(json!({ "variables": variables }));
        }
        let group = self.group(reference)?;
        let page = group.iter().skip(start).take(count);
        Ok(json!({ "variables": page.map(|it| it.describe(&self.link.client)).collect::<Value>() }))
    }

    /// An editor offers the old text for editing, with its decimal or its name after it.
    pub(super) fn edited_value(&self, text: &str, depth: usize) -> Reply<i64> {
        self.value_of(text, depth).or_else(|cause| {
            match text.split_once(" (").or(text.split_once(" <")) {
                Some((hex, _))
                    if hex.trim_start_matches('-').starts_with("0x") && !hex.contains(' ') =>
                {
                    self.value_of(hex, depth)
                }
                _ => Err(cause),
            }
        })
    }

    pub(super) fn set_variable(&mut self, arguments: Fields) -> Reply {
        let (group, name) =
            (arguments.required("variablesReference")?, arguments.required("name")?);
        let text = arguments.required("value")?;
        if let Some(container) = self.container(group) {
            return self.set_c_variable(&container, name, text);
        }
        let (variable, value) = (self.variable(group, name)?, self.edited_value(text, 0)?);
        let values = edits::values_up_to(variable.max());
        if !values.contains(&value) {
            return Err(format!(
                "{name} is from {} to {}, not {value}",
                values.start(),
                values.end()
            ));
        }
        match variable.storage {
            Storage::Register(register) => {
                self.console.engine.apply(Action::SetRegister(register, value as u16));
            }
            Storage::Flag(mask) => {
                let f = edits::with_flag(self.machine().cpu(), mask, value != 0);
                self.console.engine.apply(Action::SetRegister(Register::F, f));
            }
            Storage::Byte(address) => self.store(Location::from(address).into(), &[value as u8])?,
            Storage::Chip => return Err("only the program can change a chip's registers".into()),
        }
        self.invalidate();
        Ok(json!({ "value": self.variable(group, name)?.describe(&self.link.client)["value"] }))
    }

    /// Has the editor look at the machine again after a change: registers overlap, variables are
    /// in memory, and PC is the top stack frame.
    pub(super) fn invalidate(&mut self) {
        if self.link.client.takes_invalidated_events {
            let body = json!({ "areas": ["stacks", "variables"] });
            self.link.event_after_response("invalidated", body);
        }
    }

    /// A symbol stands for its address, so one in RAM is shown with the byte that is there.
    pub(super) fn watch(&mut self, text: &str, depth: usize) -> Reply {
        if let Some(variable) = self.describe_variable("result", text, depth) {
            return Ok(variable);
        }
        let value = self.value_of(text, depth)?;
        let mut body = json!({ "result": number(value, false), "variablesReference": 0 });
        if let Ok(location @ Location { address, .. }) = self.location_of(text) {
            if self.link.client.takes_memory_references {
                body["memoryReference"] = Reference::from(location).to_string().into();
            }
            let symbol = self.console.symbols().constant(text.trim());
            if address >= RAM_START && symbol.is_some_and(|it| it.number == value) {
                let byte = number(self.machine().peek(address).into(), false);
                body["result"] = format!("{byte} at {address:#06x}").into();
            }
        }
        Ok(body)
    }
}
