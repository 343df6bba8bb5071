//! Expressions with C's operators, over the machine's registers, memory and clock.

mod addresses;
mod evaluation;
mod lexer;
mod liveness;
mod locals;
mod names;
mod object;
mod parser;
#[cfg(test)]
mod tests;
mod variables;

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;

use msx1_machine::slots::SlotId;
use msx1_machine::z80::Register;

use crate::basic::VariableName;
use crate::memory::{CARTRIDGE_PAGES, Location};
use crate::symbols::declarations::LocalRef;
use crate::symbols::{Constant, Type};
pub use evaluation::{Event, Scope};
pub use locals::Activation;
pub use names::Names;
pub use object::{Object, Storage};

/// A fault at some bytes of an expression's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub span: Range<usize>,
    pub message: String,
    /// The span is a name that means nothing, so a similar one is worth suggesting.
    pub is_unknown_name: bool,
    /// The span is a variable that cannot be found at this instant.
    pub is_unavailable: bool,
}

impl Error {
    fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), is_unknown_name: false, is_unavailable: false }
    }

    fn unavailable(span: Range<usize>, cause: impl fmt::Display) -> Self {
        Self { is_unavailable: true, ..Self::at(span, format!("unavailable: {cause}")) }
    }
}

/// A parsed expression. Symbols have been replaced by their values.
#[derive(Clone, Debug)]
pub struct Expression {
    text: String,
    root: Node,
}

#[derive(Clone, Debug)]
struct Node {
    span: Range<usize>,
    kind: NodeKind,
    /// Its type in C, if it has one.
    ty: Option<Type>,
}

#[derive(Clone, Debug)]
enum NodeKind {
    Constant(Constant),
    /// Whether the text screen shows this.
    ScreenText(String),
    Variable(Variable),
    Call(Function, Box<Node>),
    Unary(&'static str, Box<Node>),
    Binary(&'static str, Box<[Node; 2]>),
    Choice(Box<[Node; 3]>),
    /// A C global, named alone. It [may stand for its address](addresses).
    Global(Location),
    /// A C global named with `::`, which never stands for its address.
    QualifiedGlobal(Location),
    Local(LocalRef),
    /// The part of a struct at an offset.
    Member(Box<Node>, u16),
    /// What a pointer points at.
    Target(Box<Node>),
    AddressOf(Box<Node>),
    /// A variable of BASIC's, or with subscripts an element.
    Basic(VariableName, Vec<Node>),
    /// Whether BASIC is beginning this line, or any.
    BasicLine(Option<u16>),
}

#[derive(Clone, Copy, Debug)]
enum Variable {
    Register(Register),
    Flag(u8),
    Halted,
    TStates,
    Frame,
    Line,
    Value,
    Old,
    Address,
}

#[derive(Clone, Copy, Debug)]
enum Function {
    Peek,
    Peek16,
    Vpeek,
    Port,
    Vdp,
    Psg,
    Slot,
    Bank,
    Signed,
    Bcd,
}

impl Expression {
    /// Parses all of `text`.
    pub fn parse(text: &str, names: Names) -> Result<Self, Error> {
        Ok(Self { root: parser::parse(text, names, false)?.0, text: text.into() })
    }

    /// Parses the first of several arguments, and says how many bytes of `text` it takes. A sign
    /// with a space before it and none after starts the next: `poke 0xE000 -1`.
    pub fn parse_argument(text: &str, names: Names) -> Result<(Self, usize), Error> {
        let (root, length) = parser::parse(text, names, true)?;
        Ok((Self { root, text: text[..length].into() }, length))
    }

    /// The names that need no symbol, for completion.
    pub fn names() -> impl Iterator<Item = String> {
        parser::names()
    }

    pub fn evaluate(&self, scope: &mut Scope) -> Result<i64, Error> {
        self.root.evaluate(scope)
    }

    /// Whether it is true. It is not while a variable that it needs is unavailable.
    pub fn holds(&self, scope: &mut Scope) -> Result<bool, Error> {
        match self.evaluate(scope) {
            Err(error) if error.is_unavailable => Ok(false),
            value => Ok(value? != 0),
        }
    }

    pub fn is_variable(&self) -> bool {
        self.root.is_object()
    }

    /// The variable or part of one that it names, if it does.
    pub fn object(&self, scope: &mut Scope) -> Result<Option<Object>, Error> {
        self.root.is_object().then(|| self.root.object(scope)).transpose()
    }

    /// Its type in C, if it has one.
    pub fn c_type(&self) -> Option<&Type> {
        self.root.ty.as_ref()
    }

    /// The expression as a command's argument, in which C's globals are symbols like any other.
    pub fn with_globals_as_symbols(self) -> Self {
        Self { root: self.root.with_globals_as_symbols(), ..self }
    }

    /// The expression as an address, in which a variable stands for where it is.
    pub fn into_address(self) -> Self {
        Self { root: self.root.into_address(), ..self }
    }

    /// The condition that PC is at `location`.
    pub fn arrival_at(location: Location) -> Self {
        Self::arrival_in(&[location], None, format!("pc == {:#06x}", location.address))
    }

    /// The condition that PC is at any of `code`, which below page 3 is in `slot`.
    pub fn arrival_in(code: &[Location], slot: Option<SlotId>, text: String) -> Self {
        let node = |kind| Node { span: 0..0, kind, ty: None };
        let pair =
            |operator, left, right| node(NodeKind::Binary(operator, Box::new([left, right])));
        let number = |number, bank| node(NodeKind::Constant(Constant { number, bank }));
        let is_at = |&Location { address, bank }: &Location| {
            let pc = node(NodeKind::Variable(Variable::Register(Register::Pc)));
            let is_there = pair("==", pc, number(address.into(), bank));
            let Some(slot) = slot.filter(|_| address < CARTRIDGE_PAGES.end) else {
                return is_there;
            };
            let shown = node(NodeKind::Call(Function::Slot, number(address.into(), None).into()));
            pair("&&", is_there, pair("==", shown, number(slot.primary_number().into(), None)))
        };
        // Joining them in pairs keeps the tree shallow.
        let mut nodes: VecDeque<_> = code.iter().map(is_at).collect();
        loop {
            match (nodes.pop_front(), nodes.pop_front()) {
                (Some(left), Some(right)) => nodes.push_back(pair("||", left, right)),
                (root, _) => return Self { root: root.unwrap_or(number(0, None)), text },
            }
        }
    }

    /// The condition that BASIC is beginning a line, or any.
    pub fn at_basic_line(number: Option<u16>) -> Self {
        let text = number.map_or("basic".into(), |number| format!("basic {number}"));
        Self { root: Node { span: 0..0, kind: NodeKind::BasicLine(number), ty: None }, text }
    }

    /// Its value, if it is just a number or a symbol, or a sum of those.
    pub fn constant(&self) -> Option<i64> {
        self.root.constant()
    }

    /// The bank of the address that it gives, if it is a symbol in a bank, with or without an offset.
    pub fn bank(&self) -> Option<u16> {
        self.root.bank()
    }

    pub fn reads_screen(&self) -> bool {
        let mut nodes = Vec::new();
        self.root.collect_readings(&mut nodes);
        nodes.iter().any(|node| matches!(node.kind, NodeKind::ScreenText(_)))
    }

    /// Fails if it uses `value`, `old` or `address`, which only a watchpoint has.
    pub fn check_needs_no_access(&self) -> Result<(), Error> {
        let mut leaves = Vec::new();
        self.root.collect_readings(&mut leaves);
        let of_access = |node: &&Node| {
            matches!(
                node.kind,
                NodeKind::Variable(Variable::Value | Variable::Old | Variable::Address)
            )
        };
        leaves.into_iter().find(of_access).map_or(Ok(()), |node| Err(node.outside_a_watchpoint()))
    }

    /// The text and value of each thing that it reads from the machine, to explain a result.
    pub fn readings(&self, scope: &mut Scope) -> Vec<(&str, i64)> {
        let (mut nodes, mut readings) = (Vec::new(), Vec::new());
        self.root.collect_readings(&mut nodes);
        for node in nodes {
            if let Ok(reading) =
                node.evaluate(scope).map(|value| (&self.text[node.span.clone()], value))
                && !readings.contains(&reading)
            {
                readings.push(reading);
            }
        }
        readings
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text.trim())
    }
}
