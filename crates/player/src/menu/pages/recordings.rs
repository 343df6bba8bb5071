//! Screenshots, captures and replays.

use crate::menu::art::thumbnail::{SMALL, thumbnail_of};
use crate::menu::{Icon, Next, Page, Row};
use crate::settings::Hotkey;
use crate::{CaptureKind, Player};

pub fn page(player: &Player) -> Page {
    let runs = |kind| player.session.is_capturing(kind);
    let row = |label, is_running: bool, hotkey, note| {
        // Starting one goes back to the game, since there is nothing to record until then.
        let toggle = move |player: &mut Player, starts| {
            player.try_to_obey(hotkey).map(|()| if starts { Next::Close } else { Next::Stay })
        };
        Row::toggle(label, is_running, toggle).keys(hotkey).icon(Icon::Record).note(note)
    };
    let has_replay = player.last_replay.is_some() || player.is_recording_replay();
    let rows = vec![
        Row::hotkey("Screenshot", Hotkey::Screenshot, Next::Stay)
            .icon(Icon::Camera)
            .note("A PNG file of the game's own pixels."),
        row("GIF", runs(CaptureKind::Gif), Hotkey::RecordGif, "The moving picture, with no sound."),
        row("WAV", runs(CaptureKind::Wav), Hotkey::RecordWav, "The sound."),
        row("VGM", runs(CaptureKind::Vgm), Hotkey::RecordVgm, "The music, for a VGM player."),
        row(
            "Replay",
            player.is_recording_replay(),
            Hotkey::RecordReplay,
            "Every key that you press, so that msx1 can play the game again.",
        ),
        Row::hotkey("Play the last replay", Hotkey::PlayReplay, Next::Close)
            .icon(Icon::Play)
            .disabled_if(!has_replay, "No replay has been recorded yet."),
    ];
    Page::new("Recordings", rows).art(thumbnail_of(player.timeline.shown(), SMALL))
}
