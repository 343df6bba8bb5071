//! A C program's variables, structs and functions.

mod cdb;

use std::ops::RangeInclusive;
use std::sync::Arc;

use msx1_machine::z80::Register;

use super::Type;
use crate::memory::Location;

#[derive(Debug, Default)]
pub struct Declarations {
    /// The variables with a fixed address and file scope, in the order of the alphabet.
    globals: Vec<Global>,
    structs: Vec<Struct>,
    /// By address.
    functions: Vec<Arc<Function>>,
}

#[derive(Debug)]
pub struct Global {
    pub name: String,
    pub ty: Type,
    pub location: Location,
    /// The source file's module, if it is `static`.
    pub module: Option<String>,
}

#[derive(Debug)]
pub struct Struct {
    /// None if it has only a `typedef`, whose name SDCC does not record.
    pub tag: Option<String>,
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub struct Member {
    pub name: String,
    pub offset: u16,
    pub ty: Type,
}

#[derive(Debug)]
pub struct Function {
    module: String,
    bank: Option<u16>,
    pub code: RangeInclusive<u16>,
    /// The address of its first statement. The code before that builds its frame.
    pub body: u16,
    /// Its locals and its parameters.
    pub locals: Vec<Local>,
}

#[derive(Debug)]
pub struct Local {
    pub name: String,
    pub ty: Type,
    pub home: Home,
    /// Blocks are numbered as they open, so an inner one's is higher.
    pub block: u32,
    /// The code from which it can be seen.
    pub scope: RangeInclusive<u16>,
}

/// Where the compiler keeps a local.
#[derive(Debug, PartialEq, Eq)]
pub enum Home {
    /// It is `static`.
    Fixed(Location),
    /// So far from where IX points in a function with a frame.
    Stack(i16),
    /// A byte in each, the lowest first, and only for as long as it is needed.
    Registers(Vec<Register>),
    /// It has been optimised away.
    Nowhere,
}

/// One local of a function.
#[derive(Clone, Debug)]
pub struct LocalRef {
    pub function: Arc<Function>,
    index: usize,
}

impl LocalRef {
    pub fn get(&self) -> &Local {
        &self.function.locals[self.index]
    }
}

impl Function {
    pub fn contains(&self, Location { address, bank }: Location) -> bool {
        self.code.contains(&address) && (self.bank.is_none() || self.bank == bank)
    }

    /// The local that `name` means at `address`. If none is in scope there, it is the next to come
    /// into scope, or else the last.
    pub fn local(self: &Arc<Self>, name: &str, address: u16) -> Option<LocalRef> {
        let named = || self.locals.iter().enumerate().filter(|(_, local)| local.name == name);
        let visible = named().filter(|(_, local)| local.scope.contains(&address));
        let (index, _) = (visible.max_by_key(|(_, local)| local.block))
            .or_else(|| named().find(|(_, local)| *local.scope.start() > address))
            .or_else(|| named().next_back())?;
        Some(LocalRef { function: self.clone(), index })
    }

    /// The names of the locals that can be seen from `address`, each once.
    pub fn names_at(&self, address: u16) -> Vec<&str> {
        let mut names = Vec::new();
        for local in self.locals.iter().filter(|local| local.scope.contains(&address)) {
            if !names.contains(&local.name.as_str()) {
                names.push(&local.name);
            }
        }
        names
    }
}

impl Declarations {
    pub fn globals(&self) -> &[Global] {
        &self.globals
    }

    /// The variable that `name` means inside `function`. From outside its file a `static` is found
    /// too, unless a global has its name.
    pub fn global(&self, name: &str, function: Option<&Function>) -> Option<&Global> {
        let rest = &self.globals[self.globals.partition_point(|it| it.name.as_str() < name)..];
        rest.iter().take_while(|it| it.name == name).min_by_key(|it| match &it.module {
            Some(module) if function.is_some_and(|function| function.module == *module) => 0,
            None => 1,
            Some(_) => 2,
        })
    }

    pub fn function_at(&self, location: Location) -> Option<&Arc<Function>> {
        let begun = self.functions.partition_point(|it| *it.code.start() <= location.address);
        self.functions[..begun].iter().rfind(|function| function.contains(location))
    }

    /// Nothing unless `ty` is a struct.
    pub fn members(&self, ty: &Type) -> &[Member] {
        self.struct_of(ty).map_or(&[], |it| &it.members)
    }

    fn struct_of(&self, ty: &Type) -> Option<&Struct> {
        let Type::Struct { index, .. } = ty else { return None };
        self.structs.get(*index)
    }

    /// A type as a cast would spell it.
    pub fn spell(&self, ty: &Type) -> String {
        self.spell_around(ty, String::new())
    }

    fn spell_around(&self, ty: &Type, declarator: String) -> String {
        let bracketed = || {
            if declarator.starts_with('*') { format!("({declarator})") } else { declarator.clone() }
        };
        let sign = |is_signed: bool| if is_signed { "" } else { "unsigned " };
        let base = match ty {
            Type::Pointer(target) => return self.spell_around(target, format!("*{declarator}")),
            Type::Array(element, count) => {
                return self.spell_around(element, format!("{}[{count}]", bracketed()));
            }
            Type::Function => return format!("function {}", bracketed()).trim_end().into(),
            Type::Void => "void".into(),
            Type::Bool => "bool".into(),
            Type::Integer { size: 1, is_signed: true } => "signed char".into(),
            Type::Integer { size: 1, .. } => "unsigned char".into(),
            Type::Integer { size: 2, is_signed } => format!("{}int", sign(*is_signed)),
            Type::Integer { size: 4, is_signed } => format!("{}long", sign(*is_signed)),
            Type::Integer { is_signed, .. } => format!("{}long long", sign(*is_signed)),
            Type::Bits { width, is_signed, .. } => format!("{}int:{width}", sign(*is_signed)),
            Type::Float => "float".into(),
            Type::Struct { .. } => match self.struct_of(ty).and_then(|it| it.tag.as_ref()) {
                Some(tag) => format!("struct {tag}"),
                None => "struct".into(),
            },
            Type::Decimal { size: 4 } => "single".into(),
            Type::Decimal { .. } => "double".into(),
            Type::Text => "string".into(),
        };
        format!("{base} {declarator}").trim_end().into()
    }
}
