//! What a page is made of, and where its actions lead.

use std::sync::Arc;
use std::time::Duration;

use msx1_machine::Machine;

use super::text_entry::TextEntry;
use super::{Alphabet, Art, Row};
use crate::settings::PadButton;
use crate::{Key, Player, Result};

pub type Builder = Arc<dyn Fn(&Player) -> Page + Send + Sync>;

/// What is done with a `T` that the user has given. An error becomes a message.
pub type Handler<T> = Arc<dyn Fn(&mut Player, T) -> Result<Next> + Send + Sync>;

pub fn handler<T, R: Into<Next>>(
    act: impl Fn(&mut Player, T) -> Result<R> + Send + Sync + 'static,
) -> Handler<T> {
    Arc::new(move |player, given| act(player, given).map(Into::into))
}

#[derive(Default)]
pub struct Page {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) rows: Vec<Row>,
    pub(super) art: Option<Art>,
    pub(super) first_row: usize,
    pub(super) is_compact: bool,
    /// Whether a row has letters that may need more height.
    pub(super) has_other_scripts: bool,
    /// The machine whose picture is shown in place of the game's, whole, above a compact panel.
    pub(super) backdrop: Option<Box<Machine>>,
}

impl Page {
    /// The title is drawn in large capitals, and so is short and in ASCII.
    pub fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        let has_other_scripts = rows.iter().any(|it| !it.label.is_ascii() || !it.value.is_ascii());
        Self { title: title.into(), rows, has_other_scripts, ..Self::default() }
    }

    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    /// Shown beside every row that has none of its own.
    pub fn art(self, art: impl Into<Option<Art>>) -> Self {
        Self { art: art.into(), ..self }
    }

    /// Where the cursor is when the page is opened.
    pub fn start_at(self, first_row: usize) -> Self {
        Self { first_row, ..self }
    }

    /// Makes it a low panel that leaves the game in view.
    pub fn compact(self) -> Self {
        Self { is_compact: true, ..self }
    }
}

/// Where the menu goes after an action.
pub enum Next {
    Stay,
    /// To the page before, or from the first to the game.
    Back,
    /// To the game.
    Close,
    Open(Builder),
    /// To another page in place of this one.
    Replace(Builder),
    Prompt(Prompt),
}

impl From<()> for Next {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

impl Next {
    pub fn open(page: impl Fn(&Player) -> Page + Send + Sync + 'static) -> Self {
        Self::Open(Arc::new(page))
    }

    pub fn replace(page: impl Fn(&Player) -> Page + Send + Sync + 'static) -> Self {
        Self::Replace(Arc::new(page))
    }

    /// Asks for a line of text, which starts as `text`. It is asked for until `take` accepts it.
    pub fn ask<R: Into<Next>>(
        title: &str,
        text: &str,
        alphabet: Alphabet,
        take: impl Fn(&mut Player, &str) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self::Prompt(Prompt::text(title, text, alphabet, take))
    }
}

/// A question that takes the place of a page until it is answered.
#[derive(Clone)]
pub enum Prompt {
    Text(TextEntry, Handler<String>),
    Press { question: String, take: Handler<Pressed>, since: Option<Duration> },
}

impl Prompt {
    /// The question of [`Next::ask`].
    pub fn text<R: Into<Next>>(
        title: &str,
        text: &str,
        alphabet: Alphabet,
        take: impl Fn(&mut Player, &str) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let take = handler(move |player, text: String| take(player, &text));
        Self::Text(TextEntry::new(title, text, alphabet), take)
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Text(entry, _) => &entry.title,
            Self::Press { question, .. } => question,
        }
    }
}

/// The answer to [`Row::capture`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pressed {
    /// A key, by its label. A modifier counts as one if it is released before any other is pressed.
    Key { key: Key, modifiers: Vec<Key> },
    /// A button or a direction of the stick, on the pad of this player, from 0.
    Button { player: usize, button: PadButton },
}
