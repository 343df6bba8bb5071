//! pasmo gives back the bytes of a listing, by the commands in its header. Coverage is here too,
//! since its source lines come from pasmo.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

type Test = fn(&Folder);

const TESTS: [(&str, Test); 7] = [
    ("tumble_round_trips", tumble),
    ("the_bios_round_trips", bios),
    ("every_opcode_round_trips", every_opcode),
    ("random_images_of_any_size_and_mapper_round_trip", random_images),
    ("jumps_that_wrap_or_enter_an_instruction_round_trip", odd_jumps),
    ("awkward_names_are_made_safe", awkward_names),
    ("coverage_counts_each_line", coverage),
];

fn main() -> ExitCode {
    let can_run = cfg!(unix) && Command::new("pasmo").output().is_ok();
    let trials = TESTS.map(|(name, test)| {
        let run = move || {
            test(&Folder(TempDir::new()?));
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!can_run)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

struct Folder(TempDir);

impl Folder {
    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// Runs a script that must succeed, in which `$0` is the program, and gives what it printed.
    fn shell(&self, script: &str) -> String {
        let mut command = Command::new("sh");
        command.args(["-ec", script, env!("CARGO_BIN_EXE_msx1")]).current_dir(&self.0);
        let output = command.env("XDG_DATA_HOME", self.0.path()).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Checks the listing of `image`, and returns it.
    fn round_trip(&self, image: &[u8], options: &str) -> String {
        self.write("in.rom", image);
        let listing =
            self.shell(&format!("$0 disasm in.rom {options} -o \"it's.asm\"; cat it?s.asm"));
        let command = listing.lines().find_map(|line| line.strip_prefix(";   ")).unwrap();
        assert_eq!(command.starts_with("pasmo --bin 'it"), image.len() <= 0x10000);
        assert_eq!(self.shell(&format!("rm -f rebuilt.rom; ({command}) 2>&1")), "");
        let rebuilt = fs::read(self.0.path().join("rebuilt.rom")).unwrap();
        assert!(rebuilt == image, "{} bytes with {options:?} came back changed", image.len());
        listing
    }
}

fn in_roms(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../roms").join(name)
}

fn tumble(folder: &Folder) {
    let image = fs::read(in_roms("tumble/tumble.rom")).unwrap();
    let listing = folder.round_trip(&image, "");
    assert!(listing.contains("dw boot ") && listing.contains("ld (0x6000),a"));
    folder.shell("$0 run --frames 600 --code-map seen");
    assert!(folder.round_trip(&image, "--code-map seen").contains("not run"));
}

fn bios(folder: &Folder) {
    for standard in ["ntsc", "pal"] {
        let image = fs::read(in_roms(&format!("bios/bios-{standard}.rom"))).unwrap();
        assert!(folder.round_trip(&image, "").contains("\nCHGMOD:\n        jp "));
        folder.shell(&format!("$0 run --machine {standard} --frames 200 --code-map seen"));
        folder.round_trip(&image, "--code-map seen");
    }
}

/// Each is reached by a `call`, and is followed by operands and returns.
fn every_opcode(folder: &Folder) {
    let prefixes: [&[u8]; 7] =
        [&[], &[0xCB], &[0xED], &[0xDD], &[0xFD], &[0xDD, 0xCB, 0x80], &[0xFD, 0xCB, 0x7F]];
    let (mut calls, mut bodies) = (b"AB\x04\x40".to_vec(), Vec::new());
    let mut addresses = Vec::new();
    for prefix in prefixes {
        for opcode in 0..=255 {
            let address = 0x6000 + bodies.len() as u16;
            calls.push(0xCD);
            calls.extend(address.to_le_bytes());
            bodies.extend([prefix, &[opcode, 0x00, 0xC9, 0xC9, 0xC9]].concat());
            addresses.push(address);
        }
    }
    calls.resize(0x2000, 0xC9);
    let listing = folder.round_trip(&[calls, bodies].concat(), "--mapper plain");
    let mut spelled = 0;
    for address in addresses {
        let (_, rest) = listing.split_once(&format!("\nL{address:04X}:\n")).unwrap();
        let (statement, remark) = rest.lines().next().unwrap().split_once(';').unwrap();
        let is_bytes = statement.contains("db ");
        assert!(!is_bytes || remark.len() > 8, "{address:04x} has no remark");
        spelled += usize::from(!is_bytes);
    }
    // Unprefixed, and CB before the operand 0; CB; ED's documented; those that use IX or IY, without
    // CB and with it.
    assert_eq!(spelled, (252 + 1) + 256 + 56 + 2 * 85 + 2 * 32);
}

fn random_images(folder: &Folder) {
    let mut random = fastrand::Rng::with_seed(8);
    let cases = [
        ("plain", 5),
        ("mirrored", 0x2000 - 43),
        ("mirrored", 0x8000 + 128),
        ("plain", 0xC000),
        ("plain", 0x10000),
        ("plain", 0x10000 + 16),
        ("ascii8", 0x10000),
        ("konami", 0xE001),
        ("ascii16", 0x10000),
        ("konami-scc", 0x20000),
        ("ascii16", 0x14003),
    ];
    for (mapper, size) in cases {
        // Without HALT, RET and JP, the flow and the run both go further.
        let bytes = std::iter::repeat_with(|| random.u8(..));
        let mut image: Vec<u8> =
            bytes.filter(|it| ![0x76, 0xC9, 0xC3].contains(it)).take(size).collect();
        image[..4].copy_from_slice(b"AB\x04\x40");
        folder.round_trip(&image, &format!("--mapper {mapper}"));
        folder.shell(&format!(
            "rm -f seen; $0 run in.rom --mapper {mapper} --frames 200 --code-map seen"
        ));
        folder.round_trip(&image, &format!("--mapper {mapper} --code-map seen"));
    }
}

fn odd_jumps(folder: &Folder) {
    let mut image = vec![0; 0x8000];
    // At 8: jr nz back past address 0; jr z into the operand of ld a,0xAF; ret.
    let code = [0xF3, 0xC3, 8, 0, 0, 0, 0x98, 0x98, 0x20, 0x80, 0x28, 0x01, 0x3E, 0xAF, 0xC9];
    image[..code.len()].copy_from_slice(&code);
    let listing = folder.round_trip(&image, "");
    assert!(listing.contains("jr nz,0xff8a (wraps"), "{listing}");
    assert!(listing.contains("; from 000a\nL000D equ $+1\n"), "{listing}");
}

fn awkward_names(folder: &Folder) {
    let names = "a Ld HIGH nul ixh po end BANK L4004 .error @x a?b a@b a_b CHGMOD defined sll";
    let mut image = b"AB\x04\x40\xCD\x5F\x00".to_vec();
    let mut symbols = String::new();
    for name in names.split(' ') {
        let address = 0x4000 + image.len() as u16;
        symbols += &format!("{name}: equ {address:#06x}\n");
        image.push(0xCC);
        image.extend(address.to_le_bytes());
    }
    folder.write("names.sym", symbols);
    for (size, mapper) in [(0x4000, "plain"), (0x14000, "ascii16")] {
        image.resize(size, 0xC9);
        image[size - 1] = 1;
        let listing = folder.round_trip(&image, &format!("--mapper {mapper} --symbols names.sym"));
        for name in ["a_", "Ld_", "BANK_2", "_.error", "a_b_3", "CHGMOD"] {
            assert!(listing.contains(&format!("call z,{name} ")), "{name}: {listing}");
        }
    }
}

fn coverage(folder: &Folder) {
    let source = " org 0x4000\n db \"AB\"\n dw main\nmain: di\n ld b,200\nwait: djnz wait\n \
                  jr done\n inc a\ndone: halt\n ds 0x2000\n";
    folder.write("game.asm", source);
    let lcov = folder.shell(
        "pasmo -d --bin game.asm game.rom > game.lst; $0 run game.rom --frames 300 --coverage -",
    );
    let expected = "TN:\nSF:game.asm\nDA:4,1\nDA:5,1\nDA:6,200\nDA:7,1\nDA:8,0\nDA:9,1\n\
                    LF:6\nLH:5\nend_of_record\n";
    assert_eq!(lcov, expected);
}
