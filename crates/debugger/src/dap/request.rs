//! A request, and its arguments by name and type.

use msx1_machine::text::quote;
use serde::Deserialize;
use serde_json::Value;

use super::Reply;

#[derive(Clone, Default)]
pub struct Request {
    /// 0 if the message had none.
    pub seq: u64,
    pub command: String,
    arguments: Value,
}

impl Request {
    /// An error comes with as much of the request as could be made out.
    pub fn parse(bytes: &[u8]) -> Result<Self, (Self, String)> {
        let mut message: Value = serde_json::from_slice(bytes)
            .map_err(|error| (Self::default(), format!("the message is not JSON: {error}")))?;
        let request = Self {
            seq: message["seq"].as_u64().unwrap_or(0),
            command: message["command"].as_str().unwrap_or_default().into(),
            arguments: message.get_mut("arguments").map(Value::take).unwrap_or_default(),
        };
        let cause = if message["type"] != "request" {
            "expected an object whose `type` is \"request\""
        } else if !message["seq"].is_u64() {
            "a request needs a number as its `seq`"
        } else if request.command.is_empty() {
            "a request needs a `command`"
        } else if !request.arguments.is_object() && !request.arguments.is_null() {
            "`arguments` must be an object"
        } else {
            return Ok(request);
        };
        Err((request, cause.into()))
    }

    pub fn arguments(&self) -> Fields<'_> {
        Fields(&self.arguments)
    }

    pub fn unknown(&self) -> String {
        format!("unknown request {}", quote(&self.command))
    }
}

/// The fields of an object. One that is null counts as absent.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a Value);

impl<'a> Fields<'a> {
    pub fn optional<T: Deserialize<'a>>(self, name: &str) -> Reply<Option<T>> {
        Option::deserialize(&self.0[name]).map_err(|error| format!("`{name}`: {error}"))
    }

    pub fn required<T: Deserialize<'a>>(self, name: &str) -> Reply<T> {
        self.optional(name)?.ok_or_else(|| format!("`{name}` is missing"))
    }

    pub fn or_default<T: Deserialize<'a> + Default>(self, name: &str) -> Reply<T> {
        self.optional(name).map(Option::unwrap_or_default)
    }

    pub fn object(self, name: &str) -> Self {
        Self(&self.0[name])
    }

    pub fn objects(self, name: &str) -> Reply<Vec<Self>> {
        match &self.0[name] {
            Value::Null => Err(format!("`{name}` is missing")),
            Value::Array(items) if items.iter().all(Value::is_object) => {
                Ok(items.iter().map(Self).collect())
            }
            _ => Err(format!("`{name}` must be an array of objects")),
        }
    }
}
