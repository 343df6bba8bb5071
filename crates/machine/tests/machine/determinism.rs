//! How a run is cut up, and who watches or listens, changes nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const LENGTH: Time = 3 * FRAME;

/// A loop of arbitrary instructions, rich in port accesses, with RAM and interrupts switched on.
pub fn program() -> impl Strategy<Value = Vec<u8>> {
    let port = || prop::sample::select(&[0x98, 0x98, 0x99, 0x99, 0xA1, 0xA2, 0xA9, 0xAA][..]);
    let piece = prop_oneof![
        4 => (port(), any::<u8>()).prop_map(|(port, value)| out(port, value)),
        4 => (0..16u8, any::<u8>()).prop_map(|(number, value)| [out(0xA0, number), out(0xA1, value)].concat()),
        3 => port().prop_map(input),
        6 => (0x40..0xC0u8).prop_map(|opcode| vec![if opcode == HALT { 0xFB } else { opcode }]),
        1 => any::<u8>().prop_map(|count| vec![0x06, count, 0x10, 0xFE]),
        1 => any::<u8>().prop_map(|low| vec![0x21, low, 0xC0, 0x11, 0x40, 0xC1, 0x01, low | 1, 0, 0xED, 0xB0]),
        1 => any::<u8>().prop_map(|opcode| vec![0xCB, opcode]),
    ];
    prop::collection::vec(piece, 10..80).prop_map(|pieces| {
        let mut code =
            [out(0xAB, 0x82), out(0xA8, 0xF0), out(0x99, 0xE2), out(0x99, 0x81)].concat();
        code.extend([0x31, 0x00, 0xF0, 0xFB, 0xC3, 0x40, 0x00]);
        code.resize(0x38, 0);
        code.extend([0xF5, 0xDB, 0x99, 0xF1, 0xFB, 0xC9, 0, 0]);
        [code, pieces.concat(), vec![0xC3, 0x40, 0x00]].concat()
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn stepping_equals_running_equals_running_unobserved(code in program()) {
        let (mut stepped, mut run, mut unobserved) = (running(&code), running(&code), running(&code));
        stepped.set_sample_rate(Some(44_100));
        run.set_sample_rate(Some(44_100));
        unobserved.set_drawing(false);
        // A probe keeps the CPU on its plain path.
        while stepped.time() < LENGTH {
            stepped.run_probed(stepped.time() + 1, &mut msx1_machine::Probes(Vec::new()));
        }
        let trace = stepped.take_port_trace();
        for other in [&mut run, &mut unobserved] {
            other.run_until(LENGTH);
            prop_assert_eq!(other.cpu(), stepped.cpu());
            prop_assert!(other.take_port_trace() == trace);
            prop_assert!(other.vdp().state() == stepped.vdp().state());
            prop_assert!(other.slots().state() == stepped.slots().state());
        }
        let (mut heard_stepping, mut heard_running) = (Vec::new(), Vec::new());
        stepped.take_samples(&mut heard_stepping);
        run.take_samples(&mut heard_running);
        prop_assert!(heard_stepping == heard_running);
        prop_assert!(stepped.picture() == run.picture());
    }
}
