//! Arguments that name memory. They all carry a bank, so every command that takes one honours it.

use std::ops::RangeInclusive;

use msx1_machine::Space;

use super::context::Context;
use super::{Error, ErrorKind, Result};
use crate::engine::expression::{Expression, Object};
use crate::memory::{self, Location, MemoryView, last_address};

/// Some bytes of one space. The bank of the first holds as far as that bank reaches.
#[derive(Clone, Copy)]
pub struct MemoryRange {
    pub space: Space,
    pub first: Location,
    pub last: u16,
}

impl MemoryRange {
    pub fn all_of(space: Space) -> Self {
        Self { space, first: 0.into(), last: last_address(space) }
    }

    pub fn addresses(&self) -> RangeInclusive<u16> {
        self.first.address..=self.last
    }
}

impl Context<'_> {
    pub fn view(&self, location: Location) -> MemoryView<'_> {
        MemoryView::showing(self.machine(), location)
    }

    pub fn read(&self, range: &MemoryRange) -> Vec<u8> {
        self.view(range.first).bytes(range.space, range.addresses())
    }

    /// VRAM after the keyword `vram`, and otherwise memory.
    pub fn space(&mut self) -> Space {
        if self.keyword("vram") { Space::Vram } else { Space::Memory }
    }

    /// An address, with the bank of the symbol that gives it.
    pub fn location(&mut self, space: Space) -> Result<Location> {
        let what = match space {
            Space::Memory => "an address",
            Space::Vram => "a VRAM address",
            Space::Port => "a port",
            _ => "a VDP register",
        };
        let position = self.position;
        if space == Space::Memory
            && let Some(trigger) = self.line_trigger()?
        {
            let fault = || self.invalid(position..self.position, "a line of BASIC has no address");
            return trigger.code().ok_or_else(fault);
        }
        // gdb wants a star before an address, unless it follows a pointer.
        if self.rest().starts_with('*') && self.variable_ahead_with_star().is_none() {
            self.punctuation("*");
        }
        let meaning = match space {
            Space::Memory => Expression::into_address,
            _ => Expression::with_globals_as_symbols,
        };
        let (address, bank) =
            self.number_and_bank(what, 0..=last_address(space).into(), meaning)?;
        Ok(Location { address: address as u16, bank: bank.filter(|_| space == Space::Memory) })
    }

    /// The variable that the next argument names, if it does. The argument is not taken.
    pub fn variable_ahead(&mut self) -> Option<Object> {
        let position = self.position;
        let variable = self
            .variable_ahead_with_star()
            .or_else(|| self.punctuation("*").then(|| self.variable_ahead_with_star())?);
        self.position = position;
        variable
    }

    fn variable_ahead_with_star(&self) -> Option<Object> {
        let (expression, _) = Expression::parse_argument(self.rest(), self.console.names()).ok()?;
        expression.object(&mut self.scope()).ok()?
    }

    /// `ADDR[..END] [bank N]`. With no end it is all of a variable, or else one byte.
    pub fn bytes_named(&mut self, space: Space) -> Result<MemoryRange> {
        let variable = self.variable_ahead().filter(|_| space == Space::Memory);
        let (first, last) = self.location_and_end(space)?;
        let more = variable.map_or(0, |it| it.ty.size().saturating_sub(1));
        Ok(MemoryRange { space, first, last: last.unwrap_or(first.address.saturating_add(more)) })
    }

    /// Takes the word `rom`, unless it is a symbol.
    pub fn rom_keyword(&mut self) -> bool {
        self.symbols().constant("rom").is_none() && self.keyword("rom")
    }

    /// After `rom`, a view of the cartridge whichever slot the CPU sees.
    pub fn view_or_rom(&self, location: Location, is_rom: bool) -> Result<MemoryView<'_>> {
        match is_rom {
            true => MemoryView::of_rom(self.machine(), location)
                .ok_or_else(|| self.outside_rom(location)),
            false => Ok(self.view(location)),
        }
    }

    pub fn outside_rom(&self, location: Location) -> Error {
        self.error(
            ErrorKind::Invalid,
            format!("{:#06x} is not in the cartridge's ROM", location.address),
        )
    }

    /// `location` in the bank that a following `bank N` names, if one follows.
    pub fn in_named_bank(&mut self, space: Space, location: Location) -> Result<Location> {
        // With nothing after it, the word is a symbol.
        let start = self.start();
        if space != Space::Memory || self.rest() == self.next_word() || !self.keyword("bank") {
            return Ok(location);
        }
        let cartridge = memory::banked_cartridge(self.machine());
        let count =
            cartridge.and_then(|it| Some(it.image().len().div_ceil(it.mapper().bank_size()?)));
        let count =
            count.ok_or_else(|| self.invalid(start..self.position, "no cartridge has banks"))?;
        Ok(Location { bank: Some(self.number("a bank", 0..=count as i64 - 1)? as u16), ..location })
    }

    /// `ADDR [bank N]`.
    pub fn banked_location(&mut self, space: Space) -> Result<Location> {
        let location = self.location(space)?;
        self.in_named_bank(space, location)
    }

    /// `ADDR[..END] [bank N]`.
    pub fn location_and_end(&mut self, space: Space) -> Result<(Location, Option<u16>)> {
        let first = self.location(space)?;
        let last = self.range_end(space, first.address)?;
        Ok((self.in_named_bank(space, first)?, last))
    }

    /// The `..END` after `first`, if there is one.
    fn range_end(&mut self, space: Space, first: u16) -> Result<Option<u16>> {
        if !self.punctuation("..") {
            return Ok(None);
        }
        let (start, last) = (self.start(), self.location(space)?.address);
        if last < first {
            return Err(self.invalid(start..self.position, "the range ends before it starts"));
        }
        Ok(Some(last))
    }

    /// `ADDR..END [bank N]`.
    pub fn range(&mut self, space: Space) -> Result<MemoryRange> {
        let (first, last) = self.location_and_end(space)?;
        Ok(MemoryRange { space, first, last: last.ok_or_else(|| self.expected("..END"))? })
    }

    /// A range if one comes next, and otherwise all of the space.
    pub fn range_or_all(&mut self, space: Space) -> Result<MemoryRange> {
        let position = self.position;
        let is_range = self.expression(false).is_ok() && self.punctuation("..");
        self.position = position;
        if is_range { self.range(space) } else { Ok(MemoryRange::all_of(space)) }
    }
}
