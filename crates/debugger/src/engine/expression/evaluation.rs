//! Works out the value of an expression's tree, and notes what that value depends on.

use msx1_machine::z80::Register;
use msx1_machine::{Access, Machine, Space};

use super::{Activation, Error, Function, Node, NodeKind, Variable};
use crate::basic;
use crate::engine::screen_text;
use crate::memory::{Location, MemoryView};
use crate::symbols::Type;

/// What a value was worked out from. The value cannot change until one of these does.
///
/// The frame number is not noted: whoever waits looks again at each frame.
#[derive(Debug, Default)]
pub struct Inputs {
    pub memory: Vec<u16>,
    pub vram: Vec<u16>,
    /// Addresses that PC was found not to be at.
    pub arrivals: Vec<u16>,
    /// Something that any instruction may change.
    pub volatile: bool,
}

/// What a point's condition and commands know that the machine no longer shows.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Access(Access),
    Interrupt { was_halted: bool },
}

impl Event {
    pub fn access(self) -> Option<Access> {
        match self {
            Self::Access(access) => Some(access),
            Self::Interrupt { .. } => None,
        }
    }
}

/// What an expression is evaluated against.
pub struct Scope<'a> {
    pub machine: &'a Machine,
    /// What stopped the machine, if the expression belongs to the point that did.
    pub event: Option<Event>,
    /// The call whose locals are meant.
    pub activation: Option<Activation>,
    pub inputs: Inputs,
}

impl<'a> Scope<'a> {
    pub fn new(machine: &'a Machine, event: Option<Event>) -> Self {
        Self { machine, event, activation: None, inputs: Inputs::default() }
    }

    fn peek(&mut self, location: Location) -> u8 {
        self.note_reading(location.address);
        MemoryView::showing(self.machine, location).peek(Space::Memory, location.address)
    }

    pub(super) fn note_reading(&mut self, address: u16) {
        self.inputs.memory.push(address);
        // A mapper has its registers all over the address space.
        self.inputs.volatile |= self.machine.slots().bank_at(address).is_some();
    }

    fn is_at_basic_line(&mut self, wanted: Option<u16>) -> bool {
        let line = basic::line_being_begun(self.machine);
        let is_there = line.is_some_and(|line| wanted.is_none_or(|wanted| wanted == line));
        self.note_reading(basic::LINE_CHANGE);
        self.inputs.volatile |= is_there;
        is_there
    }

    /// Text that is absent is looked for again at the next frame, and not after each character that
    /// is printed. Text that is there is watched, so that going back never lands after it has gone.
    fn shows_text(&mut self, text: &str) -> bool {
        let is_shown = screen_text::is_shown(self.machine, text);
        if is_shown {
            self.inputs.vram.extend(screen_text::name_table(self.machine));
        }
        is_shown
    }
}

impl Node {
    pub(super) fn constant(&self) -> Option<i64> {
        match &self.kind {
            NodeKind::Constant(constant) => Some(constant.number),
            NodeKind::Unary("+", operand) => operand.constant(),
            NodeKind::Binary(operator @ ("+" | "-"), operands) => {
                binary(operator, operands[0].constant()?, operands[1].constant()?).ok()
            }
            _ => None,
        }
    }

    pub(super) fn bank(&self) -> Option<u16> {
        match &self.kind {
            NodeKind::Constant(constant) => constant.bank,
            NodeKind::AddressOf(object) => object.bank_of_object(),
            _ if self.ty.as_ref().is_some_and(Type::stands_for_address) => self.bank_of_object(),
            // The difference of two addresses is a length.
            NodeKind::Binary(operator, operands) => {
                match (*operator, operands[0].bank(), operands[1].bank()) {
                    ("+" | "-", bank, None) | ("+", None, bank) => bank,
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn is_pc(&self) -> bool {
        matches!(self.kind, NodeKind::Variable(Variable::Register(Register::Pc)))
    }

    /// Whether PC is at the address that this node gives, and in its bank if it has one.
    fn is_at_pc(&self, scope: &mut Scope) -> Result<bool, Error> {
        let (value, address) = (self.evaluate(scope)?, scope.machine.cpu().pc);
        let is_there = value == i64::from(address);
        // Waiting for a fixed address is common, and need not go step by step.
        match self.constant() {
            Some(_) if !is_there => scope.inputs.arrivals.push(value as u16),
            _ => scope.inputs.volatile = true,
        }
        Ok(is_there
            && Location { address, bank: self.bank() }.is_switched_in(scope.machine.slots()))
    }

    pub(super) fn collect_readings<'a>(&'a self, nodes: &mut Vec<&'a Self>) {
        let is_of_machine = matches!(
            self.kind,
            NodeKind::Variable(_) | NodeKind::Call(..) | NodeKind::ScreenText(_)
        );
        let is_address = self.ty.as_ref().is_some_and(Type::stands_for_address);
        if is_of_machine || self.is_object() && !is_address {
            nodes.push(self);
        }
        let children = match &self.kind {
            NodeKind::Call(_, child)
            | NodeKind::Unary(_, child)
            | NodeKind::Member(child, _)
            | NodeKind::Target(child)
            | NodeKind::AddressOf(child) => std::slice::from_ref(&**child),
            NodeKind::Basic(_, children) => &children[..],
            NodeKind::Binary(_, children) => &children[..],
            NodeKind::Choice(children) => &children[..],
            _ => &[],
        };
        children.iter().for_each(|child| child.collect_readings(nodes));
    }

    pub(super) fn outside_a_watchpoint(&self) -> Error {
        Error::at(self.span.clone(), "this has a value only in a watchpoint")
    }

    pub(super) fn evaluate(&self, scope: &mut Scope) -> Result<i64, Error> {
        Ok(match &self.kind {
            NodeKind::Constant(constant) => constant.number,
            NodeKind::ScreenText(text) => scope.shows_text(text).into(),
            NodeKind::BasicLine(number) => scope.is_at_basic_line(*number).into(),
            NodeKind::AddressOf(object) => object.address(scope)?.into(),
            NodeKind::Global(_)
            | NodeKind::QualifiedGlobal(_)
            | NodeKind::Local(_)
            | NodeKind::Member(..)
            | NodeKind::Target(_)
            | NodeKind::Basic(..) => self.value_of_object(scope)?,
            NodeKind::Binary(operator @ ("+" | "-"), operands)
                if operands.iter().any(|it| it.target_type().is_some()) =>
            {
                Self::pointer_sum(*operator == "+", operands, scope)?
            }
            NodeKind::Variable(variable) => {
                variable.read(scope).ok_or_else(|| self.outside_a_watchpoint())?
            }
            NodeKind::Call(function, argument) => {
                let value = argument.evaluate(scope)?;
                let last = function.largest_argument();
                if !(0..=last).contains(&value) {
                    return Err(Error::at(
                        argument.span.clone(),
                        format!("{value} is not between 0 and {last:#x}"),
                    ));
                }
                function.call(value, argument.bank(), scope)
            }
            NodeKind::Unary(operator, operand) => match (*operator, operand.evaluate(scope)?) {
                ("-", value) => value.wrapping_neg(),
                ("~", value) => !value,
                ("!", value) => (value == 0).into(),
                (_, value) => value,
            },
            NodeKind::Binary(operator @ ("==" | "!="), operands)
                if let Some(side) = operands.iter().position(Node::is_pc) =>
            {
                let is_equal = operands[1 - side].is_at_pc(scope)?;
                scope.inputs.volatile |= *operator == "!=";
                (is_equal == (*operator == "==")).into()
            }
            NodeKind::Binary(operator, operands) => match (*operator, operands[0].evaluate(scope)?)
            {
                ("&&", 0) => 0,
                ("||", left) if left != 0 => 1,
                (_, left) => binary(operator, left, operands[1].evaluate(scope)?)
                    .map_err(|message| Error::at(operands[1].span.clone(), message))?,
            },
            NodeKind::Choice(parts) => {
                parts[if parts[0].evaluate(scope)? != 0 { 1 } else { 2 }].evaluate(scope)?
            }
        })
    }
}

fn binary(operator: &str, left: i64, right: i64) -> Result<i64, &'static str> {
    Ok(match operator {
        "/" | "%" if right == 0 => return Err("division by zero"),
        "<<" | ">>" if !(0..64).contains(&right) => return Err("a shift must be by 0 to 63 bits"),
        "*" => left.wrapping_mul(right),
        "/" => left.wrapping_div(right),
        "%" => left.wrapping_rem(right),
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "<<" => left << right,
        ">>" => left >> right,
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "&" => left & right,
        "^" => left ^ right,
        "|" => left | right,
        // The left side of && or || has not decided it.
        _ => (right != 0).into(),
    })
}

impl Variable {
    fn read(self, scope: &mut Scope) -> Option<i64> {
        let machine = scope.machine;
        scope.inputs.volatile |= !matches!(self, Self::Frame);
        Some(match self {
            Self::Register(register) => machine.cpu().get(register).into(),
            Self::Flag(mask) => (machine.cpu().f & mask != 0).into(),
            Self::Halted => match scope.event {
                Some(Event::Interrupt { was_halted }) => was_halted.into(),
                _ => machine.cpu().halted.into(),
            },
            Self::TStates => machine.time() as i64,
            Self::Frame => machine.frame() as i64,
            Self::Line => machine.config().standard.position(machine.time()).line as i64,
            Self::Value => scope.event?.access()?.value.into(),
            Self::Old => scope.event?.access()?.old.into(),
            Self::Address => scope.event?.access()?.address.into(),
        })
    }
}

impl Function {
    pub(super) fn takes_address(self) -> bool {
        matches!(self, Self::Peek | Self::Peek16 | Self::Slot | Self::Bank)
    }

    fn largest_argument(self) -> i64 {
        match self {
            Self::Peek | Self::Peek16 | Self::Slot | Self::Bank => 0xFFFF,
            Self::Vpeek => 0x3FFF,
            Self::Port | Self::Signed => 0xFF,
            Self::Vdp => 7,
            Self::Psg => 15,
            Self::Bcd => 0xFFFF_FFFF,
        }
    }

    fn call(self, argument: i64, bank: Option<u16>, scope: &mut Scope) -> i64 {
        let (machine, address) = (scope.machine, argument as u16);
        scope.inputs.volatile |= matches!(self, Self::Port | Self::Psg | Self::Slot | Self::Bank);
        match self {
            Self::Peek => scope.peek(Location { address, bank }).into(),
            Self::Peek16 => u16::from_le_bytes(
                [address, address.wrapping_add(1)]
                    .map(|address| scope.peek(Location { address, bank })),
            )
            .into(),
            Self::Vpeek => {
                scope.inputs.vram.push(address);
                machine.vdp().peek(address).into()
            }
            Self::Port => machine.peek_port(argument as u8).into(),
            Self::Vdp => machine.vdp().registers()[argument as usize].into(),
            Self::Psg => machine.psg_registers()[argument as usize].into(),
            Self::Slot => machine.slots().slot_at(address).primary_number().into(),
            Self::Bank => machine.slots().bank_at(address).map_or(-1, i64::from),
            Self::Signed => (argument as i8).into(),
            Self::Bcd => {
                (0..8).rev().fold(0, |sum, digit| sum * 10 + (argument >> (4 * digit) & 0x0F))
            }
        }
    }
}
