//! What each command does to the page or the question that is shown.

use std::sync::Arc;
use std::time::Duration;

use super::input::{Command, Device};
use super::layout::PageLayout;
use super::list::List;
use super::page::{Handler, Pressed, Prompt};
use super::row::RowKind;
use super::text_entry::Outcome;
use super::{Next, Row, view};
use crate::screen::Point;
use crate::{Player, Result};

/// A long slider that is held goes a step faster after each so many repeats.
const REPEATS_TO_SPEED_UP: u32 = 4;
/// It never takes fewer repeats than this from end to end.
const LEAST_REPEATS: i32 = 60;

/// What a command has chosen to do to the player.
type Work = Box<dyn FnOnce(&mut Player) -> Result<Next>>;

fn work<T: 'static>(handler: &Handler<T>, given: T) -> Option<Work> {
    let handler = handler.clone();
    Some(Box::new(move |player| handler(player, given)))
}

fn go_back() -> Option<Work> {
    Some(Box::new(|_| Ok(Next::Back)))
}

impl Player {
    pub(super) fn command(&mut self, command: Command, now: Duration) {
        let menu = &mut self.menu;
        let Some(list) = menu.lists.last_mut() else { return };
        let layout = PageLayout::new(menu.window, &list.page, menu.prompt.is_some());
        list.keep_in_view(layout.row_count());
        let place = (list.cursor, list.top);
        let command = match command {
            Command::Click(point) if menu.input.is_second_click(point, now) => return,
            Command::Click(point) => {
                let hints = view::hints(list, menu.prompt.as_ref(), menu.input.device);
                layout.command_at(point, &hints).unwrap_or(command)
            }
            _ => command,
        };
        let is_idle = matches!(command, Command::Hover(_) | Command::Drag(_));
        if !is_idle {
            self.interface.clear_screen();
        }
        let chosen = match &mut menu.prompt {
            Some(Prompt::Text(entry, take)) => {
                let key = entry.key;
                match entry.obey(command, layout.body, menu.input.device == Device::Pad) {
                    Outcome::Editing if is_idle && entry.key == key => return,
                    Outcome::Editing => None,
                    Outcome::Cancelled => menu.prompt.take().and(None),
                    Outcome::Done => work(take, entry.text.clone()),
                }
            }
            Some(Prompt::Press { .. }) if is_idle => return,
            Some(Prompt::Press { .. }) => menu.prompt.take().and(None),
            None => match list.obey(command, &layout, now, menu.input.repeats()) {
                None if is_idle && place == (list.cursor, list.top) => return,
                chosen => chosen,
            },
        };
        let Some(work) = chosen else { return self.menu_has_changed() };
        let page = list.builder.clone();
        self.carry_out(work);
        let has_turned = self.menu.lists.last().is_some_and(|it| !Arc::ptr_eq(&it.builder, &page));
        if let (Command::Click(point), true) = (command, has_turned) {
            self.menu.input.turning_click = Some((point, now));
        }
    }

    /// Answers "press the key for".
    pub(super) fn answer(&mut self, pressed: Pressed) {
        if let Some(Prompt::Press { take, .. }) = self.menu.prompt.take() {
            self.carry_out(Box::new(move |player| take(player, pressed)));
        }
    }

    /// A question stays if its answer is refused.
    fn carry_out(&mut self, work: Work) {
        let outcome = work(self);
        self.menu.prompt.take_if(|_| outcome.is_ok());
        let next = outcome.map_err(|error| self.interface.tell(error.to_string()));
        self.follow(next.unwrap_or(Next::Stay));
    }
}

impl List {
    fn obey(
        &mut self,
        command: Command,
        layout: &PageLayout,
        now: Duration,
        repeats: u32,
    ) -> Option<Work> {
        let (visible, is_searching) = (layout.row_count(), self.is_searching(now));
        if !matches!(command, Command::Type(_) | Command::Erase | Command::Hover(_)) {
            self.end_search();
        }
        match command {
            Command::Up | Command::Down => self.step(command == Command::Down, repeats == 0),
            Command::PageUp => self.go_to(self.cursor.saturating_sub(visible)),
            Command::PageDown => self.go_to(self.cursor + visible),
            Command::First => self.go_to(0),
            Command::Last => self.go_to(usize::MAX),
            Command::Scroll(rows) => {
                self.scroll_to(self.top.saturating_add_signed(rows as isize), visible);
            }
            Command::Left | Command::Right if self.row()?.is_adjustable() => {
                return self.row()?.adjust(command == Command::Right, repeats);
            }
            Command::Left | Command::Right if self.page.rows.len() > 2 * visible => {
                self.step_by_initial(command == Command::Right);
            }
            Command::Left | Command::Right => {}
            Command::Erase if is_searching => self.search(None, now),
            Command::Back | Command::Erase => return go_back(),
            Command::Type(letter) if letter != ' ' || is_searching => {
                self.search(Some(letter), now)
            }
            Command::Accept | Command::Type(_) => return work(self.row()?.accept.as_ref()?, ()),
            Command::Remove => return work(&self.row()?.remove.as_ref()?.1, ()),
            Command::Hover(point) => self.cursor = self.row_at(point, layout)?,
            Command::Click(point) | Command::Drag(point) => {
                return self.press_at(point, layout, command == Command::Click(point));
            }
        }
        None
    }

    fn row_at(&self, point: Point, layout: &PageLayout) -> Option<usize> {
        let line = (0..layout.row_count()).find(|&line| layout.row(line).contains(point))?;
        self.page.rows.get(self.top + line)?.is_selectable().then_some(self.top + line)
    }

    fn press_at(&mut self, point: Point, layout: &PageLayout, is_click: bool) -> Option<Work> {
        let (count, visible, bar) = (self.page.rows.len(), layout.row_count(), layout.scroll_bar);
        if count > visible && bar.inset(-2, 0).contains(point) {
            let share = (point.1 - bar.y) as usize * (count - visible);
            self.scroll_to(share.div_ceil((bar.height - 1).max(1) as usize), visible);
            return None;
        }
        if is_click {
            self.cursor = self.row_at(point, layout)?;
        }
        let (row, area) = (self.row()?, layout.row(self.cursor.checked_sub(self.top)?));
        let track = layout.track(area, row);
        match &row.kind {
            RowKind::Slider { value, range, step, set } if point.0 >= track.x - 4 || !is_click => {
                let steps = (range.end() - range.start() + step - 1) / step;
                let along = (point.0 - track.x).clamp(0, track.width);
                let taken = (along * steps + track.width / 2) / track.width.max(1);
                let new = (range.start() + taken * step).min(*range.end());
                work(set, Some(new).filter(|new| new != value)?)
            }
            _ if is_click => work(row.accept.as_ref()?, ()),
            _ => None,
        }
    }
}

impl Row {
    fn adjust(&self, is_up: bool, repeats: u32) -> Option<Work> {
        match &self.kind {
            RowKind::Slider { value, range, step, set } => {
                let most_steps = (range.end() - range.start()) / step / LEAST_REPEATS;
                let steps = ((repeats / REPEATS_TO_SPEED_UP) as i32).min(most_steps).max(1);
                let new = value + steps * if is_up { *step } else { -step };
                work(set, Some(new.clamp(*range.start(), *range.end())).filter(|new| new != value)?)
            }
            _ if repeats > 0 => None,
            &RowKind::Choice { count: count @ 1.., chosen, ref set } => {
                work(set, (chosen + if is_up { 1 } else { count - 1 }) % count)
            }
            _ => work(self.accept.as_ref()?, ()),
        }
    }
}
