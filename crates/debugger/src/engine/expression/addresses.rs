//! Where a C global means its address and not its value. Every symbol does, so commands and scripts
//! that want an address work the same with and without C's declarations.

use msx1_machine::z80::Register;

use super::{Function, Node, NodeKind, Variable};
use crate::symbols::Constant;

impl Node {
    /// This node with each global that is named alone taken as a symbol, so that sums count in
    /// bytes.
    pub(super) fn with_globals_as_symbols(self) -> Self {
        let inner = Self::with_globals_as_symbols;
        let (kind, ty) = match self.kind {
            NodeKind::Global(location) => {
                let symbol = Constant { number: location.address.into(), bank: location.bank };
                (NodeKind::Constant(symbol), None)
            }
            NodeKind::AddressOf(node) if matches!(node.kind, NodeKind::Global(_)) => {
                (inner(*node).kind, None)
            }
            NodeKind::Unary(operator, node) => {
                (NodeKind::Unary(operator, inner(*node).into()), None)
            }
            NodeKind::Binary(operator, nodes) => {
                let nodes = nodes.map(inner);
                let ty = self.ty.filter(|_| nodes.iter().any(|it| it.target_type().is_some()));
                (NodeKind::Binary(operator, nodes.into()), ty)
            }
            NodeKind::Choice(nodes) => (NodeKind::Choice(nodes.map(inner).into()), None),
            other => (other, self.ty),
        };
        Self { kind, ty, span: self.span }
    }

    /// This node as an address, in which any variable stands for where it is.
    pub(super) fn into_address(self) -> Self {
        match self.with_globals_as_symbols() {
            node if node.is_object() => {
                Self { span: node.span.clone(), ty: None, kind: NodeKind::AddressOf(node.into()) }
            }
            node => node,
        }
    }

    /// This side of a comparison with `other`. Against a register pair, a word of memory, a watched
    /// address or its own address, a global is a symbol.
    pub(super) fn compared_with(self, other: &Self) -> Self {
        let holds_address = match other.kind {
            NodeKind::Variable(Variable::Register(register)) => Register::max(register) > 0xFF,
            NodeKind::Variable(Variable::Address) | NodeKind::Call(Function::Peek16, _) => true,
            _ => false,
        };
        if !holds_address && other.constant().is_none() {
            return self;
        }
        let as_symbols = self.clone().with_globals_as_symbols();
        if holds_address || as_symbols.constant() == other.constant() { as_symbols } else { self }
    }
}
