//! What PLAY, SOUND and BEEP do to the PSG, frame by frame.
//!
//! The periods are the Red Book's. The lengths at 50 Hz are those that andete/zerobas recorded
//! from a Philips VG-8020.

use libtest_mimic::Trial;
use msx1_machine::Standard;

use crate::{
    common::{
        session::Session,
        trials::{Tests, trial},
    },
    tests,
};

const MUSICF: u16 = 0xFB3F;

/// The periods of the notes of octave 4.
const C: u16 = 428;
const D: u16 = 381;
const E: u16 = 339;
const A: u16 = 254;
const B: u16 = 227;

/// A tone period, a volume register, and the frames for which they stay the same.
type Note = (u16, u8, usize);

const TUNES: [(&str, &[Note]); 14] = [
    ("CDE", &[(C, 8, 25), (D, 8, 25), (E, 8, 25)]),
    ("l8 c; d2 e", &[(C, 8, 12), (D, 8, 50), (E, 8, 12)]),
    ("T100CT144DT180E", &[(C, 8, 30), (D, 8, 20), (E, 8, 16)]),
    ("C.D8.E2.C..", &[(C, 8, 38), (D, 8, 18), (E, 8, 75), (C, 8, 44)]),
    ("T32L1C", &[(C, 8, 375)]),
    ("T255L64CDRE", &[(C, 8, 5), (D, 8, 5), (D, 0, 11), (E, 8, 5)]),
    ("CR8.DL2N0E4", &[(C, 8, 25), (C, 0, 18), (D, 8, 25), (D, 0, 50), (E, 8, 25)]),
    ("C#DE-F+", &[(404, 8, 25), (D, 8, 25), (360, 8, 25), (302, 8, 25)]),
    ("C-B#", &[(B, 8, 25), (C, 8, 25)]),
    ("O1CO8BOA", &[(3421, 8, 25), (14, 8, 25), (A, 8, 25)]),
    ("N1N36N96.", &[(3228, 8, 25), (C, 8, 25), (13, 8, 38)]),
    ("V15CV4DVE", &[(C, 15, 25), (D, 4, 25), (E, 8, 25)]),
    ("S0CV3D", &[(C, 16, 25), (D, 3, 25)]),
    ("O2T200L1TLOA", &[(A, 8, 25)]),
];

pub const TESTS: Tests = tests![
    tempo_is_the_same_at_60_hz,
    three_voices_keep_their_own_time,
    long_strings_play_without_gaps,
    variables_give_numbers_and_strings,
    a_tune_waits_for_the_last_to_end,
    beep_resets_the_settings,
    envelope_reaches_the_psg,
    machine_code_can_call_play,
    sound_writes_each_register,
    beep_is_a_short_tone,
];

pub fn trials() -> impl Iterator<Item = Trial> {
    TUNES.into_iter().map(|(tune, notes)| {
        trial(format!("music::{tune}"), move || {
            assert_eq!(listen(Standard::Pal, &format!("PLAY\"{tune}\""))[0], notes);
        })
    })
}

/// Enters a line, and returns the notes of each voice from the first sound to its last.
fn listen(standard: Standard, line: &str) -> [Vec<Note>; 3] {
    let mut session = Session::basic(standard);
    session.type_text(&format!("{line}\r"));
    let mut frames = Vec::new();
    for _ in 0..3000 {
        session.run_frames(1);
        let registers = session.machine.psg_registers();
        if !frames.is_empty() || registers[8..=10] != [0; 3] {
            frames.push(registers);
        }
        if session.machine.cpu().halted && !frames.is_empty() && session.machine.peek(MUSICF) == 0 {
            break;
        }
    }
    [0, 1, 2].map(|voice| {
        let sound = |frame: &[u8; 16]| {
            let period = u16::from_le_bytes([frame[2 * voice], frame[2 * voice + 1]]);
            // With the envelope's bit set, the volume's bits do not matter.
            (period, frame[8 + voice].min(0x10))
        };
        let sounds: Vec<_> = frames.iter().map(sound).collect();
        let note = |run: &[(u16, u8)]| (run[0].0, run[0].1, run.len());
        let mut notes: Vec<Note> = sounds.chunk_by(PartialEq::eq).map(note).collect();
        notes.pop_if(|&mut (_, volume, _)| volume == 0);
        notes
    })
}

fn registers_after(line: &str) -> [u8; 16] {
    let mut session = Session::basic(Standard::Pal);
    session.enter(line);
    session.run_frames(3);
    session.machine.psg_registers()
}

fn tempo_is_the_same_at_60_hz() {
    assert_eq!(listen(Standard::Ntsc, r#"PLAY"CD8""#)[0], [(C, 8, 30), (D, 8, 15)]);
}

fn three_voices_keep_their_own_time() {
    let voices = listen(Standard::Pal, r#"A$="V9":PLAY A$+"CD",A$+"E2",A$+"R8A1""#);
    assert_eq!(voices[0], [(C, 9, 25), (D, 9, 25)]);
    assert_eq!(voices[1], [(E, 9, 50)]);
    assert_eq!(voices[2], [(0, 0, 12), (A, 9, 100)]);
}

/// Each voice has more notes than its queue holds, and stops inside strings within strings.
fn long_strings_play_without_gaps() {
    let line = r#"A$="CDCDCD":B$="XA$;XA$;XA$;":C$="L16XB$;XB$;XB$;E":PLAY C$,"XC$;",C$"#;
    let expected = [[(C, 8, 6), (D, 8, 6)].repeat(27), vec![(E, 8, 6)]].concat();
    for voice in listen(Standard::Pal, line) {
        assert_eq!(voice, expected);
    }
}

fn variables_give_numbers_and_strings() {
    let line = r#"V%(1)=5:O=1.9:A$="O=O;C":PLAY"V= V%(1) ;XA$;XZ$;D""#;
    assert_eq!(listen(Standard::Pal, line)[0], [(3421, 5, 25), (3047, 5, 25)]);
}

fn a_tune_waits_for_the_last_to_end() {
    let voices = listen(Standard::Pal, r#"PLAY"V9L8C","E2":PLAY"D""#);
    // The second starts in the frame after the first has ended.
    assert_eq!(voices[0], [(C, 9, 12), (C, 0, 39), (D, 9, 12)]);
}

fn beep_resets_the_settings() {
    let notes = &listen(Standard::Pal, r#"PLAY"O1L1V2":BEEP:PLAY"A""#)[0];
    assert_eq!(notes.last(), Some(&(A, 8, 25)));
}

fn envelope_reaches_the_psg() {
    assert_eq!(registers_after(r#"PLAY"S10M4660C""#)[11..=13], [0x34, 0x12, 10]);
}

/// A View to a Kill does this.
fn machine_code_can_call_play() {
    // LD HL,D006; JP 73E5; then the text "AB" and a zero.
    let code = "10 DATA 33,6,208,195,229,115,34,65,66,34,0";
    let line = format!("{code}\rFOR I=0 TO 10:READ B:POKE &HD000+I,B:NEXT:DEFUSR=&HD000:B=USR(0)");
    assert_eq!(listen(Standard::Pal, &line)[0], [(A, 8, 25), (B, 8, 25)]);
}

fn sound_writes_each_register() {
    let registers = registers_after("FOR R=0 TO 13:SOUND R,R+1:NEXT");
    assert_eq!(registers[..14], [1, 2, 3, 4, 5, 6, 7, 0x88, 9, 10, 11, 12, 13, 14]);
    assert_eq!(registers_after("SOUND 7,255")[7], 0xBF);
}

fn beep_is_a_short_tone() {
    assert_eq!(listen(Standard::Pal, "BEEP")[0], [(85, 7, 2)]);
}
