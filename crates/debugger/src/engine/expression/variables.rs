//! Finding and reading the variables that an expression's tree names.

use super::{Error, Node, NodeKind, Object, Scope, Storage, locals};
use crate::basic;
use crate::memory::Location;
use crate::symbols::Type;

impl Node {
    pub(super) fn is_object(&self) -> bool {
        use NodeKind::{Basic, Global, Local, Member, QualifiedGlobal, Target};
        matches!(
            self.kind,
            Global(_) | QualifiedGlobal(_) | Local(_) | Member(..) | Target(_) | Basic(..)
        )
    }

    pub(super) fn target_type(&self) -> Option<&Type> {
        self.ty.as_ref()?.target()
    }

    pub(super) fn bank_of_object(&self) -> Option<u16> {
        match &self.kind {
            NodeKind::Global(location) | NodeKind::QualifiedGlobal(location) => location.bank,
            NodeKind::Member(whole, _) => whole.bank_of_object(),
            NodeKind::Target(pointer) => pointer.bank(),
            _ => None,
        }
    }

    pub(super) fn object(&self, scope: &mut Scope) -> Result<Object, Error> {
        let unavailable = |cause: &str| Error::unavailable(self.span.clone(), cause);
        let ty = self.ty.clone().unwrap_or(Type::Void);
        let (location, ty) = match &self.kind {
            NodeKind::Global(location) | NodeKind::QualifiedGlobal(location) => (*location, ty),
            NodeKind::Local(local) => {
                scope.inputs.volatile = true;
                let call =
                    scope.activation.ok_or_else(|| unavailable("it is not in scope here"))?;
                return locals::find(local, scope.machine, call).map_err(unavailable);
            }
            NodeKind::Member(whole, offset) => return Ok(whole.object(scope)?.part(*offset, &ty)),
            NodeKind::Target(pointer) => {
                (Location { address: pointer.evaluate(scope)? as u16, bank: pointer.bank() }, ty)
            }
            NodeKind::Basic(name, subscripts) => {
                // Inside a statement, a value may be half written.
                scope.note_reading(basic::STATEMENT_CHANGE);
                let subscripts: Vec<_> =
                    subscripts.iter().map(|it| it.evaluate(scope)).collect::<Result<_, _>>()?;
                let found = name.find(scope.machine.slots(), &subscripts);
                found.map(|(address, ty)| (address.into(), ty)).map_err(|it| unavailable(&it))?
            }
            _ => return Err(Error::at(self.span.clone(), "this is no variable")),
        };
        Ok(Object { ty, storage: Storage::Memory(location) })
    }

    pub(super) fn address(&self, scope: &mut Scope) -> Result<u16, Error> {
        let location = self.object(scope)?.location();
        let error = || Error::at(self.span.clone(), "this is in a register, and has no address");
        Ok(location.ok_or_else(error)?.address)
    }

    pub(super) fn value_of_object(&self, scope: &mut Scope) -> Result<i64, Error> {
        let object = self.object(scope)?;
        if let Some(Location { address, .. }) = object.location()
            && self.ty.as_ref().is_some_and(|ty| !ty.stands_for_address())
        {
            (0..object.ty.size())
                .for_each(|offset| scope.note_reading(address.wrapping_add(offset)));
        }
        object
            .number(scope.machine)
            .ok_or_else(|| Error::at(self.span.clone(), "this is no number"))
    }

    /// A sum or difference with a pointer in it. As in C, it counts in the things pointed at.
    pub(super) fn pointer_sum(
        adds: bool,
        operands: &[Self; 2],
        scope: &mut Scope,
    ) -> Result<i64, Error> {
        let (left, right) = (operands[0].evaluate(scope)?, operands[1].evaluate(scope)?);
        let sum = if adds { i64::wrapping_add } else { i64::wrapping_sub };
        let size = |node: &Self| node.target_type().map(|ty| i64::from(ty.size().max(1)));
        Ok(match operands.each_ref().map(size) {
            [Some(size), None] => sum(left, right.wrapping_mul(size)),
            [None, Some(size)] if adds => sum(left.wrapping_mul(size), right),
            [Some(size), Some(_)] if !adds => sum(left, right) / size,
            _ => sum(left, right),
        })
    }
}
