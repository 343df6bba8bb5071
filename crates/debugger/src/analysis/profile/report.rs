//! A profile as text: a table for people, and collapsed stacks for flame graphs.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::{array, iter};

use msx1_machine::Time;

use super::totals::{OTHER_ROUTINES, Profile, Routine};
use crate::memory::{Location, Place};
use crate::symbols::Symbols;

const ROOTS: [&str; 2] = ["(top level)", "(interrupts)"];
const LONGEST_NAME: usize = 80;
const HEADINGS: [&str; 10] =
    ["total", "self", "waiting", "calls", "longest", "mean", "%", "worst", "%", "in frame"];

impl Profile {
    /// A summary of the frames, then a row for each routine, the most costly first.
    pub fn table(&self, symbols: &Symbols) -> String {
        let names = self.names(symbols);
        // The calls that led to the main loop before the measurement began would only be in the way.
        let has_run = |(routine, _): &(&Routine, _)| routine.own > 0 || routine.calls > 0;
        let mut routines: Vec<_> = self.routines.iter().zip(&names).filter(has_run).collect();
        routines.sort_by_key(|(routine, _)| Reverse(routine.total));
        let rows = routines.iter().map(|(routine, name)| {
            let place = routine
                .place
                .map(|place| format!("{:#06x} {}", place.address, slot_and_bank(place)));
            (self.figures(routine), place.unwrap_or_default(), name.as_str())
        });
        let headings = (HEADINGS.map(String::from), "address".into(), "routine");
        let rows: Vec<_> = iter::once(headings).chain(rows).collect();

        let widths: [_; HEADINGS.len()] =
            array::from_fn(|column| rows.iter().map(|row| row.0[column].len()).fold(0, usize::max));
        let place_width = rows.iter().map(|row| row.1.len()).fold(0, usize::max);
        let mut text = self.summary();
        for (figures, place, name) in &rows {
            text.extend(
                figures.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}  ")),
            );
            text += &format!("{place:place_width$}  {name}\n");
        }
        text + &self.basic_table()
    }

    /// A row for each line of BASIC that has run, the most costly first.
    fn basic_table(&self) -> String {
        let mut lines: Vec<_> = self.basic_lines.iter().collect();
        lines.sort_by_key(|(_, time)| Reverse(**time));
        let row = |cells: [&str; 4]| {
            format!("{:>12}  {:>6}  {:>5}  {}\n", cells[0], cells[1], cells[2], cells[3])
        };
        let heading =
            lines.first().map(|_| format!("\n{}", row(["total", "mean", "%", "BASIC line"])));
        let rows = lines.iter().map(|&(line, &time)| {
            let mean = self.mean(time);
            row([&time.to_string(), &mean.to_string(), &self.percentage(mean), &line.to_string()])
        });
        heading.into_iter().chain(rows).collect()
    }

    /// A line of `outer;inner T-STATES` for each call path, in the order of the alphabet.
    pub fn stacks(&self, symbols: &Symbols) -> String {
        let names = self.names(symbols);
        let mut lines = Vec::new();
        for (index, path) in self.paths.iter().enumerate().filter(|(_, path)| path.own > 0) {
            let mut stack: Vec<&str> = iter::successors(Some(index), |&at| self.paths[at].caller)
                .map(|at| ROOTS.get(at).copied().unwrap_or(&names[self.paths[at].routine]))
                .collect();
            stack.reverse();
            let stack = stack.join(";");
            let parts = [("", path.own - path.waiting), (";(waiting)", path.waiting)];
            let parts = parts.iter().filter(|(_, time)| *time > 0);
            lines.extend(parts.map(|(leaf, time)| format!("{stack}{leaf} {time}\n")));
        }
        lines.sort();
        lines.concat()
    }

    fn summary(&self) -> String {
        let Self { start, end, frame_length, halted, polled, busiest, full_frames, .. } = *self;
        let share = |label: &str, time: Time| {
            format!("{label:<13} {time:>6} {:>5}%", self.percentage(time))
        };
        let in_interrupts = end - start - self.routines[0].total;
        [
            format!(
                "{} T-states from frame {}: {:.1} frames of {frame_length}\n",
                end - start,
                start / frame_length,
                (end - start) as f64 / frame_length as f64
            ),
            share("mean busy", self.mean(end - start - halted - polled)),
            share("mean halted", self.mean(halted)),
            share("mean polling", self.mean(polled)),
            share("in interrupts", self.mean(in_interrupts)),
            format!("{} in frame {}", share("worst busy", busiest.time), busiest.frame),
            format!("frames with no time to spare: {full_frames}\n\n"),
        ]
        .join("\n")
    }

    fn figures(&self, routine: &Routine) -> [String; HEADINGS.len()] {
        let (mean, worst) = (self.mean(routine.total), routine.worst);
        let of_calls = |figure: u64| routine.place.map_or("-".into(), |_| figure.to_string());
        [
            routine.total.to_string(),
            routine.own.to_string(),
            routine.waiting.to_string(),
            of_calls(routine.calls),
            of_calls(routine.longest_call),
            mean.to_string(),
            self.percentage(mean),
            worst.time.to_string(),
            self.percentage(worst.time),
            worst.frame.to_string(),
        ]
    }

    /// T-states in a frame, to the nearest.
    fn mean(&self, time: Time) -> Time {
        let elapsed = u128::from(self.end - self.start).max(1);
        ((u128::from(time) * u128::from(self.frame_length) + elapsed / 2) / elapsed) as Time
    }

    fn percentage(&self, time: Time) -> String {
        format!("{:.1}", 100.0 * time as f64 / self.frame_length as f64)
    }

    /// A different name for each routine.
    fn names(&self, symbols: &Symbols) -> Vec<String> {
        let plain = self.routines.iter().enumerate().map(|(index, routine)| match routine.place {
            Some(place) => name(place, symbols),
            None if index == OTHER_ROUTINES => "(other routines)".into(),
            None => ROOTS[0].into(),
        });
        let plain: Vec<String> = plain.collect();
        let mut uses = HashMap::<&str, usize>::new();
        plain.iter().for_each(|name| *uses.entry(name).or_default() += 1);
        let unique = plain.iter().zip(&self.routines).map(|(name, routine)| match routine.place {
            Some(place) if uses[name.as_str()] > 1 => {
                format!("{name}[{:04x},{}]", place.address, slot_and_bank(place))
            }
            _ => name.clone(),
        });
        unique.collect()
    }
}

/// The slot, and the bank if there is one: `3-2`, `1:5`.
fn slot_and_bank(Place { slot, bank, .. }: Place) -> String {
    bank.map_or(slot.to_string(), |bank| format!("{slot}:{bank}"))
}

/// A name goes into a terminal, a line of stacks and an SVG, so it is limited to harmless characters.
fn name(place: Place, symbols: &Symbols) -> String {
    let Location { address, bank } = place.location();
    let harmless = |c: char| if c.is_ascii_alphanumeric() || ".+@?".contains(c) { c } else { '_' };
    match symbols.describe(address, bank) {
        Some(name) => name.chars().take(LONGEST_NAME).map(harmless).collect(),
        None => format!("{address:#06x}"),
    }
}
