//! The diagram of which key hops which way.

use super::colours::{BLACK, BLUE, DARK_GOLD, DARK_RED, GOLD, LIGHT_BLUE, LIGHT_RED, WHITE};
use super::{Canvas, Point, Rect};

/// From the middle cube to the one at its lower right, in dots.
const STEP: Point = (28, 17);

/// Half the width of a cube's top, and the height of its sides.
const HALF_WIDTH: i32 = 10;
const SIDE: i32 = 7;

const WIDEST_CAP: i32 = 36;

/// It points down and right.
const HOP_ARROW: [&str; 7] =
    ["##.......", "####.....", ".#####.#.", "...######", ".....####", "....#####", "...######"];

/// What a cursor key's cap shows. It points up.
const CURSOR_ARROW: [&str; 7] =
    ["...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###.."];

/// One player's keys for the four diagonals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// From 0.
    pub player: usize,
    /// The names of those for up-left, up-right, down-left and down-right.
    pub keys: [Option<String>; 4],
}

impl Diagram {
    /// In dots.
    pub const SIZE: Point = (2 * STEP.0 + WIDEST_CAP, 2 * STEP.1 + 25);

    /// Draws a cube with a key at each corner, counting from the top left.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (x, y) = (Self::SIZE.0 / 2, Self::SIZE.1 / 2 + 5);
        let title = format!("Player {}", self.player + 1);
        canvas.centred_text(Rect::new(0, 0, Self::SIZE.0, 9), &title, GOLD);
        cube(canvas, (x, y - SIDE / 2 - 1));
        for (key, (right, down)) in self.keys.iter().zip([(-1, -1), (1, -1), (-1, 1), (1, 1)]) {
            let mirrored = |at: i32, side: i32| if side < 0 { -at - 1 } else { at };
            for (across, along) in dots(&HOP_ARROW) {
                let (across, along) = (mirrored(10 + across, right), mirrored(6 + along, down));
                canvas.fill(Rect::new(x + across, y + along, 1, 1), GOLD);
            }
            key_cap(canvas, (x + right * STEP.0, y + down * STEP.1), key.as_deref());
        }
    }
}

fn dots(picture: &[&str]) -> impl Iterator<Item = Point> {
    (0..).zip(picture).flat_map(|(y, row)| {
        (0..).zip(row.bytes()).filter(|&(_, dot)| dot == b'#').map(move |(x, _)| (x, y))
    })
}

/// `(x, y)` is the middle of its top.
fn cube(canvas: &mut Canvas, (x, y): Point) {
    for across in -HALF_WIDTH..HALF_WIDTH {
        let half_height = (HALF_WIDTH - across.max(-across - 1) + 1) / 2;
        let side = if across < 0 { LIGHT_RED } else { DARK_RED };
        canvas.fill(Rect::new(x + across, y - half_height, 1, 2 * half_height), DARK_GOLD);
        canvas.fill(Rect::new(x + across, y + half_height, 1, SIDE), side);
    }
}

/// `(x, y)` is its middle.
fn key_cap(canvas: &mut Canvas, (x, y): Point, name: Option<&str>) {
    let turn: Option<fn(Point) -> Point> = match name {
        Some("Up") => Some(|(x, y)| (x, y)),
        Some("Down") => Some(|(x, y)| (x, 6 - y)),
        Some("Left") => Some(|(x, y)| (y, x)),
        Some("Right") => Some(|(x, y)| (6 - y, x)),
        _ => None,
    };
    let text = canvas.fit(name.filter(|_| turn.is_none()).unwrap_or_default(), WIDEST_CAP - 3);
    let width = (canvas.width(&text) + 3).max(15);
    let face = Rect::new(x - width / 2, y - 7, width, 13);
    canvas.rounded(Rect { height: 15, ..face }, if name.is_some() { BLUE } else { BLACK });
    canvas.rounded(face, if name.is_some() { LIGHT_BLUE } else { BLACK });
    canvas.centred_text(face, &text, WHITE);
    for (across, down) in turn.into_iter().flat_map(|turn| dots(&CURSOR_ARROW).map(turn)) {
        canvas.fill(Rect::new(face.x + 4 + across, face.y + 3 + down, 1, 1), WHITE);
    }
}
