//! Finding a C function's local. SDCC records only one home for each, and not when it is there, so
//! one that may be elsewhere is refused rather than shown wrong.

use msx1_machine::{Machine, Outputs};

use super::liveness;
use super::object::{Object, Storage};
use crate::memory::{Location, MemoryView};
use crate::symbols::declarations::{Function, Home, Local, LocalRef};

/// One call of a function that is under way.
#[derive(Clone, Copy, Debug)]
pub struct Activation {
    /// Its next instruction, or the one that has made a call.
    pub pc: Location,
    pub ix: u16,
    pub sp: u16,
    /// Where its return address is.
    pub entry_sp: Option<u16>,
    /// Whether the CPU's registers are its own.
    pub is_innermost: bool,
}

const PUSH_IX: [u8; 2] = [0xDD, 0xE5];
/// IX points so far below the return address.
const SAVED_IX: u16 = 2;

/// The local, or why it is unavailable.
pub fn find(local: &LocalRef, machine: &Machine, call: Activation) -> Result<Object, &'static str> {
    let (function, Local { ty, home, scope, .. }) = (&*local.function, local.get());
    let pc = call.pc.address;
    let storage = match home {
        Home::Fixed(location) => Storage::Memory(*location),
        Home::Nowhere => return Err("it has been optimised away"),
        _ if !function.contains(call.pc) || !scope.contains(&pc) => {
            return Err("it is not in scope here");
        }
        _ if call.is_innermost && pc < function.body && !matches!(home, Home::Stack(1..)) => {
            return after_prologue(local, machine, call).ok_or("its function has not begun");
        }
        _ if shares_its_home(local.get(), function, pc) => {
            return Err("another variable may have its place here");
        }
        Home::Stack(offset) => {
            let address = stack_address(*offset, function, machine, call);
            Storage::Memory(address.ok_or("its frame is not known here")?.into())
        }
        Home::Registers(_) if !call.is_innermost => return Err("it was in a register"),
        Home::Registers(registers) => {
            let memory = MemoryView::from(machine);
            if !registers.iter().any(|&it| liveness::is_needed(it, memory, function, pc)) {
                return Err("its register does not hold it here");
            }
            Storage::Registers(registers.clone())
        }
    };
    Ok(Object { ty: ty.clone(), storage })
}

/// Parameters arrive in registers and are then moved, so a copy of the machine is run past that.
fn after_prologue(local: &LocalRef, machine: &Machine, call: Activation) -> Option<Object> {
    const MOST_STEPS: usize = 100;
    let mut copy = machine.clone();
    copy.set_outputs(Outputs::NONE);
    (0..MOST_STEPS).find(|_| {
        copy.cpu_mut().iff1 = false;
        copy.step();
        copy.cpu().pc == local.function.body
    })?;
    let (cpu, pc) = (copy.cpu(), Location { address: local.function.body, ..call.pc });
    let object = find(local, &copy, Activation { pc, ix: cpu.ix, sp: cpu.sp, ..call }).ok()?;
    Some(match object.storage {
        Storage::Memory(_) if object.ty.stands_for_address() => object,
        _ => Object { storage: Storage::Copy(object.bytes(&copy)), ty: object.ty },
    })
}

fn shares_its_home(local: &Local, function: &Function, pc: u16) -> bool {
    let bytes =
        |offset: i16, it: &Local| i32::from(offset)..i32::from(offset) + i32::from(it.ty.size());
    let overlaps = |other: &Local| match (&local.home, &other.home) {
        (Home::Registers(ours), Home::Registers(theirs)) => {
            ours.iter().any(|it| theirs.contains(it))
        }
        (&Home::Stack(ours), &Home::Stack(theirs)) => {
            let (ours, theirs) = (bytes(ours, local), bytes(theirs, other));
            ours.start < theirs.end && theirs.start < ours.end
        }
        _ => false,
    };
    // At the first statement only the parameters have values.
    let rivals = function.locals.iter().filter(|_| pc > function.body);
    let mut rivals =
        rivals.filter(|other| !std::ptr::eq(*other, local) && other.block >= local.block);
    rivals.any(|other| other.scope.contains(&pc) && overlaps(other))
}

fn stack_address(
    offset: i16,
    function: &Function,
    machine: &Machine,
    call: Activation,
) -> Option<u16> {
    let memory = MemoryView::showing(machine, call.pc);
    let has_frame = memory.instructions(*function.code.start()).take(4).any(|(_, instruction)| {
        // With `--opt-code-size`, a routine of the library builds the frame.
        let callee = instruction.word().filter(|_| instruction.bytes()[0] == 0xCD);
        let first_of = |callee| memory.instructions(callee).take(2);
        instruction.bytes() == PUSH_IX
            || callee.into_iter().flat_map(first_of).any(|(_, it)| it.bytes() == PUSH_IX)
    });
    let is_outside_frame = call.pc.address < function.body || call.entry_sp == Some(call.sp);
    let base = match has_frame {
        true if !is_outside_frame => call.ix,
        false if offset < 0 || !counts_saved_ix(function) => call.entry_sp?,
        _ => call.entry_sp.filter(|_| offset > 0)?.wrapping_sub(SAVED_IX),
    };
    Some(base.wrapping_add_signed(offset))
}

/// The offsets of parameters allow for a saved IX even in a function that saves none, except with
/// `--fomit-frame-pointer`. The first one is then just past the return address, or past the bank
/// and the second return address of a `__banked` call.
fn counts_saved_ix(function: &Function) -> bool {
    let offsets = function.locals.iter().filter_map(|local| match local.home {
        Home::Stack(offset @ 1..) => Some(offset),
        _ => None,
    });
    !matches!(offsets.min(), Some(2 | 5))
}
