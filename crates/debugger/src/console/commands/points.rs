//! Setting, changing and listing breakpoints and watchpoints.

use std::ops::Range;

use msx1_machine::slots::SlotId;
use msx1_machine::text::plural;
use msx1_machine::{Direction, Space};

use super::attached::Attachment;
use super::looking::MOST_LISTED;
use crate::console::context::{Context, Spanned};
use crate::console::line::Line;
use crate::console::{Console, Result, stops};
use crate::engine::expression::{Expression, Names, Object};
use crate::engine::{Point, Trigger};
use crate::memory::Location;
use crate::views::bank_suffix;

/// What the user typed for a point.
#[derive(Clone)]
pub struct Typed {
    pub line: Line,
    /// The accesses that it watches, if it is a watchpoint.
    pub directions: Option<&'static [Direction]>,
    /// Its trigger, if that came from registers or memory, and so cannot be worked out again.
    pub computed: Option<Trigger>,
}

pub type Watched = (String, Object);

/// Adds a watchpoint if there are `directions`, and otherwise a breakpoint.
pub fn add(cx: &mut Context, directions: Option<&'static [Direction]>, one_shot: bool) -> Result {
    let (trigger, watched) = parse_trigger(cx, directions)?;
    let computed = cx.has_read_machine.get().then(|| trigger.clone());
    let has_condition = cx.has_more() && !has_operand(cx) && cx.punctuation("if");
    let seen_from = cx.console.names().code;
    let condition = has_condition.then(|| condition_for(cx, &trigger, seen_from)).transpose()?;
    cx.end()?;
    let number = cx.console.engine.add_point(Point { one_shot, ..Point::new(trigger) });
    let typed = Some(Typed { line: cx.line.clone(), directions, computed });
    cx.console
        .attachments
        .by_point
        .insert(number, Attachment { typed, watched, ..Attachment::default() });
    set_condition(cx, number, condition);
    let point = &cx.console.engine.points[&number];
    cx.say(format!("{} {number}: {}", stops::noun(point), describe(cx.console, point)));
    Ok(())
}

pub fn parse_trigger(
    cx: &mut Context,
    directions: Option<&'static [Direction]>,
) -> Result<(Trigger, Option<Watched>)> {
    let Some(directions) = directions else { return Ok((breakpoint(cx)?, None)) };
    let space = if cx.keyword("port") { Space::Port } else { cx.space() };
    let (start, variable) = (cx.start(), cx.variable_ahead());
    let range = cx.bytes_named(space)?;
    let name = cx.line.text[start..cx.position].trim().to_owned();
    let is_all_of_it = |it: &Object| {
        space == Space::Memory && usize::from(it.ty.size()) == range.addresses().len()
    };
    let trigger =
        Trigger::Access { space, addresses: range.addresses(), bank: range.first.bank, directions };
    Ok((trigger, variable.filter(is_all_of_it).map(|variable| (name, variable))))
}

fn breakpoint(cx: &mut Context) -> Result<Trigger> {
    let is_in_present_file = cx.rest().starts_with(':');
    Ok(if let Some(trigger) = cx.line_trigger()? {
        cx.has_read_machine.set(is_in_present_file);
        trigger
    } else if cx.keyword("interrupt") {
        Trigger::Interrupt
    } else if cx.keyword("warning") {
        Trigger::Warning
    } else if cx.keyword("ld") {
        if !(cx.punctuation("b") && cx.punctuation(",") && cx.keyword("b")) {
            return Err(cx.expected("b,b"));
        }
        Trigger::Marker
    } else if cx.keyword("line") {
        let lines = cx.machine().config().standard.lines() as i64;
        Trigger::Line(cx.number("a line", 0..=lines - 1)? as usize)
    } else if cx.keyword("vdp") {
        let space = Space::VdpRegister;
        let register = has_operand(cx).then(|| cx.location(space)).transpose()?;
        let addresses = register.map_or(0..=7, |it| it.address..=it.address);
        Trigger::Access { space, addresses, bank: None, directions: &[Direction::Write] }
    } else {
        instruction(cx)?
    })
}

fn has_operand(cx: &Context) -> bool {
    let word = cx.next_word().split('(').next().unwrap_or_default();
    cx.has_more() && !word.eq_ignore_ascii_case("if")
}

fn instruction(cx: &mut Context) -> Result<Trigger> {
    cx.has_read_machine.set(!has_operand(cx));
    let Location { address, mut bank } =
        if has_operand(cx) { cx.location(Space::Memory)? } else { cx.machine().cpu().pc.into() };
    let mut slot = None;
    loop {
        if cx.keyword("slot") {
            slot = Some(slot_id(cx)?);
        } else if cx.keyword("bank") {
            bank = Some(cx.number("a bank", 0..=0xFFFF)? as u16);
        } else {
            return Ok(Trigger::Execute { address, slot, bank });
        }
    }
}

fn slot_id(cx: &mut Context) -> Result<SlotId> {
    let slot = match *cx.next_word().as_bytes() {
        [primary @ b'0'..=b'3'] => SlotId::primary(primary - b'0'),
        [primary @ b'0'..=b'3', b'-', secondary @ b'0'..=b'3'] => {
            SlotId::secondary(primary - b'0', secondary - b'0')
        }
        _ => return Err(cx.expected("a slot such as 1 or 3-2")),
    };
    cx.text("a slot")?;
    Ok(slot)
}

/// Takes a condition. It sees the locals of the point's own code, or else those of `seen_from`.
pub fn condition_for(
    cx: &mut Context,
    trigger: &Trigger,
    seen_from: Option<Location>,
) -> Result<Spanned<Expression>> {
    let with_bank = |code: Location| Location {
        bank: code.bank.or(cx.machine().slots().bank_at(code.address)),
        ..code
    };
    let code = trigger.code().map(with_bank).or(seen_from);
    let is_at_basic_line = matches!(trigger, Trigger::BasicLine(_));
    let condition = cx.expression_with(true, |names| Names { code, is_at_basic_line, ..names })?;
    if !matches!(trigger, Trigger::Access { .. }) {
        cx.check_needs_no_access(&condition)?;
    }
    Ok(condition)
}

fn set_condition(cx: &mut Context, number: u32, condition: Option<Spanned<Expression>>) {
    let (condition, span) = condition.unzip();
    let seen_from = cx.console.names().code;
    let attachment = cx.console.attachments.by_point.entry(number).or_default();
    (attachment.condition, attachment.seen_from) =
        (span.map(|it| (cx.line.clone(), it.start)), seen_from);
    point_mut(cx, number).condition = condition;
}

pub fn describe(console: &Console, point: &Point) -> String {
    let mut text = match &point.trigger {
        &Trigger::Execute { address, slot, bank } => {
            let mut text = console.symbols().annotate(Location { address, bank });
            text.extend(slot.map(|slot| format!(" slot {slot}")));
            text + &bank_suffix(bank)
        }
        Trigger::SourceLine { name, code, .. } => {
            let place = |&code: &Location| {
                format!(", {}{}", console.symbols().annotate(code), bank_suffix(code.bank))
            };
            code.iter().take(MOST_LISTED).map(place).fold(name.clone(), |text, place| text + &place)
        }
        Trigger::BasicLine(number) => format!("BASIC line {number}"),
        Trigger::Missing(typed) => format!("{typed}, which is not in this build"),
        Trigger::Interrupt => "interrupt".into(),
        Trigger::Warning => "warning".into(),
        Trigger::Marker => "ld b,b".into(),
        Trigger::Line(line) => format!("line {line}"),
        Trigger::Access { space, addresses, bank, directions } => {
            let verb = match directions {
                [Direction::Read] => "read of",
                [Direction::Write] => "write to",
                _ => "access to",
            };
            let (first, last) = addresses.clone().into_inner();
            let end = match space {
                _ if first == last => String::new(),
                Space::Port => format!("..0x{last:02x}"),
                Space::VdpRegister => format!("..{last}"),
                _ => format!("..0x{last:04x}"),
            };
            let start = stops::place(console, *space, Location { address: first, bank: *bank });
            format!("{verb} {start}{end}{}", bank_suffix(*bank))
        }
    };
    text.extend(point.condition.iter().map(|condition| format!(" if {condition}")));
    if point.one_shot { text + ", once" } else { text }
}

pub fn existing(cx: &Context, number: i64, span: Range<usize>) -> Result<u32> {
    let known = u32::try_from(number).ok().filter(|it| cx.console.engine.points.contains_key(it));
    let message = format!("there is no breakpoint {number}; info breakpoints lists them");
    known.ok_or_else(|| cx.invalid(span, message))
}

fn number(cx: &mut Context) -> Result<u32> {
    let (start, number) = (cx.start(), cx.number("a breakpoint's number", 0..=i64::MAX)?);
    existing(cx, number, start..cx.position)
}

/// The numbers on the rest of the line, or else those of all points.
fn numbers(cx: &mut Context) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    while cx.has_more() {
        numbers.push(number(cx)?);
    }
    let all = cx.console.engine.points.keys().copied();
    Ok(if numbers.is_empty() { all.collect() } else { numbers })
}

fn point_mut<'a>(cx: &'a mut Context, number: u32) -> &'a mut Point {
    cx.console.engine.points.get_mut(&number).expect("the number has been checked")
}

pub fn delete(cx: &mut Context) -> Result {
    for number in numbers(cx)? {
        cx.console.engine.points.remove(&number);
        cx.console.attachments.by_point.remove(&number);
    }
    Ok(())
}

pub fn enable(cx: &mut Context, enabled: bool) -> Result {
    for number in numbers(cx)? {
        point_mut(cx, number).enabled = enabled;
    }
    Ok(())
}

pub fn condition(cx: &mut Context) -> Result {
    let number = number(cx)?;
    let trigger = point_mut(cx, number).trigger.clone();
    cx.keyword("if");
    let seen_from = cx.console.names().code;
    let condition = cx.has_more().then(|| condition_for(cx, &trigger, seen_from)).transpose()?;
    set_condition(cx, number, condition);
    Ok(())
}

pub fn ignore(cx: &mut Context) -> Result {
    let (number, count) = (number(cx)?, cx.count()?);
    cx.end()?;
    point_mut(cx, number).ignore = count;
    Ok(())
}

pub fn list(cx: &Context) -> String {
    let mut text = String::new();
    for (number, point) in &cx.console.engine.points {
        text +=
            &format!("{number:<3}{}; {}", describe(cx.console, point), plural(point.hits, "hit"));
        if point.ignore > 0 {
            text += &format!("; ignores {} more", point.ignore);
        }
        text += if point.enabled { "\n" } else { "; disabled\n" };
        let attached =
            cx.console.attachments.by_point.get(number).into_iter().flat_map(|it| &it.commands);
        text.extend(attached.map(|line| format!("     {}\n", line.code())));
    }
    if text.is_empty() { "No breakpoints or watchpoints.".into() } else { text }
}
