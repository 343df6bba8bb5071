//! A variable, or a part of one, as it is found at one instant.

use msx1_machine::z80::Register;
use msx1_machine::{Machine, Space};

use crate::basic::decimal;
use crate::memory::{Location, MemoryView};
use crate::symbols::Type;

#[derive(Clone, Debug)]
pub struct Object {
    pub ty: Type,
    pub storage: Storage,
}

#[derive(Clone, Debug)]
pub enum Storage {
    Memory(Location),
    /// A byte in each, the lowest first.
    Registers(Vec<Register>),
    /// A parameter that its function has yet to put in its place.
    Copy(Vec<u8>),
}

impl Object {
    pub fn location(&self) -> Option<Location> {
        if let Storage::Memory(location) = self.storage { Some(location) } else { None }
    }

    /// The member or element at `offset`.
    pub fn part(&self, offset: u16, ty: &Type) -> Self {
        fn slice<T: Clone>(all: &[T], offset: u16, size: u16) -> Vec<T> {
            all.iter().skip(offset.into()).take(size.into()).cloned().collect()
        }
        let storage = match &self.storage {
            &Storage::Memory(Location { address, bank }) => {
                Storage::Memory(Location { address: address.wrapping_add(offset), bank })
            }
            Storage::Registers(registers) => {
                Storage::Registers(slice(registers, offset, ty.size()))
            }
            Storage::Copy(bytes) => Storage::Copy(slice(bytes, offset, ty.size())),
        };
        Self { ty: ty.clone(), storage }
    }

    pub fn bytes(&self, machine: &Machine) -> Vec<u8> {
        match &self.storage {
            &Storage::Memory(location) => {
                let memory = MemoryView::showing(machine, location);
                let byte =
                    |offset| memory.peek(Space::Memory, location.address.wrapping_add(offset));
                (0..self.ty.size()).map(byte).collect()
            }
            Storage::Registers(registers) => {
                registers.iter().map(|&register| machine.cpu().get(register) as u8).collect()
            }
            Storage::Copy(bytes) => bytes.clone(),
        }
    }

    /// Its first eight bytes as one number.
    pub fn bits(&self, machine: &Machine) -> u64 {
        self.bytes(machine).iter().take(8).rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }

    /// Its value, if it is one of floating point.
    pub fn fraction(&self, machine: &Machine) -> Option<f64> {
        match self.ty {
            Type::Float => Some(f32::from_bits(self.bits(machine) as u32).into()),
            Type::Decimal { .. } => Some(decimal::decode(&self.bytes(machine))),
            _ => None,
        }
    }

    /// Its value, without any fraction. An array or a struct gives its address.
    pub fn number(&self, machine: &Machine) -> Option<i64> {
        let field = |first: u8, width: u8, is_signed: bool| {
            let (spare, bits) = (64 - width, self.bits(machine) >> first);
            let top = bits << spare;
            if is_signed { top.cast_signed() >> spare } else { (top >> spare).cast_signed() }
        };
        match self.ty {
            Type::Bool | Type::Pointer(_) => Some(self.bits(machine).cast_signed()),
            Type::Integer { size, is_signed } => Some(field(0, 8 * size, is_signed)),
            Type::Bits { first, width, is_signed } => Some(field(first, width, is_signed)),
            Type::Float | Type::Decimal { .. } => Some(self.fraction(machine)? as i64),
            Type::Array(..) | Type::Struct { .. } | Type::Function => {
                Some(self.location()?.address.into())
            }
            Type::Void | Type::Text => None,
        }
    }

    /// The bytes that it would have with this value, or why it cannot have it.
    pub fn bytes_for(&self, machine: &Machine, value: i64) -> Result<Vec<u8>, String> {
        let size = usize::from(self.ty.size());
        let (first, width) = match self.ty {
            Type::Bool => return Ok(vec![(value != 0).into()]),
            Type::Float => return Ok((value as f32).to_le_bytes().into()),
            Type::Decimal { .. } => return Ok(decimal::encode(value, size)),
            Type::Integer { .. } | Type::Pointer(_) => (0, 8 * size as u8),
            Type::Bits { first, width, .. } => (first, width),
            _ => return Err("only a number or a pointer can be given a value".into()),
        };
        let (least, most) = (-(1_i128 << (width - 1)), (1_i128 << width) - 1);
        if !(least..=most).contains(&value.into()) {
            return Err(format!("{value} does not fit in {width} bits"));
        }
        let mask = (most as u64) << first;
        let bits = self.bits(machine) & !mask | value.cast_unsigned() << first & mask;
        Ok(bits.to_le_bytes()[..size].into())
    }
}
