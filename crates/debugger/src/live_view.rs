//! Pictures of the machine's tables, for a host to show beside the game. Each is drawn from the
//! machine alone, so it follows any run in either direction.
//!
//! ```
//! use msx1_debugger::Symbols;
//! use msx1_debugger::live_view::{LiveView, ViewKind};
//! use msx1_machine::{Config, Machine, Standard};
//!
//! let machine = Machine::new(Config::new(Standard::Ntsc))?;
//! let drawing = LiveView::from(ViewKind::Names).draw(&machine, &Symbols::builtin(), Some((50, 20)));
//! assert_eq!(drawing.commands[0].as_deref(), Some("who vram 0x0001"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod memory;
mod sound;
mod video;

use msx1_machine::{Machine, Space};

use crate::memory::Location;
use crate::{Symbols, views};
use canvas::Canvas;
use memory::MemoryPage;

/// What a view shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViewKind {
    /// The pattern table, in its colours.
    Tiles,
    /// The screen that the name table makes.
    Names,
    /// The 32 sprites and their attributes.
    Sprites,
    /// Bytes of memory or VRAM.
    Memory,
    /// The channels of the PSG and of any SCC.
    Sound,
}

impl ViewKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Tiles, Self::Names, Self::Sprites, Self::Memory, Self::Sound];

    /// The word for it in the `view` command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Names => "names",
            Self::Sprites => "sprites",
            Self::Memory => "memory",
            Self::Sound => "sound",
        }
    }
}

/// One view.
pub struct LiveView {
    kind: ViewKind,
    page: MemoryPage,
}

/// A view at one instant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// `0x00RRGGBB`, row by row, [`LiveView::SIZE`] in all.
    pub pixels: Vec<u32>,
    /// What the pointer is on. It is also in the picture.
    pub description: Option<String>,
    /// The console's commands for a click there with the left and the right button.
    pub commands: [Option<String>; 2],
}

impl From<ViewKind> for LiveView {
    fn from(kind: ViewKind) -> Self {
        Self::new(kind, Space::Memory, 0.into())
    }
}

impl LiveView {
    /// The width and the height of every drawing.
    pub const SIZE: (usize, usize) = (336, 252);

    pub(crate) fn new(kind: ViewKind, space: Space, start: Location) -> Self {
        Self { kind, page: MemoryPage::new(space, start) }
    }

    /// What it shows.
    pub fn kind(&self) -> ViewKind {
        self.kind
    }

    /// Moves the memory view by so many rows, towards higher addresses.
    pub fn scroll(&mut self, rows: i32) {
        self.page.scroll(rows);
    }

    /// Draws the machine as it is, with the pointer at a pixel of the drawing.
    pub fn draw(
        &mut self,
        machine: &Machine,
        symbols: &Symbols,
        pointer: Option<(usize, usize)>,
    ) -> Drawing {
        let mut canvas = Canvas::new(pointer);
        let title = match self.kind {
            ViewKind::Tiles => video::tiles(&mut canvas, machine.vdp()),
            ViewKind::Names => video::names(&mut canvas, machine.vdp()),
            ViewKind::Sprites => video::sprites(&mut canvas, machine.vdp()),
            ViewKind::Memory => self.page.draw(&mut canvas, machine, symbols),
            ViewKind::Sound => sound::channels(&mut canvas, machine),
        };
        canvas.finish(&title, &views::frame_and_line(machine, machine.time()))
    }
}
