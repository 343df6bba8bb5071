//! The values of variables.

use msx1_machine::Machine;

use super::{hex_and_decimal, join, printable};
use crate::engine::expression::{Object, Storage};
use crate::memory::MemoryView;
use crate::symbols::{Declarations, Symbols, Type};

/// The most members, elements and characters that are shown of one value.
const MOST_PARTS: usize = 200;
/// How deep structs and arrays within each other are shown.
const DEEPEST: usize = 8;

#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a Symbols,
    pub declarations: &'a Declarations,
}

impl Values<'_> {
    /// `0x07 (7)  unsigned char at 0xc01e`.
    pub fn described(self, object: &Object) -> String {
        let place = match &object.storage {
            Storage::Memory(location) => format!(" at {:#06x}", location.address),
            Storage::Registers(registers) => {
                format!(" in {}", join(registers.iter().rev().map(|it| it.to_string()), ""))
            }
            Storage::Copy(_) => String::new(),
        };
        format!("{}  {}{place}", self.value(object), self.declarations.spell(&object.ty))
    }

    /// A number in hex and decimal, or the parts of a struct or array in decimal.
    pub fn value(self, object: &Object) -> String {
        match (&object.ty, object.number(self.machine)) {
            (Type::Integer { .. } | Type::Bits { .. }, Some(number)) => hex_and_decimal(number),
            _ => self.brief(object, 0, &mut { MOST_PARTS }),
        }
    }

    /// The members or elements, each with what selects it: `.x` or `[2]`.
    pub fn parts(self, object: &Object) -> impl Iterator<Item = (String, Object)> {
        let members = self.declarations.members(&object.ty).iter();
        let members = members.map(|it| (format!(".{}", it.name), object.part(it.offset, &it.ty)));
        let (element, count) = match &object.ty {
            Type::Array(element, count) => (&**element, *count),
            other => (other, 0),
        };
        let at = move |index: u16| object.part(index.wrapping_mul(element.size()), element);
        members.chain((0..count).map(move |index| (format!("[{index}]"), at(index))))
    }

    fn brief(self, object: &Object, depth: usize, parts_left: &mut usize) -> String {
        let number = object.number(self.machine).unwrap_or(0);
        match &object.ty {
            Type::Void => "unavailable".into(),
            Type::Bool => (number != 0).to_string(),
            Type::Integer { .. } | Type::Bits { .. } => number.to_string(),
            Type::Float => (object.fraction(self.machine).unwrap_or(0.0) as f32).to_string(),
            Type::Decimal { .. } => object.fraction(self.machine).unwrap_or(0.0).to_string(),
            Type::Text => format!("\"{}\"", self.text(object).unwrap_or_default()),
            Type::Function | Type::Pointer(_) => self.pointer(number as u16, &object.ty),
            Type::Array(..) if let Some(text) = self.text(object) => format!("\"{text}\""),
            Type::Array(..) | Type::Struct { .. } => {
                let mut shown = Vec::new();
                for (selector, part) in self.parts(object) {
                    if *parts_left == 0 || depth == DEEPEST {
                        shown.push("...".into());
                        break;
                    }
                    *parts_left -= 1;
                    let name = selector.strip_prefix('.').map(|name| format!("{name} = "));
                    shown
                        .push(name.unwrap_or_default() + &self.brief(&part, depth + 1, parts_left));
                }
                format!("{{{}}}", shown.join(", "))
            }
        }
    }

    /// An address with its name, and with the text that is there if it points at characters.
    pub fn pointer(self, address: u16, ty: &Type) -> String {
        if address == 0 {
            return "0x0000".into();
        }
        let place = self.symbols.annotate(MemoryView::from(self.machine).locate(address));
        let characters = ty.target().map(|element| Object {
            ty: Type::Array(element.clone().into(), MOST_PARTS as u16),
            storage: Storage::Memory(address.into()),
        });
        match characters.and_then(|it| self.text(&it)) {
            Some(text) => format!("{place} \"{text}\""),
            None => place,
        }
    }

    /// A string of BASIC's, or bytes that look like one of C's: SDCC records no difference between
    /// `char` and `uint8_t`.
    pub fn text(self, object: &Object) -> Option<String> {
        let characters: Vec<u8> = match &object.ty {
            Type::Text => {
                let [length, low, high] = *object.bytes(self.machine) else { return None };
                let start = u16::from_le_bytes([low, high]);
                (0..length.into()).map(|at| self.machine.peek(start.wrapping_add(at))).collect()
            }
            Type::Array(element, _) if matches!(**element, Type::Integer { size: 1, .. }) => {
                let bytes = object.bytes(self.machine);
                let text = &bytes[..bytes.iter().position(|&byte| byte == 0)?];
                let is_text = text.len() > 1 && text.iter().all(|it| matches!(it, b' '..=b'~'));
                is_text.then(|| text.into())?
            }
            _ => return None,
        };
        Some(characters.into_iter().map(printable).collect())
    }
}
