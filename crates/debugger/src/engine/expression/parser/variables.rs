//! C's variables with their members, elements and targets, and BASIC's variables.

use std::ops::Range;

use msx1_machine::text::quote;

use super::{Parser, is_reserved, unknown};
use crate::basic::VariableName;
use crate::engine::expression::lexer::{self, Token};
use crate::engine::expression::{Error, Node, NodeKind};
use crate::symbols::Type;

/// What says that a name is a variable's, even if it is also a register's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefix {
    None,
    /// `&`.
    Address,
    /// `::`, which also passes over the locals.
    Global,
}

impl Parser<'_> {
    /// The C variable with which the name that was just taken starts, if there is one.
    pub(super) fn c_variable(&mut self, name: &str, start: usize, prefix: Prefix) -> Option<Node> {
        let head = name.split('.').next().unwrap_or(name);
        if head != name && self.names.symbols.constant(name).is_some() {
            return None;
        }
        let (kind, ty) = match self.names.local(head).filter(|_| prefix != Prefix::Global) {
            Some(local) => (NodeKind::Local(local.clone()), local.get().ty.clone()),
            None => {
                let has_postfix = head != name || self.comes_next("[") || self.comes_next("->");
                let is_meant = prefix != Prefix::None || has_postfix || !is_reserved(head);
                let global = self.names.global(head).filter(|_| is_meant)?;
                let kind = match prefix {
                    Prefix::Global => NodeKind::QualifiedGlobal(global.location),
                    _ => NodeKind::Global(global.location),
                };
                (kind, global.ty.clone())
            }
        };
        self.position = start + head.len();
        Some(self.typed(start, kind, ty))
    }

    fn typed(&self, start: usize, kind: NodeKind, ty: Type) -> Node {
        Node { ty: Some(ty), ..self.node(start, kind) }
    }

    /// `node` with any `.member`, `->member` and `[index]` that follow it.
    pub(super) fn postfixes(&mut self, mut node: Node) -> Result<Node, Error> {
        while node.ty.is_some() {
            let (start, rest) = (node.span.start, &self.text[self.position..]);
            node = if rest.starts_with('.') && !rest.starts_with("..") {
                self.position += 1;
                self.member(node)?
            } else if self.comes_next("->") {
                self.take()?;
                self.member(node)?
            } else if self.comes_next("[") {
                self.take()?;
                let index = self.bracketed("]")?;
                let element = self.binary_node(start, "+", node, index);
                self.target(start, element)?
            } else {
                break;
            };
        }
        Ok(node)
    }

    /// As in gdb, `.` and `->` both work on a struct and on a pointer to one.
    fn member(&mut self, mut node: Node) -> Result<Node, Error> {
        let start = node.span.start;
        let (Token::Name(name), span) = self.take()? else {
            return Err(Error::at(self.position..self.position, "expected a member's name here"));
        };
        let name = name.split('.').next().unwrap_or(name);
        self.position = span.start + name.len();
        if matches!(node.ty, Some(Type::Pointer(_))) {
            node = self.target(start, node)?;
        }
        let members =
            self.names.declarations.zip(node.ty.as_ref()).map(|(all, ty)| all.members(ty));
        let members = members.unwrap_or_default();
        let Some(member) = members.iter().find(|member| member.name == name) else {
            let names: Vec<_> = members.iter().map(|member| member.name.as_str()).collect();
            let message = match names.is_empty() {
                true => format!("{} is a member of something that is no struct", quote(name)),
                false => format!("there is no member {}, only {}", quote(name), names.join(", ")),
            };
            return Err(Error::at(span.start..self.position, message));
        };
        Ok(self.typed(start, NodeKind::Member(Box::new(node), member.offset), member.ty.clone()))
    }

    /// What `pointer` points at.
    pub(super) fn target(&self, start: usize, pointer: Node) -> Result<Node, Error> {
        let ty = pointer.ty.as_ref().and_then(Type::target).cloned().ok_or_else(|| {
            Error::at(
                start..self.position,
                "this is no pointer or array of C's; peek reads an address",
            )
        })?;
        Ok(self.typed(start, NodeKind::Target(Box::new(pointer)), ty))
    }

    /// A binary operation. A pointer plus or minus a number is a pointer.
    pub(super) fn binary_node(
        &self,
        start: usize,
        operator: &'static str,
        left: Node,
        right: Node,
    ) -> Node {
        let target = match (operator, left.target_type(), right.target_type()) {
            ("+" | "-", target, None) | ("+", None, target) => target.cloned(),
            _ => None,
        };
        let ty = target.map(|target| Type::Pointer(target.into()));
        Node { ty, ..self.node(start, NodeKind::Binary(operator, Box::new([left, right]))) }
    }

    /// What follows `&`.
    pub(super) fn address_of(&mut self, start: usize) -> Result<Node, Error> {
        let node = match self.peek()? {
            (Token::Name(name), span) => {
                self.take()?;
                let variable = self.c_variable(name, span.start, Prefix::Address);
                match (variable, self.names.symbols.constant(name)) {
                    (Some(variable), _) => self.postfixes(variable)?,
                    (None, Some(symbol)) => return Ok(self.node(start, NodeKind::Constant(symbol))),
                    (None, None) => self
                        .basic_variable(name, span.clone())?
                        .ok_or_else(|| unknown(name, span))?,
                }
            }
            (Token::Punctuation("(" | "*" | "::"), _) => self.operand()?,
            (_, span) => return Err(Error::at(span, "expected a symbol after &")),
        };
        if !node.is_object() {
            return Err(Error::at(node.span, "only a symbol or a variable has an address"));
        }
        let ty = node.ty.clone().map(|ty| Type::Pointer(ty.into()));
        Ok(Node { ty, ..self.node(start, NodeKind::AddressOf(Box::new(node))) })
    }

    /// The BASIC variable or element with which the name that was just taken starts, if it is meant.
    pub(super) fn basic_variable(
        &mut self,
        stem: &str,
        span: Range<usize>,
    ) -> Result<Option<Node>, Error> {
        let end = span.end + usize::from(self.has_basic_suffix(span.clone()));
        let Some(name) = VariableName::parse(&self.text[span.start..end]) else { return Ok(None) };
        let is_array = self.text[end..].starts_with('(');
        let (exists, is_at_line) =
            (self.names.basic_has(name, is_array), self.names.is_at_basic_line);
        let is_meant = if end > span.end {
            true
        } else if self.names.symbols.constant(stem).is_some() && stem.len() > 2 {
            false
        } else if is_reserved(stem) || self.names.symbols.constant(stem).is_some() {
            let is_capitals = !stem.contains(char::is_lowercase);
            stem.len() == 1 && is_at_line
                || stem.len() <= 2 && exists && (is_capitals || is_at_line)
        } else {
            let is_known = self.other_name(stem).is_some();
            !is_known && (exists || is_at_line || stem.ends_with('$'))
        };
        if !is_meant {
            return Ok(None);
        }
        self.position = end;
        let subscripts = if is_array { self.subscripts()? } else { Vec::new() };
        Ok(Some(self.node(span.start, NodeKind::Basic(name, subscripts))))
    }

    /// Whether the character after a name is part of it, and no operator.
    fn has_basic_suffix(&self, stem: Range<usize>) -> bool {
        let rest = &self.text[stem.end..];
        let name = self.text.get(stem.start..stem.end + 1).and_then(VariableName::parse);
        let exists =
            || name.is_some_and(|name| self.names.basic_has(name, rest[1..].starts_with('(')));
        let starts_operand = || match lexer::next(rest, 1) {
            Ok((Token::Punctuation(next), _)) => matches!(next, "(" | "+" | "-" | "~" | "!" | "&"),
            Ok((Token::End | Token::Other, _)) => false,
            _ => true,
        };
        match rest.as_bytes() {
            _ if name.is_none() => false,
            [b'#', ..] | [b'!', b'=', b'=', ..] => true,
            [b'!', after @ ..] => !after.starts_with(b"="),
            [b'%', b'0'..=b'9', ..] => false,
            [b'%', ..] => !starts_operand() || exists() || self.names.is_at_basic_line,
            _ => false,
        }
    }

    fn subscripts(&mut self) -> Result<Vec<Node>, Error> {
        self.take()?;
        let mut subscripts = vec![self.nested()?];
        while self.text[self.position..].trim_start().starts_with(',') {
            self.take()?;
            subscripts.push(self.nested()?);
        }
        self.expect(")").map(|()| subscripts)
    }
}
