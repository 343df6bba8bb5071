//! What a running program does only if it takes the machine for an MSX2.
//!
//! Setting the palette or other registers of the V9938 is not enough: many MSX1 programs do that in
//! case they are on an MSX2, or to find out.

use msx1_machine::{Access, Direction, Machine, PortAccess, Space, ports};

/// The BIOS routine that sets the screen mode in A.
pub const CHGMOD: u16 = 0x005F;

/// The V9938's port that writes to the register named in register 17.
const INDIRECT_PORT: u8 = 0x9B;
const INDIRECT_POINTER: u8 = 17;
/// The register whose writing starts a drawing command.
const COMMAND: u8 = 46;
/// The mode bits in register 0 that only the V9938 has.
const M4_AND_M5: u8 = 0x0C;

/// For how many frames a program is watched once it has been loaded.
const FRAMES_WATCHED: u32 = 600;

/// BASIC's last error, and the statement that it was in.
const ERRFLG: u16 = 0xF414;
const ERRTXT: u16 = 0xF6B7;
const ILLEGAL_FUNCTION_CALL: u8 = 5;
const SCREEN_TOKEN: u8 = 0xC5;
/// The token of the number 0, which those up to 9 follow.
const ZERO_TOKEN: u8 = 0x11;

pub fn in_screen_mode(mode: u8) -> Option<&'static str> {
    matches!(mode, 4..=8 | 10..=12).then_some("it asks the BIOS for a screen mode above 3")
}

/// Follows the writes to the video chip as a V9938 would take them.
#[derive(Default)]
pub struct V9938Writes {
    last_control_byte: u8,
    indirect_pointer: u8,
    has_set_new_mode: bool,
    has_set_new_register: bool,
}

impl V9938Writes {
    pub fn watches(port: u8) -> bool {
        port == ports::VDP_CONTROL || port == INDIRECT_PORT
    }

    /// Takes a write to a port or to a VDP register, and returns what is known to need an MSX2.
    pub fn add(&mut self, access: Access) -> Option<&'static str> {
        match access.space {
            // The MSX1's chip keeps three bits of the number, so it is taken from the port.
            Space::VdpRegister => self.set_register(self.last_control_byte, access.value),
            _ if access.address == INDIRECT_PORT.into() => self.write_indirectly(access.value),
            _ => {
                self.last_control_byte = access.value;
                None
            }
        }
    }

    fn write_indirectly(&mut self, value: u8) -> Option<&'static str> {
        let pointer = self.indirect_pointer;
        // Bit 7 keeps the pointer from moving on.
        self.indirect_pointer += u8::from(pointer < 0x3F);
        self.set_register(pointer, value)
    }

    fn set_register(&mut self, number: u8, value: u8) -> Option<&'static str> {
        let register = number & 0x3F;
        match register {
            0 => self.has_set_new_mode = value & M4_AND_M5 != 0,
            INDIRECT_POINTER => self.indirect_pointer = value,
            // Command 0 only stops the one before.
            COMMAND if value >= 0x10 && self.has_set_new_register => {
                return Some("it gives commands to a V9938 video chip");
            }
            _ => {}
        }
        self.has_set_new_register |= (8..COMMAND).contains(&register);
        (self.has_set_new_mode && self.has_set_new_register)
            .then_some("it sets a screen mode of the V9938 video chip")
    }
}

/// Watches a program from a tape or a disk as it runs. A trial beforehand would double the load.
#[derive(Default)]
pub struct Msx2Watch {
    /// `None` until something has been loaded.
    frames_left: Option<u32>,
    /// The first of the two bytes of a command to the video chip.
    first_byte: Option<u8>,
    v9938: V9938Writes,
}

impl Msx2Watch {
    /// Call it if the user has been told already.
    pub fn stop(&mut self) {
        self.frames_left = Some(0);
    }

    pub fn load_seen(&mut self) {
        self.frames_left.get_or_insert(FRAMES_WATCHED);
    }

    pub fn is_watching(&self) -> bool {
        self.frames_left.is_some_and(|frames| frames > 0)
    }

    /// Returns a sign once at most.
    #[inline]
    pub fn frame_ended(&mut self, machine: &Machine, ports: &[PortAccess]) -> Option<&'static str> {
        let frames_left = self.frames_left?.checked_sub(1)?;
        let sign = ports.iter().find_map(|access| self.add(access)).or_else(|| in_basic(machine));
        self.frames_left = Some(if sign.is_some() { 0 } else { frames_left });
        sign
    }

    fn add(
        &mut self,
        &PortAccess { direction, port, value, .. }: &PortAccess,
    ) -> Option<&'static str> {
        match (direction, port) {
            (Direction::Write, INDIRECT_PORT) => return self.v9938.write_indirectly(value),
            (Direction::Write, ports::VDP_CONTROL) => match self.first_byte.take() {
                None => self.first_byte = Some(value),
                Some(first) if value >= 0x80 => return self.v9938.set_register(value, first),
                Some(_) => {}
            },
            (_, ports::VDP_CONTROL | ports::VDP_DATA) => self.first_byte = None,
            _ => {}
        }
        None
    }
}

/// Whether BASIC has stopped at a `SCREEN` statement with a mode that it lacks.
fn in_basic(machine: &Machine) -> Option<&'static str> {
    (machine.peek(ERRFLG) == ILLEGAL_FUNCTION_CALL).then_some(())?;
    let start = machine.slots().peek_word(ERRTXT);
    // A zero is followed by the link and the number of the next line, and otherwise it is a colon.
    let separator = if machine.peek(start) == 0 { 5 } else { 1 };
    let bytes = (separator..separator + 32).map(|offset| machine.peek(start.wrapping_add(offset)));
    let mut tokens = bytes.filter(|&byte| byte != b' ');
    let (SCREEN_TOKEN, mode) = (tokens.next()?, tokens.next()?) else { return None };
    matches!(mode.checked_sub(ZERO_TOKEN)?, 4..=8)
        .then_some("it asks BASIC for a screen mode above 3")
}
