//! The jobs that the menu offers for keys and buttons, and its words for them.

use msx1_machine::Contact::{self, ButtonA, ButtonB, Down, Left, Right, Up};

use crate::settings::{Binding, CORNERS, Hotkey};
use crate::{Choice, Player};

const STRAIGHT: [(&str, &[Contact]); 4] =
    [("Up", &[Up]), ("Down", &[Down]), ("Left", &[Left]), ("Right", &[Right])];
const CORNER_NAMES: [&str; 4] = ["Up-left", "Up-right", "Down-left", "Down-right"];

/// A job, and what its row is called.
pub type Job = (String, Binding);

/// Those of a player's joystick. The buttons follow whichever directions matter most.
pub fn of_joystick(player: usize, has_diagonals_first: bool) -> Vec<Job> {
    let job =
        |(name, contacts): (&str, &[Contact])| (name.into(), Binding::joystick(player, contacts));
    let straight = STRAIGHT.map(job);
    let corners = [0, 1, 2, 3].map(|index| job((CORNER_NAMES[index], CORNERS[index])));
    let [(a, fire_a), (b, fire_b)] = [("Fire A", &[ButtonA][..]), ("Fire B", &[ButtonB])].map(job);
    let repeated = |name: &str, job: &Binding| (name.into(), Binding::Autofire(job.held().into()));
    let (auto_a, auto_b) = (repeated("Autofire A", &fire_a), repeated("Autofire B", &fire_b));
    let (first, last) = if has_diagonals_first { (corners, straight) } else { (straight, corners) };
    [first, [(a, fire_a), (b, fire_b), auto_a, auto_b], last].concat()
}

pub fn of_hotkeys() -> Vec<Job> {
    let job = |&it: &Hotkey| (it.meaning().unwrap_or(it.name()).into(), Binding::Hotkey(it));
    Hotkey::ALL.iter().map(job).collect()
}

/// What a message calls any job.
pub fn name(job: &Binding) -> String {
    let of_player = |player: usize| {
        let named = move |(name, job)| (format!("{name} of player {}", player + 1), job);
        of_joystick(player, false).into_iter().map(named)
    };
    let mut known = of_player(0).chain(of_player(1)).chain(of_hotkeys());
    known.find(|(_, it)| job.does(it)).map(|(name, _)| name).unwrap_or_else(|| {
        let switches = job.switches().iter();
        format!(
            "MSX {}",
            Vec::from_iter(switches.map(|it| it.to_string().to_uppercase())).join("+")
        )
    })
}

/// What a row shows of the keys or buttons that do its job.
pub fn list(names: &[String]) -> String {
    if names.is_empty() { "-".into() } else { names.join(", ") }
}

/// Says what has become of the job that `input` had, which is now done by `others`.
pub fn report_conflict(player: &mut Player, input: &str, displaced: &Binding, others: &[String]) {
    let outcome = match others {
        [] => "now has none".into(),
        _ => format!("is now on {}", list(others)),
    };
    player.interface.flash(format!("{input} was for {}, which {outcome}", name(displaced)));
}
