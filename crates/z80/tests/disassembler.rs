//! The disassembler against Zilog's opcode tables, and against the CPU.

use msx1_z80::{Bus, Cpu, Instruction, Time, disassemble};

fn decode(code: &[u8]) -> Instruction {
    disassemble(0x4000, |address| code[usize::from(address - 0x4000)])
}

#[test]
fn instructions_read_as_in_the_manual() {
    let cases: [(&[u8], &str); 22] = [
        (&[0x00], "nop"),
        (&[0x10, 0xFE], "djnz 0x4000"),
        (&[0x38, 0x10], "jr c,0x4012"),
        (&[0x1A], "ld a,(de)"),
        (&[0x32, 0x00, 0xE0], "ld (0xe000),a"),
        (&[0x9E], "sbc a,(hl)"),
        (&[0xD3, 0x98], "out (0x98),a"),
        (&[0xEC, 0x34, 0x12], "call pe,0x1234"),
        (&[0xF7], "rst 0x30"),
        (&[0xCB, 0x37], "sll a"),
        (&[0xDD, 0x2A, 0x34, 0x12], "ld ix,(0x1234)"),
        (&[0xDD, 0x36, 0x80, 0x07], "ld (ix-0x80),0x07"),
        (&[0xFD, 0x66, 0x01], "ld h,(iy+0x01)"),
        (&[0xFD, 0x65], "ld iyh,iyl"),
        (&[0xDD, 0xEB], "ex de,hl"),
        (&[0xDD, 0xCB, 0x02, 0x5E], "bit 3,(ix+0x02)"),
        (&[0xFD, 0xCB, 0x02, 0xC0], "set 0,(iy+0x02),b"),
        (&[0xED, 0x73, 0x34, 0x12], "ld (0x1234),sp"),
        (&[0xED, 0x5E], "im 2"),
        (&[0xED, 0x70], "in f,(c)"),
        (&[0xED, 0xBB], "otdr"),
        (&[0xED, 0x00], "db 0xed,0x00"),
    ];
    for (code, text) in cases {
        let instruction = decode(code);
        assert_eq!((instruction.bytes(), instruction.to_string().as_str()), (code, text));
    }
}

#[test]
fn an_overridden_prefix_stands_alone() {
    assert_eq!(decode(&[0xDD, 0xFD, 0x00]).to_string(), "db 0xdd");
}

#[test]
fn an_address_can_be_given_a_name() {
    let call = decode(&[0xCD, 0x47, 0x00]);
    assert_eq!((call.word(), call.with_name("WRTVDP").as_str()), (Some(0x47), "call WRTVDP"));
}

/// Feeds the CPU an instruction, and counts the bytes that it takes.
struct Feeder {
    code: [u8; 4],
    taken: usize,
}

impl Bus for Feeder {
    const M1_WAIT: Time = 0;
    fn read_code(&mut self, address: u16, _: Time) -> u8 {
        self.taken += 1;
        self.code[usize::from(address)]
    }
    fn read(&mut self, _: u16, _: Time) -> u8 {
        0
    }
    fn write(&mut self, _: u16, _: u8, _: Time) {}
    fn input(&mut self, _: u16, _: Time) -> u8 {
        0
    }
    fn output(&mut self, _: u16, _: u8, _: Time) {}
}

#[test]
fn every_length_is_the_one_that_the_cpu_takes() {
    for [first, second] in (0..=u16::MAX).map(u16::to_be_bytes) {
        if matches!((first, second), (0xDD | 0xFD, 0xDD | 0xED | 0xFD)) {
            continue;
        }
        let mut feeder = Feeder { code: [first, second, 0, 0], taken: 0 };
        Cpu::new().step(&mut feeder);
        assert_eq!(decode(&feeder.code).bytes().len(), feeder.taken, "{first:02x} {second:02x}");
    }
}
