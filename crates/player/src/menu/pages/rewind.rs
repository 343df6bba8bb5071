//! The rewind bar, with the picture of the moment that it points at.

use msx1_machine::CLOCK_HZ;

use crate::menu::{Icon, Next, Page, Row};
use crate::settings::Hotkey;
use crate::{Player, duration_text};

/// The bar moves by this many frames.
const STEP: u64 = 6;

/// How many steps back the bar reaches.
pub fn reach(player: &Player) -> u64 {
    player.timeline.frames_to_rewind() / STEP
}

pub fn page(player: &Player, steps_back: u64) -> Page {
    let frames = steps_back.min(reach(player)) * STEP;
    let go = move |player: &mut Player| {
        player.rewind(frames as u32);
        Ok(Next::Close)
    };
    let point = |_: &mut Player, place: i32| {
        Ok(Next::replace(move |player| page(player, place.unsigned_abs().into())))
    };
    let frame_length = player.machine().config().standard.frame_length();
    let time = frames * frame_length;
    let tenths = time * 10 / CLOCK_HZ % 10;
    let bar = Row::slider("", -(steps_back as i32), -(reach(player) as i32)..=0, 1, point)
        .value(if frames == 0 {
            "now".into()
        } else {
            format!("-{}.{tenths}", duration_text(time))
        })
        .note("Nothing changes until you choose a moment.")
        .on_accept(go);
    let play = Row::action("Play from here", go).icon(Icon::Play);
    let rows = vec![bar, play.note("What came after is forgotten.")];
    let keys = player.interface.first_key_of(Hotkey::Rewind);
    let hint = if keys.is_empty() { keys } else { format!("or hold {keys} while you play") };
    let backdrop =
        if frames > 0 { player.timeline.past(frames) } else { player.timeline.shown().clone() };
    Page { backdrop: Some(backdrop.into()), ..Page::new("Rewind", rows).subtitle(hint).compact() }
}
