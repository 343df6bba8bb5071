//! What minifb does not say of the pointer: short clicks, and that it has left the window.

use std::collections::VecDeque;

/// A button has gone down or up.
pub struct Click {
    /// Left, right or middle, from 0.
    pub button: usize,
    pub is_down: bool,
    /// In the window's pixels, if that is known.
    pub position: Option<[f32; 2]>,
}

/// Gives out one change of the buttons in each poll, so that no click is too short to be seen.
#[derive(Default)]
pub struct Buttons {
    waiting: VecDeque<Click>,
    /// As they will be once no change waits.
    latest: [bool; 3],
    pub down: [bool; 3],
}

impl Buttons {
    pub fn push(&mut self, click: Click) {
        if std::mem::replace(&mut self.latest[click.button], click.is_down) != click.is_down {
            self.waiting.push_back(click);
        }
    }

    /// Makes the next change, if one waits.
    pub fn poll(&mut self) -> Option<Click> {
        self.waiting.pop_front().inspect(|click| self.down[click.button] = click.is_down)
    }
}

/// Polls in which it has not moved, after which a leap means that it was elsewhere.
const STILL_POLLS: u32 = 3;

/// Further than a hand moves it in the first frame, in MSX pixels.
const LEAP: f32 = 12.0;

/// On Wayland, a pointer that has left seems to stand still until it comes back somewhere else.
#[derive(Default)]
pub struct AbsenceFilter {
    last: Option<[f32; 2]>,
    still_polls: u32,
}

impl AbsenceFilter {
    /// The position, or none for one poll if it has just come back.
    pub fn filter(&mut self, position: Option<[f32; 2]>) -> Option<[f32; 2]> {
        let distance =
            |([x, y], [old_x, old_y]): ([f32; 2], [f32; 2])| (x - old_x).hypot(y - old_y);
        let moved = position.zip(self.last).map_or(0.0, distance);
        let has_come_back = self.still_polls >= STILL_POLLS && moved > LEAP;
        self.still_polls = if moved > 0.0 { 0 } else { self.still_polls.saturating_add(1) };
        self.last = position;
        position.filter(|_| !has_come_back)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leap_after_standing_still_is_a_return_and_a_quick_stroke_is_not() {
        let mut filter = AbsenceFilter::default();
        let path = [300.0, 310.0, 310.0, 310.0, 310.0, 2.0, 9.0, 9.0, 9.0, 9.0, 15.0, 90.0];
        let hidden = path.into_iter().filter(|&x| filter.filter(Some([x, 50.0])).is_none());
        assert_eq!(hidden.collect::<Vec<_>>(), [2.0]);
    }
}
