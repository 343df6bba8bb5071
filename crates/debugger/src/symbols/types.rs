//! The types of C's and BASIC's variables.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Also a type that the debug records do not describe.
    Void,
    Function,
    Bool,
    Integer {
        size: u8,
        is_signed: bool,
    },
    /// A bit-field, counted from the lowest bit of its first byte.
    Bits {
        first: u8,
        width: u8,
        is_signed: bool,
    },
    /// IEEE single precision.
    Float,
    Pointer(Arc<Type>),
    Array(Arc<Type>, u16),
    /// A struct or a union, by its index among the [declarations](super::Declarations).
    Struct {
        index: usize,
        size: u16,
    },
    /// BASIC's single or double: a sign and exponent, then packed decimal digits.
    Decimal {
        size: u8,
    },
    /// BASIC's descriptor of a string: a length and an address.
    Text,
}

impl Type {
    /// In bytes.
    pub fn size(&self) -> u16 {
        match self {
            Self::Void | Self::Function => 0,
            Self::Bool => 1,
            Self::Integer { size, .. } | Self::Decimal { size } => (*size).into(),
            Self::Bits { first, width, .. } => (u16::from(*first) + u16::from(*width)).div_ceil(8),
            Self::Float => 4,
            Self::Pointer(_) => 2,
            Self::Array(element, count) => element.size().saturating_mul(*count),
            Self::Struct { size, .. } => *size,
            Self::Text => 3,
        }
    }

    /// What a pointer points at, or an array is made of.
    pub fn target(&self) -> Option<&Self> {
        match self {
            Self::Pointer(target) | Self::Array(target, _) => Some(target),
            _ => None,
        }
    }

    /// Whether something of this type gives its address where a number is wanted.
    pub fn stands_for_address(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct { .. } | Self::Function)
    }
}
