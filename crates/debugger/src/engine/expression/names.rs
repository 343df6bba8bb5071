//! What the names in an expression can mean.

use std::sync::Arc;

use msx1_machine::Machine;

use crate::basic::{self, VariableName};
use crate::memory::Location;
use crate::symbols::Symbols;
use crate::symbols::declarations::{Declarations, Function, Global, LocalRef};

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub symbols: &'a Symbols,
    pub declarations: Option<&'a Declarations>,
    /// The code whose locals and statics can be seen.
    pub code: Option<Location>,
    /// The machine whose BASIC variables can.
    pub machine: Option<&'a Machine>,
    /// The expression is for the start of a line of BASIC, whose variables may be yet to come.
    pub is_at_basic_line: bool,
}

impl<'a> From<&'a Symbols> for Names<'a> {
    fn from(symbols: &'a Symbols) -> Self {
        Self { symbols, declarations: None, code: None, machine: None, is_at_basic_line: false }
    }
}

impl<'a> Names<'a> {
    pub fn function(self) -> Option<&'a Arc<Function>> {
        self.declarations?.function_at(self.code?)
    }

    /// A local that is out of scope still hides a register, but not a global.
    pub(super) fn local(self, name: &str) -> Option<LocalRef> {
        let address = self.code?.address;
        let local = self.function()?.local(name, address)?;
        (local.get().scope.contains(&address) || self.global(name).is_none()).then_some(local)
    }

    pub(super) fn global(self, name: &str) -> Option<&'a Global> {
        let global = self.declarations?.global(name, self.function().map(Arc::as_ref))?;
        // A build without `--debug` leaves the last one's records behind.
        let symbol = self.symbols.constant(&format!("_{name}")).filter(|_| global.module.is_none());
        symbol.is_none_or(|it| it.number == i64::from(global.location.address)).then_some(global)
    }

    pub(super) fn basic_has(self, name: VariableName, is_array: bool) -> bool {
        self.machine.is_some_and(|it| name.exists(it.slots(), is_array) && basic::is_active(it))
    }

    /// The names of C's variables and of the symbols.
    pub fn all(self) -> impl Iterator<Item = &'a str> {
        let locals = self.function().into_iter().flat_map(|it| &it.locals).map(|it| &*it.name);
        let globals = self.declarations.into_iter().flat_map(Declarations::globals);
        locals.chain(globals.map(|it| &*it.name)).chain(self.symbols.names())
    }
}
