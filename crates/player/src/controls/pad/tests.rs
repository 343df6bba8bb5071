use super::PadButton::{DpadUp, L1, South};
use super::PadEvent::{Button, Connected, Disconnected};
use super::*;

/// The switches that the next frame would see.
fn closed(pads: &mut Pads, events: &[(usize, PadEvent)]) -> String {
    for &(pad, event) in events {
        pads.handle(pad, event);
    }
    let switches: BTreeSet<_> = pads.jobs().flat_map(Binding::held).copied().collect();
    pads.forget_taps();
    switches.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn two_pads() -> Pads {
    let mut pads = Pads::new(&Settings::default());
    closed(&mut pads, &[(7, Connected), (3, Connected)]);
    pads
}

fn stick(degrees: f32, travel: f32) -> [(usize, PadEvent); 1] {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    [(7, PadEvent::Stick { right: travel * cosine, up: travel * sine })]
}

#[test]
fn a_lost_pad_lets_go_and_its_place_is_free_for_another() {
    let mut pads = two_pads();
    let presses = [(7, Button(South, true)), (3, Button(DpadUp, true)), (9, Button(DpadUp, true))];
    assert_eq!(closed(&mut pads, &presses), "joy1-a joy2-up");
    assert_eq!(closed(&mut pads, &[(7, Disconnected)]), "joy2-up");
    assert_eq!(pads.take_message().unwrap(), "player 1's gamepad is gone");
    assert_eq!(closed(&mut pads, &[(9, Button(South, true))]), "joy1-a joy2-up");
}

#[test]
fn a_tap_between_two_frames_is_seen_once() {
    let mut pads = two_pads();
    assert_eq!(closed(&mut pads, &[(3, Button(South, true)), (3, Button(South, false))]), "joy2-a");
    assert_eq!(closed(&mut pads, &[]), "");
}

#[test]
fn a_hotkey_fires_once_and_is_held_until_its_pad_goes() {
    let mut pads = two_pads();
    assert_eq!(pads.handle(7, Button(L1, true)), [Hotkey::Rewind]);
    assert_eq!(pads.handle(7, Button(South, true)), []);
    assert!(pads.is_held(Hotkey::Rewind));
    pads.handle(7, Disconnected);
    assert!(!pads.is_held(Hotkey::Rewind));
}

#[test]
fn a_stick_has_a_dead_zone_and_eight_steady_directions() {
    let mut pads = two_pads();
    let path = [
        (0.0, 0.28, ""),
        (0.0, 0.32, "joy1-right"),
        (0.0, 0.28, "joy1-right"),
        (25.0, 1.0, "joy1-right"),
        (32.0, 1.0, "joy1-up joy1-right"),
        (20.0, 1.0, "joy1-up joy1-right"),
        (180.0, 1.0, "joy1-left"),
        (270.0, 1.0, "joy1-down"),
        (270.0, 0.2, ""),
    ];
    for (degrees, travel, expected) in path {
        assert_eq!(closed(&mut pads, &stick(degrees, travel)), expected, "{degrees} {travel}");
    }
}

#[test]
fn in_a_diagonal_game_a_whole_quadrant_is_one_hop() {
    let mut pads = two_pads();
    pads.is_diagonal = true;
    let path = [
        (100.0, 0.4, ""),
        (85.0, 0.9, "joy1-up joy1-right"),
        (94.0, 0.9, "joy1-up joy1-right"),
        (5.0, 0.9, "joy1-up joy1-right"),
        (-15.0, 0.9, "joy1-down joy1-right"),
    ];
    for (degrees, travel, expected) in path {
        assert_eq!(closed(&mut pads, &stick(degrees, travel)), expected, "{degrees} {travel}");
    }
}
