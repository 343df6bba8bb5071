//! The parts of the CPU's state by name, so that cases can set and compare them.

use msx1_machine::z80::{After, Cpu, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    A,
    F,
    Bc,
    De,
    Hl,
    Af2,
    Bc2,
    De2,
    Hl2,
    Ix,
    Iy,
    Sp,
    Pc,
    I,
    R,
    Memptr,
    Q,
    Im,
    Iff1,
    Iff2,
    Halted,
    AfterEi,
    AfterLdAI,
}

impl Field {
    /// The name, the value, and how many hexadecimal digits it has.
    fn read(self, cpu: &Cpu) -> (&'static str, u16, usize) {
        match self {
            Self::A => ("A", cpu.a.into(), 2),
            Self::F => ("F", cpu.f.into(), 2),
            Self::Bc => ("BC", cpu.bc(), 4),
            Self::De => ("DE", cpu.de(), 4),
            Self::Hl => ("HL", cpu.hl(), 4),
            Self::Af2 => ("AF'", cpu.af2, 4),
            Self::Bc2 => ("BC'", cpu.bc2, 4),
            Self::De2 => ("DE'", cpu.de2, 4),
            Self::Hl2 => ("HL'", cpu.hl2, 4),
            Self::Ix => ("IX", cpu.ix, 4),
            Self::Iy => ("IY", cpu.iy, 4),
            Self::Sp => ("SP", cpu.sp, 4),
            Self::Pc => ("PC", cpu.pc, 4),
            Self::I => ("I", cpu.i.into(), 2),
            Self::R => ("R", cpu.r.into(), 2),
            Self::Memptr => ("MEMPTR", cpu.memptr, 4),
            Self::Q => ("Q", cpu.q.into(), 2),
            Self::Im => ("the interrupt mode", cpu.im.into(), 1),
            Self::Iff1 => ("IFF1", cpu.iff1.into(), 1),
            Self::Iff2 => ("IFF2", cpu.iff2.into(), 1),
            Self::Halted => ("the HALT state", cpu.halted.into(), 1),
            Self::AfterEi => ("the EI shadow", (cpu.after == After::Enable).into(), 1),
            Self::AfterLdAI => ("the LD A,I latch", (cpu.after == After::Iff2Copy).into(), 1),
        }
    }

    fn write(self, cpu: &mut Cpu, value: u16) {
        let (byte, is_set) = (value as u8, value != 0);
        match self {
            Self::A => cpu.a = byte,
            Self::F => cpu.f = byte,
            Self::Bc => cpu.set_bc(value),
            Self::De => cpu.set_de(value),
            Self::Hl => cpu.set_hl(value),
            Self::Af2 => cpu.af2 = value,
            Self::Bc2 => cpu.bc2 = value,
            Self::De2 => cpu.de2 = value,
            Self::Hl2 => cpu.hl2 = value,
            Self::Ix => cpu.ix = value,
            Self::Iy => cpu.iy = value,
            Self::Sp => cpu.sp = value,
            Self::Pc => cpu.pc = value,
            Self::I => cpu.i = byte,
            Self::R => cpu.r = byte,
            Self::Memptr => cpu.memptr = value,
            Self::Q => cpu.q = byte,
            Self::Im => cpu.im = byte,
            Self::Iff1 => cpu.iff1 = is_set,
            Self::Iff2 => cpu.iff2 = is_set,
            Self::Halted => cpu.halted = is_set,
            Self::AfterEi if is_set => cpu.after = After::Enable,
            Self::AfterLdAI if is_set => cpu.after = After::Iff2Copy,
            Self::AfterEi | Self::AfterLdAI => {}
        }
    }
}

/// A CPU at power-on, but for these fields.
pub fn cpu_with(fields: &[(Field, u16)]) -> Cpu {
    let mut cpu = Cpu::new();
    for &(field, value) in fields {
        field.write(&mut cpu, value);
    }
    cpu
}

/// Describes the first field that differs, or else the clock if that does.
pub fn compare(cpu: &Cpu, fields: &[(Field, u16)], time: Time) -> Result<(), String> {
    for &(field, expected) in fields {
        let (name, found, digits) = field.read(cpu);
        if found != expected {
            let radix = if digits > 1 { "h" } else { "" };
            let flags =
                if field == Field::F { name_flags(found ^ expected) } else { String::new() };
            return Err(format!(
                "{name} is {found:0digits$X}{radix}, expected {expected:0digits$X}{radix}{flags}"
            ));
        }
    }
    if cpu.time != time {
        return Err(format!("it took {} T-states, expected {time}", cpu.time));
    }
    Ok(())
}

fn name_flags(bits: u16) -> String {
    let flags = ["S", "Z", "bit 5", "H", "bit 3", "P/V", "N", "C"].into_iter().enumerate();
    let wrong: Vec<_> = flags.filter(|(n, _)| bits & 0x80 >> n != 0).map(|flag| flag.1).collect();
    format!(" (wrong: {})", wrong.join(", "))
}
