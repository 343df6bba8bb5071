//! State that shows only in the undocumented flags.

use super::{Case, Field::*, STACK, case};

pub fn cases() -> Vec<Case> {
    [interrupted_blocks(), q()].concat()
}

/// David Banks's measurements: a pass that repeats takes flags 5 and 3 from bits 13 and 11 of the
/// instruction's address, and the I/O forms rework H and P/V. F is worked out from his rules.
fn interrupted_blocks() -> Vec<Case> {
    // Name, opcode, its address, BC, the byte moved, and F after one pass.
    let passes = [
        ("LDIR at 2800h", 0xB0, 0x2800, 0x0002, 0x00, 0x2C),
        ("LDIR at 2000h", 0xB0, 0x2000, 0x0002, 0x00, 0x24),
        ("LDIR at 0800h", 0xB0, 0x0800, 0x0002, 0x00, 0x0C),
        ("LDIR across 2800h", 0xB0, 0x27FF, 0x0002, 0x00, 0x24),
        ("LDIR of 0Ah at 8000h", 0xB0, 0x8000, 0x0002, 0x0A, 0x04),
        ("LDDR", 0xB8, 0x2800, 0x0002, 0x00, 0x2C),
        ("CPIR", 0xB1, 0x2800, 0x0002, 0xC0, 0x2E),
        ("CPDR", 0xB9, 0x0800, 0x0002, 0xC0, 0x0E),
        ("INIR with no carry", 0xB2, 0x2800, 0x0310, 0x01, 0x28),
        ("INIR with carry", 0xB2, 0x2800, 0x03F0, 0x7F, 0x29),
        ("INIR with carry and B = 0Fh", 0xB2, 0x2800, 0x10F0, 0x7F, 0x3D),
        ("INIR with carry and N", 0xB2, 0x2800, 0x0310, 0xFF, 0x2F),
        ("INIR with carry, N and B = 10h", 0xB2, 0x2800, 0x1110, 0xFF, 0x3F),
        ("INDR", 0xBA, 0x2000, 0x0310, 0xFF, 0x27),
        ("OTIR", 0xB3, 0x2800, 0x1098, 0x7F, 0x3D),
        ("OTDR", 0xBB, 0x0800, 0x0398, 0x01, 0x0C),
    ];
    let mut cases = Vec::new();
    for (name, opcode, address, bc, byte, f) in passes {
        let pass = |what| {
            case(format!("{name}, {what}"), &[0xED, opcode])
                .given(&[(Pc, address), (Bc, bc), (Hl, 0x90F0), (De, 0xA000)])
                .memory(0x90F0, &[byte])
                .port_value(byte)
        };
        cases.extend([
            pass("between passes").ends(23, &[(F, f), (Pc, address), (Memptr, address + 1)]),
            pass("interrupted").int_from(1).enters(0x38, 36, address).leaves(&[(F, f)]),
        ]);
    }
    cases.extend([
        case("the last pass of LDIR takes flags 5 and 3 from the byte", &[0xED, 0xB0])
            .given(&[(Bc, 1), (Hl, 0x9000)])
            .memory(0x9000, &[0x0A])
            .int_from(1)
            .enters(0x38, 31, 0x8002)
            .leaves(&[(F, 0x28)]),
        case("LDIR goes on after its handler returns", &[0xED, 0xB0])
            .given(&[(Bc, 2), (Hl, 0x9000), (De, 0xA000)])
            .memory(0x38, &[0xC9])
            .int_from(1)
            .ends(23 + 13 + 11 + 18, &[(Pc, 0x8002), (Bc, 0), (De, 0xA002)]),
        case("LDIR that overwrites itself stops", &[0xED, 0xB0])
            .given(&[(Pc, 0x2800), (Bc, 9), (Hl, 0x9000), (De, 0x2801)])
            .ends(23 + 10, &[(Pc, 0x2802), (Bc, 8), (F, 0x2C)]),
    ]);
    cases
}

/// Patrik Rak's finding on Zilog parts: `SCF` and `CCF` take flags 5 and 3 from (Q XOR F) OR A.
fn q() -> Vec<Case> {
    const SCF: u8 = 0x37;
    // With A = 0, `cp 28h` takes 8 T and leaves BBh in F and Q.
    let after_cp = |name, code: &[u8]| case(name, &[&[0xFE, 0x28], code].concat());
    vec![
        after_cp("SCF after flags were computed", &[SCF]).ends(13, &[(F, 0x81), (Q, 0x81)]),
        after_cp("CCF after flags were computed", &[0x3F]).ends(13, &[(F, 0x90), (Q, 0x90)]),
        after_cp("SCF after NOP", &[0x00, SCF]).ends(18, &[(F, 0xA9)]),
        after_cp("CCF after NOP", &[0x00, 0x3F]).ends(18, &[(F, 0xB8)]),
        after_cp("SCF after an undefined ED", &[0xED, 0x00, SCF]).ends(23, &[(F, 0xA9)]),
        after_cp("SCF after POP AF", &[0xF1, SCF]).memory(STACK, &[0x28]).ends(24, &[(F, 0x29)]),
        after_cp("SCF after EX AF,AF'", &[0x08, SCF]).given(&[(Af2, 0x28)]).ends(18, &[(F, 0x29)]),
        after_cp("SCF after /INT", &[]).memory(0x38, &[SCF]).int_from(1).ends(26, &[(F, 0xA9)]),
        after_cp("SCF after NMI", &[]).memory(0x66, &[SCF]).nmi_at(1).ends(25, &[(F, 0xA9)]),
        case("SCF copies bits 5 and 3 of A", &[SCF]).given(&[(A, 0x28)]).ends(5, &[(F, 0x29)]),
    ]
}
