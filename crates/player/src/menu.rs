//! The menu: pages of rows over the paused game, worked by keyboard, gamepad or mouse.
//!
//! A page is a function of the player. It is built again after every action, and so keeps no state.

mod art;
mod commands;
mod input;
mod layout;
mod list;
mod page;
mod pages;
mod routing;
mod row;
mod text_entry;
mod view;

use std::path::Path;
use std::sync::Arc;

use msx1_machine::Machine;

use crate::screen::{Canvas, zoom_for};
use crate::{Area, Interface, Player, Result, Size};
pub use art::{Art, Icon};
use input::MenuInput;
use layout::PageLayout;
use list::List;
use page::{Builder, Prompt};
pub use page::{Next, Page, Pressed};
pub use row::Row;
pub use text_entry::Alphabet;

/// What the menu shows, in words: for a screen reader, or a test.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuText {
    /// The name of the page, or the question that is being asked.
    pub title: String,
    /// What stands beside that, such as the name of the game or of a folder.
    pub subtitle: String,
    /// The label and the value of each row.
    pub rows: Vec<(String, String)>,
    /// The index of the row that the cursor is on.
    pub selected: usize,
}

pub struct Menu {
    /// The pages that lead to the one that is shown, which is last. Empty while the menu is closed.
    lists: Vec<List>,
    /// A question that is shown in place of the page.
    prompt: Option<Prompt>,
    input: MenuInput,
    /// The size of the window when it was last drawn in.
    window: Size,
    /// The message that was drawn with the page. `None` if the page has changed since.
    drawn: Option<String>,
}

impl Default for Menu {
    fn default() -> Self {
        let (lists, input) = Default::default();
        Self { lists, prompt: None, input, window: (320, 240), drawn: None }
    }
}

impl Menu {
    pub fn is_open(&self) -> bool {
        !self.lists.is_empty()
    }

    /// As [`Player::draw`], while it is open. It draws nothing unless something has changed.
    pub fn draw(
        &mut self,
        interface: &mut Interface,
        machine: &Machine,
        pixels: &mut [u32],
        size: Size,
    ) -> Vec<Area> {
        let message = interface.message().unwrap_or_default().to_owned();
        let is_drawn = self.window == size && self.drawn.as_ref() == Some(&message);
        let Some(list) = self.lists.last_mut().filter(|_| !is_drawn) else { return Vec::new() };
        let layout = PageLayout::new(size, &list.page, self.prompt.is_some());
        let (machine, height) = match &list.page.backdrop {
            Some(other) => (&**other, (layout.panel.y * zoom_for(size)).max(1) as usize),
            None => (machine, size.1),
        };
        let (picture, below) = pixels.split_at_mut(size.0 * height);
        interface.draw_backdrop(machine, picture, (size.0, height));
        below.fill(0);
        list.keep_in_view(layout.row_count());
        let canvas = &mut Canvas::new(pixels, size);
        view::draw(canvas, &layout, list, self.prompt.as_ref(), self.input.device);
        view::message(canvas, &layout, &message);
        (self.window, self.drawn) = (size, Some(message));
        vec![Area { columns: 0..size.0, rows: 0..size.1 }]
    }

    /// The page and the row that it is at.
    fn place(&self) -> Option<String> {
        let list = self.lists.last()?;
        Some(match &self.prompt {
            Some(prompt) => prompt.title().into(),
            None => format!("{}: {}", list.page.title, list.row().map_or("", |row| &row.label)),
        })
    }
}

impl Player {
    /// Whether the menu is open, and so the game paused and the pointer needed.
    pub fn is_menu_open(&self) -> bool {
        self.menu.is_open()
    }

    /// What the menu shows, if it is open.
    pub fn menu(&self) -> Option<MenuText> {
        let List { page, cursor, .. } = self.menu.lists.last()?;
        let words = |row: &Row| (row.label.clone(), row.value.clone());
        Some(MenuText {
            title: self.menu.prompt.as_ref().map_or(&*page.title, Prompt::title).into(),
            subtitle: page.subtitle.clone(),
            rows: page.rows.iter().map(words).collect(),
            selected: *cursor,
        })
    }

    /// Opens the menu at the files of a folder.
    pub fn browse(&mut self, folder: &Path) -> Result {
        let page = pages::folder(self, folder, pages::Purpose::Play)?;
        self.games_mut()?.folder = Some(folder.into());
        self.close_menu();
        self.open_menu();
        [Next::open(pages::open), Next::Open(page)].into_iter().for_each(|next| self.follow(next));
        Ok(())
    }

    /// Plays a file, or lists the titles in it.
    pub(crate) fn open_in_menu(&mut self, path: &Path) -> Result {
        let next = pages::choose(self, path, pages::Purpose::Play)?;
        if !self.menu.is_open() && matches!(next, Next::Open(_)) {
            self.open_menu();
        }
        self.follow(next);
        Ok(())
    }

    pub(crate) fn open_menu(&mut self) {
        self.interface.clear_screen();
        self.interface.controls.release_all();
        self.menu.input.claim_held_keys();
        self.follow(Next::open(pages::main));
    }

    pub(crate) fn close_menu(&mut self) {
        self.follow(Next::Close);
    }

    /// Builds the page again, since what it shows may have changed.
    pub(crate) fn refresh_menu(&mut self) {
        if self.menu.is_open() {
            self.follow(Next::Stay);
        }
    }

    /// Goes where an action has said.
    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Back => _ = self.menu.lists.pop(),
            Next::Close => (self.menu.lists, self.menu.prompt) = (Vec::new(), None),
            Next::Prompt(prompt) => self.menu.prompt = Some(prompt),
            Next::Open(builder) => return self.push_page(builder),
            Next::Replace(builder) => {
                self.menu.lists.pop();
                return self.push_page(builder);
            }
        }
        if let Some(builder) = self.menu.lists.last().map(|list| Arc::clone(&list.builder)) {
            let page = self.build(&builder);
            if let Some(list) = self.menu.lists.last_mut() {
                list.show(page);
            }
        }
        self.menu_has_changed();
    }

    fn push_page(&mut self, builder: Builder) {
        let page = self.build(&builder);
        self.menu.lists.push(List::new(builder, page));
        self.menu_has_changed();
    }

    fn build(&self, builder: &Builder) -> Page {
        let mut page = builder(self);
        for row in &mut page.rows {
            row.keys = row.hotkey.map(|it| self.interface.first_key_of(it)).unwrap_or_default();
        }
        page
    }

    fn menu_has_changed(&mut self) {
        self.menu.drawn = None;
        self.interface.menu_place = self.menu.place();
    }
}
