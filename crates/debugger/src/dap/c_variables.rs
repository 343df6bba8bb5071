//! C's variables, as a tree that the editor opens bit by bit.

use msx1_machine::text::quote;
use serde_json::{Value, json};

use super::memory::Reference;
use super::{Reply, Session};
use crate::engine::edits;
use crate::engine::expression::{self, Expression, Names, Object, Scope};
use crate::symbols::Type;

/// The `variablesReference`s below this are the machine's own groups.
const FIRST_REFERENCE: usize = 100;

/// Something that has variables in it. It is worked out anew for each request, so it is never stale.
#[derive(Clone, PartialEq)]
pub struct Container {
    /// The call whose locals are seen, from the innermost.
    pub depth: usize,
    pub contents: Contents,
}

#[derive(Clone, PartialEq)]
pub enum Contents {
    Locals,
    Globals,
    /// The parts or the target of what this expression names.
    Parts(String),
}

/// A variable's name in its container, and an expression for it.
type Entry = (String, String);

impl Session<'_> {
    pub(super) fn reference_to(&mut self, container: Container) -> usize {
        let known = self.containers.iter().position(|it| *it == container);
        FIRST_REFERENCE
            + known.unwrap_or_else(|| {
                self.containers.push(container);
                self.containers.len() - 1
            })
    }

    pub(super) fn container(&self, reference: usize) -> Option<Container> {
        self.containers.get(reference.checked_sub(FIRST_REFERENCE)?).cloned()
    }

    /// What names mean in the call at `depth`, and what they are evaluated against.
    pub(super) fn view_from(&self, depth: usize) -> (Names<'_>, Scope<'_>) {
        let (mut names, mut scope) = (self.console.names(), self.console.engine.scope(None));
        scope.activation = self.console.engine.activation(depth);
        names.code = scope.activation.map(|call| call.pc).filter(|&pc| self.line_of(pc).is_some());
        (names, scope)
    }

    /// `None` if the expression names no variable.
    pub(super) fn object(
        &self,
        text: &str,
        depth: usize,
    ) -> Result<Option<Object>, expression::Error> {
        let (names, mut scope) = self.view_from(depth);
        Expression::parse(text, names)?.object(&mut scope)
    }

    fn entries(&self, Container { depth, contents }: &Container) -> Vec<Entry> {
        let values = self.console.values();
        match contents {
            Contents::Locals => {
                let names = self.view_from(*depth).0;
                let locals =
                    names.function().zip(names.code).map(|(it, code)| it.names_at(code.address));
                locals.into_iter().flatten().map(|name| (name.into(), name.into())).collect()
            }
            Contents::Globals => {
                let mut names: Vec<_> =
                    values.declarations.globals().iter().map(|it| &it.name).collect();
                names.dedup();
                names.into_iter().map(|name| (name.clone(), format!("::{name}"))).collect()
            }
            Contents::Parts(text) => {
                let whole = if text.starts_with('*') { format!("({text})") } else { text.clone() };
                let Ok(Some(mut object)) = self.object(text, *depth) else { return Vec::new() };
                // A pointer to a struct opens straight on to the members.
                match object.ty.clone() {
                    Type::Pointer(target) if matches!(*target, Type::Struct { .. }) => {
                        object.ty = (*target).clone()
                    }
                    Type::Pointer(_) => return vec![("*".into(), format!("*{whole}"))],
                    _ => {}
                }
                let entry = |(selector, _): (String, _)| {
                    (selector.trim_start_matches('.').into(), format!("{whole}{selector}"))
                };
                values.parts(&object).map(entry).collect()
            }
        }
    }

    fn expression_for(&self, container: &Container, name: &str) -> Reply<String> {
        let entry = self.entries(container).into_iter().find(|entry| entry.0 == name);
        Ok(entry.ok_or_else(|| format!("there is no variable {} here", quote(name)))?.1)
    }

    /// The fields that the protocol has for a variable, with its value under `key`.
    pub(super) fn describe_variable(
        &mut self,
        key: &str,
        text: &str,
        depth: usize,
    ) -> Option<Value> {
        let object = match self.object(text, depth) {
            Ok(object) => object?,
            Err(error) => {
                return error
                    .is_unavailable
                    .then(|| json!({ key: error.message, "variablesReference": 0 }));
            }
        };
        let values = self.console.values();
        let mut fields =
            json!({ key: values.value(&object), "type": values.declarations.spell(&object.ty) });
        if let Some(location) =
            object.location().filter(|_| self.link.client.takes_memory_references)
        {
            fields["memoryReference"] = Reference::from(location).to_string().into();
        }
        let has_parts = match &object.ty {
            Type::Array(_, count) => {
                fields["indexedVariables"] = (*count).into();
                true
            }
            Type::Pointer(target) => target.size() > 0,
            other => matches!(other, Type::Struct { .. }),
        };
        let container = Container { depth, contents: Contents::Parts(text.into()) };
        fields["variablesReference"] =
            if has_parts { self.reference_to(container) } else { 0 }.into();
        Some(fields)
    }

    pub(super) fn c_variables(
        &mut self,
        container: &Container,
        start: usize,
        count: usize,
    ) -> Vec<Value> {
        let entries = self.entries(container).into_iter().skip(start).take(count);
        let described = entries.filter_map(|(name, text)| {
            let mut variable = self.describe_variable("value", &text, container.depth)?;
            (variable["name"], variable["evaluateName"]) = (name.into(), text.into());
            Some(variable)
        });
        described.collect()
    }

    pub(super) fn c_storage(&self, container: &Container, name: &str) -> Reply<(String, u16)> {
        self.storage_of(&self.expression_for(container, name)?, container.depth)
    }

    /// An expression for where a variable is, and its size. That of a global also holds in a new build.
    pub(super) fn storage_of(&self, text: &str, depth: usize) -> Reply<(String, u16)> {
        let (names, mut scope) = self.view_from(depth);
        let object = self.named_variable(text, depth)?;
        let location = object.location().ok_or("only memory can be watched")?;
        _ = Expression::parse(text, names).and_then(|it| it.object(&mut scope));
        let is_fixed = !scope.inputs.volatile && scope.inputs.memory.is_empty();
        Ok((
            if is_fixed { text.into() } else { Reference::from(location).to_string() },
            object.ty.size(),
        ))
    }

    fn named_variable(&self, text: &str, depth: usize) -> Reply<Object> {
        self.object(text, depth)
            .map_err(|error| error.message)?
            .ok_or_else(|| format!("{} is no variable", quote(text)))
    }

    pub(super) fn set_c_variable(
        &mut self,
        container: &Container,
        name: &str,
        value: &str,
    ) -> Reply {
        self.assign(&self.expression_for(container, name)?, value, container.depth)
    }

    /// Gives the variable that `text` names the value of another expression.
    pub(super) fn assign(&mut self, text: &str, value: &str, depth: usize) -> Reply {
        let value = match value.trim() {
            word @ ("true" | "false") => (word == "true").into(),
            _ => self.edited_value(value, depth)?,
        };
        for action in edits::assignment(self.machine(), &self.named_variable(text, depth)?, value)?
        {
            self.console.engine.apply(action);
        }
        self.invalidate();
        Ok(self.describe_variable("value", text, depth).unwrap_or_default())
    }
}
