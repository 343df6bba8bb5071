//! A real state of each mapper, altered behind a good checksum, loaded and run for a frame.

#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use libfuzzer_sys::arbitrary::{self, Arbitrary};
use msx1_machine::slots::Mapper;
use msx1_machine::{Machine, RollbackStates};
use rmpv::Value;

/// The magic and the version.
const HEADER: usize = 12;

#[derive(Arbitrary, Debug)]
struct Case {
    machine: u8,
    /// Each to the value with this number. Most bytes of a state are RAM, which any value suits.
    edits: Vec<(u16, Edit)>,
    /// Bytes of the message, then of the file, to overwrite.
    noise: Vec<(u32, u8, bool)>,
}

#[derive(Arbitrary, Debug)]
enum Edit {
    Byte(u8),
    Word(u16),
    Signed(i32),
    Long(u64),
    Add(i16),
    /// The clocks of the chips have to agree.
    EveryCopy(u64),
    Flag(bool),
    Nothing,
    Text(String),
    Resize(u16),
    Poke(u16, u8),
}

static STATES: LazyLock<Vec<(Machine, Vec<u8>, Value)>> = LazyLock::new(|| {
    let machines = Mapper::ALL.iter().filter_map(|&mapper| msx1_fuzz::busy_machine(mapper));
    let with_state = |machine: Machine| {
        let file = machine.save_state();
        let tree = rmpv::decode::read_value(&mut DeflateDecoder::new(&file[HEADER..])).unwrap();
        assert_eq!(machine.clone().load_state(&pack(&file[..HEADER], &tree, &[])), Ok(()));
        (machine, file[..HEADER].to_vec(), tree)
    };
    machines.map(with_state).collect()
});

fn visit(value: &mut Value, visitor: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, visitor)),
        Value::Map(fields) => fields.iter_mut().for_each(|(_, item)| visit(item, visitor)),
        _ => {}
    }
    visitor(value);
}

fn edit(tree: &mut Value, number: u16, edit: &Edit) {
    let (mut count, mut copied) = (0, None);
    visit(tree, &mut |_| count += 1);
    let mut countdown = i32::from(number) % count + 1;
    visit(tree, &mut |value| {
        countdown -= 1;
        match (edit, value) {
            _ if countdown != 0 => {}
            (&Edit::Byte(new), value) => *value = new.into(),
            (&Edit::Word(new), value) => *value = new.into(),
            (&Edit::Signed(new), value) => *value = new.into(),
            (&Edit::Long(new), value) => *value = new.into(),
            (&Edit::Add(step), value) => {
                *value = value.as_u64().unwrap_or(0).wrapping_add_signed(step.into()).into();
            }
            (&Edit::EveryCopy(new), value) => copied = value.as_u64().zip(Some(new)),
            (&Edit::Flag(new), value) => *value = new.into(),
            (Edit::Nothing, value) => *value = Value::Nil,
            (Edit::Text(new), value) => *value = new.as_str().into(),
            (&Edit::Resize(size), Value::Binary(bytes)) => bytes.resize(size.into(), 0),
            (&Edit::Resize(size), Value::Map(fields)) => fields.truncate(usize::from(size % 32)),
            (&Edit::Resize(size), Value::Array(items)) => {
                items.resize(usize::from(size % 8), items.first().cloned().unwrap_or(Value::Nil));
            }
            (&Edit::Poke(at, byte), Value::Binary(bytes)) => poke(bytes, at.into(), byte),
            _ => {}
        }
    });
    if let Some((old, new)) = copied {
        visit(tree, &mut |value| {
            if value.as_u64() == Some(old) {
                *value = new.into();
            }
        });
    }
}

fn poke(bytes: &mut [u8], at: u32, byte: u8) {
    if let Some(place) = (at as usize).checked_rem(bytes.len()) {
        bytes[place] = byte;
    }
}

fn pack(header: &[u8], tree: &Value, noise: &[(u32, u8, bool)]) -> Vec<u8> {
    let disturb = |bytes: &mut [u8], is_file: bool| {
        noise.iter().filter(|it| it.2 == is_file).for_each(|&(at, byte, _)| poke(bytes, at, byte));
    };
    let mut message = Vec::new();
    rmpv::encode::write_value(&mut message, tree).unwrap();
    disturb(&mut message, false);
    let mut packer = DeflateEncoder::new(header.to_vec(), Compression::none());
    packer.write_all(&message).unwrap();
    let mut file = packer.finish().unwrap();
    disturb(&mut file, true);
    file.extend(msx1_fuzz::checksum(&file));
    file
}

libfuzzer_sys::fuzz_target!(|case: Case| {
    let (machine, header, tree) = &STATES[usize::from(case.machine) % STATES.len()];
    let (mut machine, mut tree) = (machine.clone(), tree.clone());
    for (number, change) in case.edits.iter().take(6) {
        edit(&mut tree, *number, change);
    }
    if machine.load_state(&pack(header, &tree, &case.noise)).is_ok() {
        machine.run_frame();
        machine.step();
    }
    // A quick state has no checksum, so noise alone reaches its reader.
    let mut quick = vec![0; machine.quick_state_size()];
    machine.save_quick_state(&mut quick).expect("it has room");
    case.noise.iter().for_each(|&(at, byte, _)| poke(&mut quick[..0x4800], at, byte));
    if !case.noise.is_empty() && machine.load_quick_state(&quick).is_ok() {
        machine.run_frame();
    }
    // Making one is slow, so only some cases get a rollback state.
    if case.edits.is_empty() {
        let mut states = RollbackStates::new(&machine);
        let mut state = vec![0; states.size()];
        states.save(&machine, [0; 16], &mut state).expect("it has room");
        case.noise.iter().for_each(|&(at, byte, _)| poke(&mut state[..0x10000], at, byte));
        let _ = (states.load(&mut machine, &state), machine.load_state(&state));
    }
});
