//! `print`, `display` and `printf`.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::str::Chars;

use msx1_machine::Time;

use crate::Host;
use crate::console::context::{Context, Spanned, expression_error};
use crate::console::line::Line;
use crate::console::{Console, Result};
use crate::engine::expression::Expression;
use crate::views::{hex_and_decimal, printable};

/// What is printed at every stop.
#[derive(Default)]
pub struct Displays {
    /// The `display` commands, by number.
    lines: BTreeMap<u32, Line>,
    pub shown_at: Option<Time>,
}

pub fn print(cx: &mut Context) -> Result {
    let (_, text) = value(cx)?;
    cx.say(text);
    Ok(())
}

/// Takes `[/t] EXPR`, and returns the expression and its value as text.
fn value(cx: &mut Context) -> Result<(Expression, String)> {
    let is_binary = cx.keyword("/t");
    _ = is_binary || cx.keyword("/x") || cx.keyword("/d");
    let (expression, span) = cx.expression(true)?;
    let (mut scope, values) = (cx.scope(), cx.console.values());
    let binary = |value: i64| if is_binary { format!(" {value:#010b}") } else { String::new() };
    let text = expression.object(&mut scope).and_then(|object| match object {
        Some(object) if !is_binary => Ok(values.described(&object)),
        _ => expression.evaluate(&mut scope).map(|value| {
            let ty = expression.c_type().map(|ty| format!("  {}", values.declarations.spell(ty)));
            hex_and_decimal(value) + &binary(value) + &ty.unwrap_or_default()
        }),
    });
    match text {
        Err(error) if !error.is_unavailable => Err(expression_error(cx.line, span.start, &error)),
        text => Ok((expression, text.unwrap_or_else(|error| error.message))),
    }
}

pub fn display(cx: &mut Context) -> Result {
    if !cx.has_more() {
        cx.console.show_displays(cx.host);
        return Ok(());
    }
    let (expression, text) = value(cx)?;
    let number = cx.console.displays.lines.keys().next_back().map_or(1, |last| last + 1);
    cx.console.displays.lines.insert(number, cx.line.clone());
    cx.say(format!("{number}: {expression} = {text}"));
    Ok(())
}

pub fn undisplay(cx: &mut Context) -> Result {
    if !cx.has_more() {
        cx.console.displays.lines.clear();
    }
    while cx.has_more() {
        let (start, number) = (cx.start(), cx.number("a display's number", 0..=u32::MAX.into())?);
        let removed = cx.console.displays.lines.remove(&(number as u32));
        removed.ok_or_else(|| {
            cx.invalid(start..cx.position, format!("there is no display {number}"))
        })?;
    }
    Ok(())
}

impl Console {
    /// Shows each display that means something here.
    pub(in crate::console) fn show_displays(&mut self, host: &mut dyn Host) {
        self.displays.shown_at = Some(self.machine().time());
        for (number, line) in self.displays.lines.clone() {
            if let Ok((expression, text)) =
                Context::new(self, host, &line).and_then(|mut cx| value(&mut cx))
            {
                host.print(&format!("{number}: {expression} = {text}\n"));
            }
        }
    }
}

pub fn printf(cx: &mut Context) -> Result {
    let (format, span) = cx.quoted_text()?;
    let (mut text, mut rest) = (String::new(), format.chars().peekable());
    while let Some(character) = rest.next() {
        if character != '%' || rest.next_if_eq(&'%').is_some() {
            text.push(character);
            continue;
        }
        let conversion = Conversion::parse(&mut rest).ok_or_else(|| {
            cx.invalid(span.clone(), "a conversion is %d, %u, %x, %X, %b, %c or %s, with any width")
        })?;
        if !cx.punctuation(",") {
            return Err(cx.expected("a comma and another value"));
        }
        let argument = cx.expression(false)?;
        text += &conversion.padded(conversion.apply(cx, &argument)?);
    }
    cx.end()?;
    cx.say(text.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), " "));
    Ok(())
}

/// What follows a `%`.
struct Conversion {
    is_left: bool,
    has_zeros: bool,
    width: u8,
    letter: char,
}

impl Conversion {
    fn parse(rest: &mut Peekable<Chars>) -> Option<Self> {
        let (is_left, has_zeros) =
            (rest.next_if_eq(&'-').is_some(), rest.next_if_eq(&'0').is_some());
        let digits: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
        while rest.next_if(|it| matches!(it, 'l' | 'h')).is_some() {}
        let letter = rest.next().filter(|&letter| "diuxXbcs".contains(letter))?;
        Some(Self { is_left, has_zeros, width: format!("0{digits}").parse().ok()?, letter })
    }

    fn apply(&self, cx: &Context, argument: &Spanned<Expression>) -> Result<String> {
        const LONGEST_STRING: usize = 255;
        let object =
            argument.0.object(&mut cx.scope()).ok().flatten().filter(|_| self.letter == 's');
        if let Some(text) = object.and_then(|object| cx.console.values().text(&object)) {
            return Ok(text);
        }
        let value = cx.evaluate(argument)?;
        // As in C on a Z80, a small negative number has 16 bits.
        let unsigned =
            if (-0x8000..0).contains(&value) { value & 0xFFFF } else { value }.cast_unsigned();
        Ok(match self.letter {
            'u' => unsigned.to_string(),
            'x' => format!("{unsigned:x}"),
            'X' => format!("{unsigned:X}"),
            'b' => format!("{unsigned:b}"),
            'c' => printable(value as u8).into(),
            's' => {
                let bytes =
                    (value as u16..=u16::MAX).take(LONGEST_STRING).map(|at| cx.machine().peek(at));
                bytes.take_while(|&byte| byte != 0).map(printable).collect()
            }
            _ => value.to_string(),
        })
    }

    fn padded(&self, text: String) -> String {
        let width = usize::from(self.width);
        match text.strip_prefix('-') {
            _ if self.is_left => format!("{text:<width$}"),
            Some(digits) if self.has_zeros => format!("-{digits:0>0$}", width.saturating_sub(1)),
            _ if self.has_zeros => format!("{text:0>width$}"),
            _ => format!("{text:>width$}"),
        }
    }
}
