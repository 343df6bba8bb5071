//! The records of SDCC's `.cdb` that declare things: `M:` a module, `F:` a function, `S:` a variable
//! and `T:` a struct. `L:` gives each its address. A record that is not understood is passed over,
//! and its name stays a plain symbol.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use msx1_machine::z80::Register;

use super::{Declarations, Function, Global, Home, Local, Member, Struct};
use crate::memory::{CARTRIDGE_PAGES, Location};
use crate::symbols::Type;

/// How deep pointers and arrays may be within each other.
const DEEPEST_TYPE: usize = 16;

/// What is taken for the length of the last function, if its end is not recorded.
const LONGEST_FUNCTION: u32 = 0x400;

/// What names a thing in all its records: `SCOPE$NAME$LEVEL$BLOCK`. The scope is `G`, `Fmodule` or
/// `Lmodule.function`, and has an `X` before it at a function's last instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    scope: &'a str,
    name: &'a str,
    level: u32,
    block: u32,
}

impl<'a> Key<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let [scope, name, level, block] = *text.split('$').collect::<Vec<_>>() else { return None };
        let level = level.split('_').next()?.parse().ok()?;
        Some(Self { scope, name, level, block: block.parse().ok()? })
    }
}

/// `KEY({SIZE}TYPE),SPACE,ON_STACK,OFFSET[,[REGISTERS]]`.
struct Symbol<'a> {
    key: Key<'a>,
    size: u16,
    chain: &'a str,
    place: &'a str,
}

impl<'a> Symbol<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (key, rest) = text.split_once("({")?;
        let (size, rest) = rest.split_once('}')?;
        let (chain, place) = rest.split_once("),")?;
        Some(Self { key: Key::parse(key)?, size: size.parse().ok()?, chain, place })
    }
}

/// The members in `[({OFFSET}S:SYMBOL)...]`.
fn members(list: &str) -> impl Iterator<Item = (u16, Symbol<'_>)> {
    let list = list.trim_start_matches("({").trim_end_matches(")]");
    list.split(")({").filter_map(|member| {
        let (offset, symbol) = member.split_once("}S:")?;
        Some((offset.parse().ok()?, Symbol::parse(symbol)?))
    })
}

/// The records, each with its module. The linker's addresses have the bank above bit 15.
#[derive(Default)]
struct Records<'a> {
    has_banks: bool,
    functions: Vec<(&'a str, Key<'a>)>,
    variables: Vec<(&'a str, Symbol<'a>)>,
    /// By module and function.
    locals: BTreeMap<(&'a str, &'a str), Vec<Symbol<'a>>>,
    /// The module, the tag and the list of members.
    structs: Vec<(&'a str, &'a str, &'a str)>,
    struct_types: BTreeMap<(&'a str, &'a str), Type>,
    addresses: BTreeMap<Key<'a>, u32>,
    /// The address, number and block of each line.
    lines: BTreeSet<(u32, u32, u32)>,
}

impl Declarations {
    pub fn from_cdb(text: &str, has_banks: bool) -> Self {
        let (mut records, mut module) = (Records { has_banks, ..Records::default() }, "");
        for (kind, record) in text.lines().filter_map(|line| line.trim().split_once(':')) {
            match kind {
                "M" => module = record,
                _ => _ = records.add(module, kind, record),
            }
        }
        Self {
            globals: records.globals(),
            structs: records.structs(),
            functions: records.functions(),
        }
    }
}

impl<'a> Records<'a> {
    fn add(&mut self, module: &'a str, kind: &str, record: &'a str) -> Option<()> {
        match kind {
            "F" => self.functions.push((module, Symbol::parse(record)?.key)),
            "S" => {
                let symbol = Symbol::parse(record)?;
                match symbol.key.scope.strip_prefix('L').and_then(|it| it.rsplit('.').next()) {
                    Some(function) => {
                        self.locals.entry((module, function)).or_default().push(symbol)
                    }
                    None => self.variables.push((module, symbol)),
                }
            }
            "T" => {
                let (tag, list) = record.split_once('$')?.1.split_once('[')?;
                let size =
                    members(list).map(|(offset, it)| offset.saturating_add(it.size)).max()?;
                let index = self.structs.len();
                self.struct_types.insert((module, tag), Type::Struct { index, size });
                self.structs.push((module, tag, list));
            }
            "L" => {
                let (name, address) = record.rsplit_once(':')?;
                let address = u32::from_str_radix(address, 16).ok()?;
                if let Some(line) = name.strip_prefix("C$").and_then(Key::parse) {
                    self.lines.insert((address, line.name.parse().ok()?, line.block));
                } else {
                    self.addresses.insert(Key::parse(name)?, address);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn location(&self, linked: u32) -> Location {
        let (address, bank) = (linked as u16, (linked >> 16) as u16);
        let has_bank = self.has_banks && bank > 0 && address < CARTRIDGE_PAGES.end;
        Location { address, bank: has_bank.then_some(bank) }
    }

    fn type_of(&self, module: &'a str, symbol: &Symbol<'a>) -> Option<Type> {
        let (chain, sign) = symbol.chain.rsplit_once(':')?;
        let links: Vec<_> = chain.split(',').collect();
        (links.len() <= DEEPEST_TYPE)
            .then(|| self.link(module, &links, sign == "S", symbol.size))?
    }

    /// `size` is 0 where it is not known.
    fn link(&self, module: &'a str, links: &[&'a str], is_signed: bool, size: u16) -> Option<Type> {
        let (&link, rest) = links.split_first()?;
        let inner = |size| self.link(module, rest, is_signed, size).map(Arc::new);
        let integer = |size| Type::Integer { size, is_signed };
        Some(match link.split_at_checked(2).unwrap_or((link, "")) {
            ("DA", count) => {
                let count: u16 = count.trim_end_matches('d').parse().ok()?;
                Type::Array(inner(size.checked_div(count).unwrap_or(0))?, count)
            }
            ("DF", _) => Type::Function,
            (pointer, "") if pointer.starts_with('D') => Type::Pointer(inner(0)?),
            ("SC", _) => integer(1),
            // A `long long` is recorded as an `int` of eight bytes.
            ("SI" | "SS", _) => integer(if size == 8 { 8 } else { 2 }),
            ("SL", _) => integer(4),
            ("SF", _) => Type::Float,
            ("ST", tag) => self.struct_types.get(&(module, tag)).cloned().unwrap_or(Type::Void),
            ("SB", bits) => {
                let (first, width) = bits.split_once('$')?;
                let (first @ ..8, width @ 1..=32) = (first.parse().ok()?, width.parse().ok()?)
                else {
                    return None;
                };
                Type::Bits { first, width, is_signed }
            }
            // Without the sign it is a bit-field, whose place is not recorded.
            ("", _) if is_signed => Type::Bool,
            _ => Type::Void,
        })
    }

    fn globals(&self) -> Vec<Global> {
        let global = |(module, symbol): &(&'a str, Symbol<'a>)| {
            let Key { scope, name, .. } = symbol.key;
            let ty = self.type_of(module, symbol)?;
            // Space I holds the ports, and two underscores start the compiler's own names.
            let is_variable =
                ty != Type::Function && !symbol.place.starts_with('I') && !name.starts_with("__");
            let location = self.location(*self.addresses.get(&symbol.key).filter(|_| is_variable)?);
            let module = scope.strip_prefix('F').map(String::from);
            Some(Global { name: name.into(), ty, location, module })
        };
        let mut globals: Vec<_> = self.variables.iter().filter_map(global).collect();
        // Each module repeats the `extern`s, and may not know an array's length or a struct.
        globals.sort_by_cached_key(|it| (it.name.clone(), it.module.clone(), it.ty.size() == 0));
        globals.dedup_by(|one, other| (&one.name, &one.module) == (&other.name, &other.module));
        globals
    }

    fn structs(&self) -> Vec<Struct> {
        let declare = |&(module, tag, list): &(&'a str, &'a str, &'a str)| {
            let member = |(offset, symbol): (u16, Symbol<'a>)| {
                let ty = self.type_of(module, &symbol)?;
                Some(Member { name: symbol.key.name.into(), offset, ty })
            };
            let tag = (!tag.starts_with("__")).then(|| tag.into());
            Struct { tag, members: members(list).filter_map(member).collect() }
        };
        self.structs.iter().map(declare).collect()
    }

    fn functions(&self) -> Vec<Arc<Function>> {
        let marks: BTreeSet<u32> = self.addresses.values().copied().collect();
        let declared: BTreeSet<_> = self.functions.iter().collect();
        let function = |&(module, key): &(&'a str, Key<'a>)| {
            let start = *self.addresses.get(&key)?;
            let end_key = Key { scope: &format!("X{}", key.scope), ..key };
            let next_mark = marks.range(start.checked_add(1)?..).next().map(|next| next - 1);
            let end = (self.addresses.get(&end_key).copied().or(next_mark))
                .unwrap_or(start.saturating_add(LONGEST_FUNCTION))
                .clamp(start, start | 0xFFFF);
            Some(Arc::new(self.function(module, key.name, start..=end)))
        };
        let mut functions: Vec<_> = declared.into_iter().filter_map(function).collect();
        functions.sort_by_key(|function| *function.code.start());
        functions
    }

    fn function(&self, module: &'a str, name: &'a str, linked: RangeInclusive<u32>) -> Function {
        let (start, end) = linked.into_inner();
        let records = self.lines.range((start, 0, 0)..=(end, u32::MAX, u32::MAX));
        let blocks: Vec<_> = records.map(|&(address, _, block)| (address as u16, block)).collect();
        let code = start as u16..=end as u16;
        let local = |symbol: &Symbol<'a>| {
            let Key { name, level, block, .. } = symbol.key;
            // The compiler's own spill locations are at level 0.
            let ty = self.type_of(module, symbol).filter(|_| level > 0)?;
            let scope = Some(level).filter(|&level| level > 1).and_then(|_| scope(&blocks, block));
            let scope = scope.map_or(code.clone(), |(first, last)| first..=last.min(*code.end()));
            let home = self.home(symbol).unwrap_or(Home::Nowhere);
            Some(Local { name: name.into(), ty, home, block, scope })
        };
        let symbols = self.locals.get(&(module, name)).into_iter().flatten();
        // The first line is the heading.
        let body = blocks.get(1).map(|line| line.0).filter(|address| address < code.end());
        Function {
            module: module.into(),
            bank: self.location(start).bank,
            body: body.unwrap_or(*code.start()),
            locals: symbols.filter_map(local).collect(),
            code,
        }
    }

    fn home(&self, symbol: &Symbol<'a>) -> Option<Home> {
        Some(match *symbol.place.splitn(4, ',').collect::<Vec<_>>() {
            [_, "1", offset, ..] => Home::Stack(offset.parse().ok()?),
            ["R", _, _, list] => {
                let names = list.trim_matches(['[', ']']).split(',');
                let byte = |name| Register::named(name).filter(|it| it.max() == 0xFF);
                let registers: Vec<_> = names.map(byte).collect::<Option<_>>()?;
                (registers.len() == usize::from(symbol.size))
                    .then_some(Home::Registers(registers))?
            }
            _ => Home::Fixed(self.location(*self.addresses.get(&symbol.key)?)),
        })
    }
}

/// The first and the last address of `block`, given the address and block of each line in order. A
/// line may be recorded with a block inside its own, so higher numbers count too.
fn scope(lines: &[(u16, u32)], block: u32) -> Option<(u16, u16)> {
    let first = lines.iter().position(|line| line.1 >= block)?;
    let last_own = lines.iter().rposition(|line| line.1 == block).unwrap_or(first);
    let next = lines[last_own..].iter().find(|line| line.1 < block);
    Some((lines[first].0, next.map_or(u16::MAX, |line| line.0.saturating_sub(1))))
}
