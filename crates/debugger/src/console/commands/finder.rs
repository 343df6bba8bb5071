//! The `find` command, which finds a variable by how it behaves.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use msx1_machine::text::plural;
use msx1_machine::{Machine, Space};

use super::looking::MOST_LISTED;
use crate::console::context::Context;
use crate::console::{ErrorKind, Result, stops};
use crate::views::hex_and_decimal;

const COMPARISONS: [(&str, &[Ordering]); 4] = [
    ("changed", &[Less, Greater]),
    ("unchanged", &[Equal]),
    ("increased", &[Greater]),
    ("decreased", &[Less]),
];

/// The bytes or words of RAM that may be the one that is sought.
#[derive(Clone)]
pub struct Finder {
    is_of_words: bool,
    /// Each one's address, and its values at the last two looks.
    candidates: Vec<(u16, [u16; 2])>,
}

impl Finder {
    /// All the RAM that the CPU now sees.
    fn new(machine: &Machine, is_of_words: bool) -> Self {
        let addresses = (0..=0xFFFF).filter(|&address| machine.slots().is_ram(address));
        let unseen = Self { is_of_words, candidates: addresses.map(|it| (it, [0; 2])).collect() };
        // Two looks make both of each candidate's values the present one.
        unseen.narrowed(machine, |_, _| true).narrowed(machine, |_, _| true)
    }

    /// Keeps those whose values at the last look and now fit.
    fn narrowed(mut self, machine: &Machine, fits: impl Fn(u16, u16) -> bool) -> Self {
        let read = |address: u16| {
            let high =
                if self.is_of_words { machine.ram_byte(address.checked_add(1)?)? } else { 0 };
            Some(u16::from_le_bytes([machine.ram_byte(address)?, high]))
        };
        let look = |&(address, [_, before]): &(u16, [u16; 2])| {
            read(address).filter(|&now| fits(before, now)).map(|now| (address, [before, now]))
        };
        self.candidates = self.candidates.iter().filter_map(look).collect();
        self
    }

    fn report(&self, cx: &Context, most: usize) -> String {
        let mut text = format!("{}.\n", plural(self.candidates.len() as u64, "candidate"));
        for &(address, values) in self.candidates.iter().filter(|_| self.candidates.len() <= most) {
            let [before, now] = values.map(|value| hex_and_decimal(value.into()));
            let change = if before == now { now } else { format!("{before} -> {now}") };
            text += &format!(
                "  {} {change}\n",
                stops::place(cx.console, Space::Memory, address.into())
            );
        }
        text
    }
}

pub fn find(cx: &mut Context) -> Result {
    let says_word = cx.rest() != cx.next_word() && cx.keyword("word");
    let last = cx.console.finder.clone().filter(|it| it.is_of_words || !says_word);
    let is_of_words = says_word || last.as_ref().is_some_and(|it| it.is_of_words);
    let begun = last.ok_or_else(|| {
        let start = if says_word { "find start word" } else { "find start" };
        cx.error(ErrorKind::Invalid, format!("there has been no look yet; begin with {start}"))
    });
    let finder = if !cx.has_more() {
        cx.say(begun?.report(cx, usize::MAX));
        return Ok(());
    } else if cx.keyword("start") {
        let is_of_words = says_word || cx.keyword("word");
        Finder::new(cx.machine(), is_of_words)
    } else if let Some(orderings) = cx.choice(&COMPARISONS) {
        let most = if is_of_words { 0xFFFF } else { 0xFF };
        let amount = cx.keyword("by").then(|| cx.number("a change", 1..=most)).transpose()?;
        begun?.narrowed(cx.machine(), |before, now| {
            orderings.contains(&now.cmp(&before))
                && amount.is_none_or(|amount| amount == i64::from(now.abs_diff(before)))
        })
    } else {
        let value = match is_of_words {
            true => cx.number("a word", -0x8000..=0xFFFF)? as u16,
            false => cx.byte().map_err(|error| error.note("find word N looks for 16 bits"))?.into(),
        };
        let finder = begun.unwrap_or_else(|_| Finder::new(cx.machine(), is_of_words));
        finder.narrowed(cx.machine(), |_, now| now == value)
    };
    cx.end()?;
    if !finder.candidates.is_empty() {
        cx.say(finder.report(cx, MOST_LISTED));
        cx.console.finder = Some(finder);
    } else if cx.console.finder.is_some() {
        cx.say("No candidate fits, so this look is forgotten; find start begins again.");
    } else {
        cx.say(format!(
            "No {} of the RAM that the CPU now sees fits.",
            if is_of_words { "word" } else { "byte" }
        ));
    }
    Ok(())
}
