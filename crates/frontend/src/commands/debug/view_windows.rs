//! A window for each live view. With none open there is nothing to do.

use std::time::Duration;

use anyhow::Result;
use msx1_debugger::Symbols;
use msx1_debugger::live_view::{Drawing, LiveView, ViewKind};
use msx1_machine::{Machine, Time};
use msx1_player::{Area, Size};

use crate::clock;
use crate::play::Window;

const FIRST_ZOOM: usize = 2;
const ROWS_PER_NOTCH: f32 = 4.0;
/// How often a machine that stands still is drawn, since a poke changes it all the same.
const STILL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct ViewWindows {
    windows: Vec<ViewWindow>,
    pub symbols: Symbols,
    /// What the last click asks the console.
    pub command: Option<String>,
}

struct ViewWindow {
    view: LiveView,
    window: Window,
    buttons: [bool; 2],
    /// What the window shows, and at what size.
    shown: (Drawing, Size),
    /// The machine's time and the pointer's place when that was drawn, and the host's time.
    drawn: ((Time, Option<Size>), Duration),
}

impl ViewWindows {
    /// A new window goes to the right of `game`, a little lower than the one before.
    pub fn open(&mut self, view: LiveView, game: &Window) -> Result<()> {
        if let Some(open) = self.windows.iter_mut().find(|it| it.view.kind() == view.kind()) {
            open.view = view;
            return Ok(());
        }
        let mut window =
            Window::open((FIRST_ZOOM * LiveView::SIZE.0, FIRST_ZOOM * LiveView::SIZE.1))?;
        window.set_title(&format!("{} view of msx1", view.kind().name()));
        window.move_beside(game, 40 * self.windows.len() as isize);
        let (buttons, shown, drawn) = Default::default();
        self.windows.push(ViewWindow { view, window, buttons, shown, drawn });
        Ok(())
    }

    pub fn close(&mut self, kind: ViewKind) {
        self.windows.extract_if(.., |it| it.view.kind() == kind).for_each(|it| it.window.close());
    }

    /// Takes each window's events and brings it up to date. One that is closed or fails goes.
    pub fn show(&mut self, machine: &Machine) {
        let is_over = |it: &mut ViewWindow| {
            it.show(machine, &self.symbols, &mut self.command).is_err() || !it.window.is_open()
        };
        self.windows.extract_if(.., is_over).for_each(|it| it.window.close());
    }
}

impl ViewWindow {
    fn show(
        &mut self,
        machine: &Machine,
        symbols: &Symbols,
        command: &mut Option<String>,
    ) -> Result<()> {
        self.window.poll();
        let (size, notches) = (self.window.size(), self.window.take_wheel());
        let zoom = (size.0 / LiveView::SIZE.0).min(size.1 / LiveView::SIZE.1).max(1);
        let (position, buttons) = self.window.pointer_in_pixels();
        let pointer = position.map(|[x, y]| (x as usize / zoom, y as usize / zoom));
        let clicked = (0..2).find(|&button| buttons[button] && !self.buttons[button]);
        self.buttons = buttons;
        if notches != 0.0 {
            self.view.scroll((-notches * ROWS_PER_NOTCH).round() as i32);
        }
        let (subject, now) = ((machine.time(), pointer), clock::now());
        let is_stale =
            notches != 0.0 || subject != self.drawn.0 || now >= self.drawn.1 + STILL_INTERVAL;
        let mut has_changed = std::mem::replace(&mut self.shown.1, size) != size;
        if is_stale || has_changed {
            let drawing = self.view.draw(machine, symbols, pointer);
            has_changed |= drawing != self.shown.0;
            (self.shown.0, self.drawn) = (drawing, (subject, now));
        }
        let drawing = &self.shown.0;
        *command = clicked.and_then(|button| drawing.commands[button].clone()).or(command.take());
        self.window.show(|pixels, size| {
            Vec::from_iter(has_changed.then(|| enlarge(drawing, zoom, pixels, size)))
        })
    }
}

fn enlarge(drawing: &Drawing, zoom: usize, pixels: &mut [u32], (width, height): Size) -> Area {
    let margin = drawing.pixels[0];
    let mut rows = drawing.pixels.chunks(LiveView::SIZE.0);
    for band in pixels[..width * height].chunks_mut(width * zoom) {
        let mut source = rows.next().unwrap_or_default().iter();
        band[..width].chunks_mut(zoom).for_each(|run| run.fill(*source.next().unwrap_or(&margin)));
        for start in (width..band.len()).step_by(width) {
            band.copy_within(..width, start);
        }
    }
    Area { columns: 0..width, rows: 0..height }
}
