//! The `find` command, which finds a variable by how it behaves.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use msx1_machine::text::plural;
use msx1_machine::{RamSearch, Space};

use super::context::Context;
use super::looking::MOST_LISTED;
use super::{ErrorKind, Result, stops};
use crate::views::hex_and_decimal;

const COMPARISONS: [(&str, &[Ordering]); 4] = [
    ("changed", &[Less, Greater]),
    ("unchanged", &[Equal]),
    ("increased", &[Greater]),
    ("decreased", &[Less]),
];

/// The RAM that the CPU now sees.
fn all_ram(cx: &Context) -> RamSearch {
    let slots = cx.machine().slots();
    RamSearch::new(cx.machine(), (0..=0xFFFF).filter(|&address| slots.is_ram(address)))
}

fn report(search: &RamSearch, cx: &Context, most: usize) -> String {
    let candidates = search.candidates();
    let mut text = format!("{}.\n", plural(candidates.len() as u64, "candidate"));
    for it in candidates.iter().filter(|_| candidates.len() <= most) {
        let [before, now] = [it.before, it.now].map(|value| hex_and_decimal(value.into()));
        let change = if before == now { now } else { format!("{before} -> {now}") };
        text += &format!("  {} {change}\n", stops::place(cx, Space::Memory, it.address.into()));
    }
    text
}

pub fn find(cx: &mut Context) -> Result {
    let begun = cx.console.finder.clone().ok_or_else(|| {
        cx.error(ErrorKind::Invalid, "there has been no look yet; begin with find start")
    });
    let finder = if !cx.has_more() {
        cx.say(report(&begun?, cx, usize::MAX));
        return Ok(());
    } else if cx.keyword("start") {
        all_ram(cx)
    } else if let Some(orderings) = cx.choice(&COMPARISONS) {
        let amount = cx.keyword("by").then(|| cx.number("a change", 1..=0xFF)).transpose()?;
        begun?.narrowed(cx.machine(), |before, now| {
            orderings.contains(&now.cmp(&before))
                && amount.is_none_or(|amount| amount == i64::from(now.abs_diff(before)))
        })
    } else {
        let value = cx.byte()?;
        begun.unwrap_or_else(|_| all_ram(cx)).narrowed(cx.machine(), |_, now| now == value)
    };
    cx.end()?;
    if !finder.candidates().is_empty() {
        cx.say(report(&finder, cx, MOST_LISTED));
        cx.console.finder = Some(finder);
    } else if cx.console.finder.is_some() {
        cx.say("No candidate fits, so this look is forgotten; find start begins again.");
    } else {
        cx.say("No byte of the RAM that the CPU now sees fits.");
    }
    Ok(())
}
