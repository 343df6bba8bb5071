//! Builds the tree of an expression, by precedence climbing.

mod variables;

use std::ops::Range;

use msx1_machine::text::quote;
use msx1_machine::z80::Register;

use super::lexer::{self, Token};
use super::{Error, Function, Names, Node, NodeKind, Variable};
use crate::engine::edits::{FLAGS, flag_named};
use crate::engine::quoted;
use crate::symbols::Constant;
use variables::Prefix;

/// Bounds the depth of the tree, and so of the recursion over it.
const MOST_TOKENS: usize = 400;
/// Each pair takes several calls, which in an unoptimised build could fill a thread's stack.
const DEEPEST_BRACKETS: usize = 64;

/// From the loosest to the tightest, as in C.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

/// Names that, like the registers, hide a symbol of the same name. `&name` is always the symbol.
const RESERVED: [(&str, Variable); 5] = [
    ("tstates", Variable::TStates),
    ("frame", Variable::Frame),
    ("line", Variable::Line),
    ("value", Variable::Value),
    ("old", Variable::Old),
];

/// Names that a symbol hides, as it does those of the flags.
const UNRESERVED: [(&str, Variable); 3] = [
    ("wz", Variable::Register(Register::Memptr)),
    ("halted", Variable::Halted),
    ("address", Variable::Address),
];

const FUNCTIONS: [(&str, Function); 10] = [
    ("peek", Function::Peek),
    ("peek16", Function::Peek16),
    ("vpeek", Function::Vpeek),
    ("port", Function::Port),
    ("vdp", Function::Vdp),
    ("psg", Function::Psg),
    ("slot", Function::Slot),
    ("bank", Function::Bank),
    ("signed", Function::Signed),
    ("bcd", Function::Bcd),
];

fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
}

fn reserved(name: &str) -> Option<Variable> {
    Register::named(name).map(Variable::Register).or(find(&RESERVED, name))
}

fn is_reserved(name: &str) -> bool {
    reserved(name).is_some()
}

pub(super) fn names() -> impl Iterator<Item = String> {
    let variables = RESERVED.iter().chain(&UNRESERVED).map(|entry| entry.0.into());
    let flags = FLAGS.iter().flat_map(|flag| flag.1).map(|&name| name.into());
    let functions = FUNCTIONS.iter().map(|entry| format!("{}(", entry.0));
    Register::ALL.iter().map(Register::to_string).chain(variables).chain(flags).chain(functions)
}

/// Returns the tree and where it ends. An argument may be followed by anything.
pub(super) fn parse(text: &str, names: Names, is_argument: bool) -> Result<(Node, usize), Error> {
    let mut parser = Parser { text, names, position: 0, tokens: 0, depth: 0, is_argument };
    let root = parser.choice()?;
    if !is_argument
        && let (token, span) = parser.peek()?
        && token != Token::End
    {
        let message = match &text[span.clone()] {
            "=" => "to compare, write ==",
            "[" | "->" => "no type is known for what comes before this; peek(A) reads a byte",
            _ => "expected an operator here",
        };
        return Err(Error::at(span, message));
    }
    Ok((root, parser.position))
}

struct Parser<'a> {
    text: &'a str,
    names: Names<'a>,
    /// The end of the last token taken.
    position: usize,
    tokens: usize,
    /// How many brackets are open.
    depth: usize,
    is_argument: bool,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Result<(Token<'a>, Range<usize>), Error> {
        lexer::next(self.text, self.position)
    }

    fn take(&mut self) -> Result<(Token<'a>, Range<usize>), Error> {
        let (token, span) = self.peek()?;
        (self.position, self.tokens) = (span.end, self.tokens + 1);
        if self.tokens > MOST_TOKENS {
            return Err(Error::at(
                span,
                format!("an expression may have at most {MOST_TOKENS} parts"),
            ));
        }
        Ok((token, span))
    }

    /// The punctuation that comes next. A fault further on is for whoever takes that token.
    fn upcoming(&self) -> Option<(&'static str, Range<usize>)> {
        match self.peek() {
            Ok((Token::Punctuation(punctuation), span)) => Some((punctuation, span)),
            _ => None,
        }
    }

    fn comes_next(&self, punctuation: &str) -> bool {
        self.upcoming().is_some_and(|(upcoming, _)| upcoming == punctuation)
    }

    fn expect(&mut self, punctuation: &'static str) -> Result<(), Error> {
        match self.take()? {
            (Token::Punctuation(found), _) if found == punctuation => Ok(()),
            (_, span) => Err(Error::at(span, format!("expected {punctuation} here"))),
        }
    }

    fn node(&self, start: usize, kind: NodeKind) -> Node {
        Node { span: start..self.position, kind, ty: None }
    }

    fn choice(&mut self) -> Result<Node, Error> {
        let condition = self.binary(0)?;
        if !self.comes_next("?") {
            return Ok(condition);
        }
        self.take()?;
        let when_true = self.choice()?;
        self.expect(":")?;
        let (start, when_false) = (condition.span.start, self.choice()?);
        Ok(self.node(start, NodeKind::Choice(Box::new([condition, when_true, when_false]))))
    }

    fn binary(&mut self, loosest: usize) -> Result<Node, Error> {
        let mut left = self.operand()?;
        while let Some((operator, span)) = self.upcoming()
            && let Some(level) = PRECEDENCE.iter().position(|level| level.contains(&operator))
            && level >= loosest
            && !self.starts_next_argument(operator, span)
        {
            self.take()?;
            let (start, mut right) = (left.span.start, self.binary(level + 1)?);
            if COMPARISONS.contains(&operator) {
                left = left.compared_with(&right);
                right = right.compared_with(&left);
            }
            left = self.binary_node(start, operator, left, right);
        }
        Ok(left)
    }

    fn starts_next_argument(&self, operator: &str, span: Range<usize>) -> bool {
        let is_prefix =
            span.start > self.position && !self.text[span.end..].starts_with(char::is_whitespace);
        self.is_argument && self.depth == 0 && matches!(operator, "-" | "&") && is_prefix
    }

    fn bracketed(&mut self, closing: &'static str) -> Result<Node, Error> {
        let inner = self.nested()?;
        self.expect(closing).map(|()| inner)
    }

    fn nested(&mut self) -> Result<Node, Error> {
        if self.depth == DEEPEST_BRACKETS {
            let message = format!("brackets may be at most {DEEPEST_BRACKETS} deep");
            return Err(Error::at(self.position - 1..self.position, message));
        }
        self.depth += 1;
        let inner = self.choice()?;
        self.depth -= 1;
        Ok(inner)
    }

    fn operand(&mut self) -> Result<Node, Error> {
        let (token, span) = self.take()?;
        let start = span.start;
        let node = match token {
            Token::Number(value) => self.node(start, number(value)),
            Token::Name(name) => self.name(name, span)?,
            Token::Punctuation("(") => {
                let inner = self.bracketed(")")?;
                Node { span: start..self.position, ..inner }
            }
            Token::Punctuation(operator @ ("+" | "-" | "~" | "!")) => {
                let operand = self.operand()?;
                self.node(start, NodeKind::Unary(operator, Box::new(operand)))
            }
            Token::Punctuation("*") => {
                let pointer = self.operand()?;
                self.target(start, pointer)?
            }
            Token::Punctuation("&") => self.address_of(start)?,
            Token::Punctuation("::") => {
                let (_, span) = self.take()?;
                let global = self.c_variable(&self.text[span.clone()], span.start, Prefix::Global);
                let global =
                    global.ok_or_else(|| Error::at(span, "expected a C global after ::"))?;
                Node { span: start..self.position, ..global }
            }
            _ => return Err(Error::at(span, "expected a number, a name or ( here")),
        };
        self.postfixes(node)
    }

    fn name(&mut self, name: &str, span: Range<usize>) -> Result<Node, Error> {
        // Among arguments, this is a symbol and then a string: `poke text "AB"`.
        let rest = self.text[self.position..].trim_start();
        if name.eq_ignore_ascii_case("text") && !self.is_argument && rest.starts_with(['"', '\'']) {
            let start = self.text.len() - rest.len();
            let (text, length) =
                quoted::parse(rest).map_err(|cause| Error::at(start..self.text.len(), cause))?;
            self.position = start + length;
            return Ok(self.node(span.start, NodeKind::ScreenText(text)));
        }
        let function = find(&FUNCTIONS, name);
        if let Some(function) = function.filter(|_| self.comes_next("(")) {
            self.take()?;
            let argument = self.bracketed(")")?;
            let argument =
                if function.takes_address() { argument.into_address() } else { argument };
            return Ok(self.node(span.start, NodeKind::Call(function, Box::new(argument))));
        }
        if let Some(variable) = self.c_variable(name, span.start, Prefix::None) {
            return Ok(variable);
        }
        if let Some(variable) = self.basic_variable(name, span.clone())? {
            return Ok(variable);
        }
        let kind = self.other_name(name).ok_or_else(|| match function {
            Some(_) => Error::at(span.clone(), format!("write {name}(...)")),
            None => unknown(name, span.clone()),
        })?;
        Ok(self.node(span.start, kind))
    }

    /// What a name means if it is no variable of C's or BASIC's.
    fn other_name(&self, name: &str) -> Option<NodeKind> {
        (reserved(name).map(NodeKind::Variable))
            .or_else(|| self.names.symbols.constant(name).map(NodeKind::Constant))
            .or_else(|| find(&UNRESERVED, name).map(NodeKind::Variable))
            .or_else(|| flag_named(name).map(|mask| NodeKind::Variable(Variable::Flag(mask))))
            // C000h needs no zero in front.
            .or_else(|| lexer::number(name).map(number))
    }
}

fn unknown(name: &str, span: Range<usize>) -> Error {
    let message = format!("{} is no register, symbol or function", quote(name));
    Error { is_unknown_name: true, ..Error::at(span, message) }
}

fn number(number: i64) -> NodeKind {
    NodeKind::Constant(Constant { number, bank: None })
}
