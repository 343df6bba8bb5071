//! A page that is open: its cursor, and how far it is scrolled.

use std::time::Duration;

use super::page::Builder;
use super::{Page, Row};
use crate::screen::without_accents;

/// After this long with no letter, the next one starts another search.
const SEARCH_TIME: Duration = Duration::from_millis(1200);

pub struct List {
    pub builder: Builder,
    pub page: Page,
    pub cursor: usize,
    /// The first row in view.
    pub top: usize,
    /// The letters that have been typed, and when the last was.
    search: (String, Duration),
}

/// A name as it is sorted and searched for: in lower case, and without accents.
pub fn folded(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    without_accents(name).chars().flat_map(char::to_lowercase).collect()
}

impl List {
    pub fn new(builder: Builder, page: Page) -> Self {
        let first_row = page.first_row;
        let mut list = Self { builder, page, cursor: 0, top: 0, search: Default::default() };
        list.go_to(first_row);
        list
    }

    /// Takes the page as it has been built again.
    pub fn show(&mut self, page: Page) {
        self.page = page;
        self.go_to(self.cursor);
    }

    /// The one that the cursor is on.
    pub fn row(&self) -> Option<&Row> {
        self.page.rows.get(self.cursor).filter(|row| row.is_selectable())
    }

    /// Goes to the first row from `index` on that can be chosen, or else the last.
    pub fn go_to(&mut self, index: usize) {
        let rows = &self.page.rows;
        let later = (index..rows.len()).find(|&it| rows[it].is_selectable());
        self.cursor = later.or_else(|| rows.iter().rposition(Row::is_selectable)).unwrap_or(0);
    }

    /// Goes to the next row up or down, and past the end only if it `goes_round`.
    pub fn step(&mut self, is_down: bool, goes_round: bool) {
        let count = self.page.rows.len();
        let after =
            |steps: usize| (self.cursor + if is_down { steps } else { count - steps }) % count;
        let found = (1..count).map(after).find(|&it| self.page.rows[it].is_selectable());
        let found = found.filter(|&it| goes_round || (it > self.cursor) == is_down);
        self.cursor = found.unwrap_or(self.cursor);
    }

    /// Goes to the first row of the next initial, or of this one or the one before.
    pub fn step_by_initial(&mut self, is_down: bool) {
        let rows = &self.page.rows;
        let initial = |index: usize| folded(&rows[index].label).chars().next();
        let starts_group = |&index: &usize| {
            rows[index].is_selectable() && (index == 0 || initial(index) != initial(index - 1))
        };
        let found = match is_down {
            true => (self.cursor + 1..rows.len()).find(starts_group).or(Some(rows.len())),
            false => (0..self.cursor).rfind(starts_group),
        };
        self.go_to(found.unwrap_or(0));
    }

    /// Moves the view, of `visible` rows, and the cursor only as far as it must to stay in that.
    pub fn scroll_to(&mut self, top: usize, visible: usize) {
        self.top = top.min(self.page.rows.len().saturating_sub(visible));
        let in_view = self.top..self.page.rows.len().min(self.top + visible);
        let selectable = in_view.filter(|&it| self.page.rows[it].is_selectable());
        self.cursor = selectable.min_by_key(|it| it.abs_diff(self.cursor)).unwrap_or(self.cursor);
    }

    /// Scrolls to the cursor, and to the rows next to it that it cannot be put on.
    pub fn keep_in_view(&mut self, visible: usize) {
        let rows = &self.page.rows;
        let passed_over = |row: &&Row| !row.is_selectable();
        let above = rows.iter().take(self.cursor).rev().take_while(passed_over).count();
        let below = rows.iter().skip(self.cursor + 1).take_while(passed_over).count();
        let least_top = |last: usize| (last + 1).saturating_sub(visible);
        self.top = self.top.max(least_top(self.cursor + below)).min(self.cursor - above);
        self.top = self.top.max(least_top(self.cursor)).min(rows.len().saturating_sub(visible));
    }

    pub fn is_searching(&self, now: Duration) -> bool {
        !self.search.0.is_empty() && now < self.search.1 + SEARCH_TIME
    }

    pub fn end_search(&mut self) {
        self.search.0.clear();
    }

    /// Adds a letter to the search, or with none takes one off. It goes to the first row that starts
    /// so, or else that has those letters anywhere.
    pub fn search(&mut self, letter: Option<char>, now: Duration) {
        if !self.is_searching(now) {
            self.end_search();
        }
        match letter {
            Some(letter) => self.search.0.push(letter),
            None => _ = self.search.0.pop(),
        }
        self.search.1 = now;
        let wanted = folded(&self.search.0);
        let find = |fits: fn(&str, &str) -> bool| {
            let is_it = |row: &Row| row.is_selectable() && fits(&folded(&row.label), &wanted);
            self.page.rows.iter().position(is_it)
        };
        let found = find(|label, wanted| label.starts_with(wanted))
            .or_else(|| find(|label, wanted| label.contains(wanted)));
        self.cursor = found.unwrap_or(self.cursor);
    }
}
