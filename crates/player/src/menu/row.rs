//! The kinds of row that a page can have.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::page::{Handler, Prompt, handler};
use super::{Alphabet, Art, Icon, Next, Page, Pressed};
use crate::settings::Hotkey;
use crate::{Player, Result};

#[derive(Clone, Default)]
pub struct Row {
    pub(super) label: String,
    pub(super) value: String,
    pub(super) note: String,
    pub(super) hotkey: Option<Hotkey>,
    /// The name of that hotkey's key, which the menu fills in.
    pub(super) keys: String,
    pub(super) icon: Option<Icon>,
    pub(super) art: Option<Art>,
    pub(super) kind: RowKind,
    pub(super) is_disabled: bool,
    pub(super) accept: Option<Handler<()>>,
    /// With the word for it.
    pub(super) remove: Option<(&'static str, Handler<()>)>,
}

#[derive(Clone, Default)]
pub enum RowKind {
    Heading,
    Info,
    #[default]
    Action,
    /// It leads to another page.
    Link,
    Toggle(bool),
    Choice {
        count: usize,
        chosen: usize,
        set: Handler<usize>,
    },
    Slider {
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        set: Handler<i32>,
    },
}

impl Row {
    fn new(label: impl Into<String>, kind: RowKind) -> Self {
        Self { label: label.into(), kind, ..Self::default() }
    }

    /// It names the rows below, and cannot be chosen.
    pub fn heading(label: impl Into<String>) -> Self {
        Self::new(label, RowKind::Heading)
    }

    /// It cannot be chosen.
    pub fn info(label: impl Into<String>) -> Self {
        Self::new(label, RowKind::Info)
    }

    /// The cursor can be put on it, but choosing it does nothing.
    pub fn plain(label: impl Into<String>) -> Self {
        Self::new(label, RowKind::Action)
    }

    pub fn action<R: Into<Next>>(
        label: impl Into<String>,
        act: impl Fn(&mut Player) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self::plain(label).on_accept(act)
    }

    pub fn page(
        label: impl Into<String>,
        page: impl Fn(&Player) -> Page + Send + Sync + 'static,
    ) -> Self {
        let page = Arc::new(page);
        Self::new(label, RowKind::Link).on_accept(move |_| Ok(Next::Open(page.clone())))
    }

    /// It does what the hotkey does, and shows its key. `then` is [`Next::Stay`] or [`Next::Close`].
    pub fn hotkey(label: impl Into<String>, hotkey: Hotkey, then: Next) -> Self {
        let closes = matches!(then, Next::Close);
        let obey = move |player: &mut Player| {
            player.try_to_obey(hotkey).map(|()| if closes { Next::Close } else { Next::Stay })
        };
        Self::action(label, obey).keys(hotkey)
    }

    pub fn toggle<R: Into<Next>>(
        label: impl Into<String>,
        is_on: bool,
        set: impl Fn(&mut Player, bool) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let row = Self::new(label, RowKind::Toggle(is_on)).value(if is_on { "on" } else { "off" });
        row.on_accept(move |player| set(player, !is_on))
    }

    /// Left and right step through the `names`, and choosing the row lists them.
    pub fn choice<R: Into<Next>>(
        label: impl Into<String>,
        names: Vec<String>,
        chosen: usize,
        set: impl Fn(&mut Player, usize) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let (label, set, count) = (label.into(), handler(set), names.len());
        let row = Self::new(&label, RowKind::Choice { count, chosen, set: set.clone() });
        let row = row.value(names.get(chosen).cloned().unwrap_or_default());
        if count <= 2 {
            return row.on_accept(move |player| set(player, (chosen + 1) % count.max(1)));
        }
        let list = Self::list(label, names, chosen, move |player, index| set(player, index));
        Self { accept: list.accept, ..row }
    }

    /// As [`choice`](Self::choice), but it only lists them. It is for choices that restart the machine.
    pub fn list<R: Into<Next>>(
        label: impl Into<String>,
        names: Vec<String>,
        chosen: usize,
        set: impl Fn(&mut Player, usize) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let (title, set) = (label.into(), handler(set));
        let option = |(index, name): (usize, &String)| {
            let set = set.clone();
            let row = Self::action(name, move |player| {
                Ok(match set(player, index)? {
                    Next::Stay => Next::Back,
                    Next::Open(page) => Next::Replace(page),
                    other => other,
                })
            });
            row.icon(if index == chosen { Icon::Tick } else { Icon::Blank })
        };
        let rows: Vec<_> = names.iter().enumerate().map(option).collect();
        Self::page(title.clone(), move |_| Page::new(&title, rows.clone()).start_at(chosen))
            .value(names.get(chosen).cloned().unwrap_or_default())
    }

    pub fn slider<R: Into<Next>>(
        label: impl Into<String>,
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        set: impl Fn(&mut Player, i32) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let kind = RowKind::Slider { value, range, step, set: handler(set) };
        Self::new(label, kind).value(value.to_string())
    }

    /// It shows a line of text, and [asks](Next::ask) for another.
    pub fn text<R: Into<Next>>(
        label: impl Into<String>,
        text: &str,
        alphabet: Alphabet,
        take: impl Fn(&mut Player, &str) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        let label = label.into();
        Self::prompting(&label, Prompt::text(&label, text, alphabet, take)).value(text)
    }

    /// It asks for a key or a button to be pressed.
    pub fn capture<R: Into<Next>>(
        label: impl Into<String>,
        question: String,
        take: impl Fn(&mut Player, Pressed) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self::prompting(&label.into(), Prompt::Press { question, take: handler(take), since: None })
    }

    fn prompting(label: &str, prompt: Prompt) -> Self {
        Self::action(label, move |_| Ok(Next::Prompt(prompt.clone())))
    }

    /// What stands at its right.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// What the foot of the page says while the cursor is on it.
    pub fn note(self, note: impl Into<String>) -> Self {
        if self.is_disabled { self } else { Self { note: note.into(), ..self } }
    }

    /// The hotkey that does the same.
    pub fn keys(self, hotkey: Hotkey) -> Self {
        Self { hotkey: Some(hotkey), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// What stands beside the rows while the cursor is on it.
    pub fn art(self, art: impl Into<Option<Art>>) -> Self {
        Self { art: art.into(), ..self }
    }

    /// Greys it. Choosing it then only gives the reason.
    pub fn disabled_if(self, is_disabled: bool, reason: impl Into<String>) -> Self {
        if !is_disabled {
            return self;
        }
        let (note, kind) = (reason.into(), RowKind::Action);
        Self { is_disabled, note: note.clone(), kind, remove: None, ..self }.on_accept(
            move |player| {
                player.interface.flash(&note);
                Ok(())
            },
        )
    }

    /// What Enter, a click or the pad's south button does.
    pub fn on_accept<R: Into<Next>>(
        self,
        act: impl Fn(&mut Player) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self { accept: Some(handler(move |player, ()| act(player))), ..self }
    }

    /// What Delete or the pad's west button does, and the word for that.
    pub fn on_remove<R: Into<Next>>(
        self,
        verb: &'static str,
        act: impl Fn(&mut Player) -> Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self { remove: Some((verb, handler(move |player, ()| act(player)))), ..self }
    }

    pub(super) fn is_selectable(&self) -> bool {
        !matches!(self.kind, RowKind::Heading | RowKind::Info)
    }

    /// Whether left and right change it.
    pub(super) fn is_adjustable(&self) -> bool {
        matches!(self.kind, RowKind::Toggle(_) | RowKind::Choice { .. } | RowKind::Slider { .. })
    }
}
