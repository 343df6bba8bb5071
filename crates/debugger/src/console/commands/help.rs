//! `help`.

use msx1_machine::Switch;

use crate::console::Result;
use crate::console::context::Context;
use crate::console::table::{self, Command, FAMILIES};

const GENERAL_RULES: &str = "\
Case does not matter, and a range includes its end. Put quotes round a file name with spaces.
BYTES are any numbers, word N and \"text\".
Looking never changes the machine. A change becomes part of its history.
For usage and examples: help COMMAND, help expressions, help keys.";

const EXPRESSIONS: &str = "\
Numbers     16421  0x4025  $4025  4025h  0b101  'A'
Operators   C's, with C's precedence, on 64-bit integers
Registers   a f b c d e h l af bc de hl ix iy sp pc i r ixh ixl iyh iyl af' bc' de' hl'
            im iff1 iff2 memptr halted
Flags       sf zf hf pf vf nf cf, or sign zero parity overflow carry
Time        tstates frame line
Machine     peek(A) peek16(A) vpeek(A) port(N) vdp(N) psg(N) slot(A) bank(A)
Screen      text \"Ok\" is 1 if some row of the screen has that text
Conversion  signed(BYTE) bcd(N)
Watchpoint  value old address
Symbols     stand for their address: peek(score) is the byte there
            &name is the symbol even where a register has its name
            one in a bank means that bank, and +name whatever is switched in
C           score  player.x  e->dx  enemies[2]  *p  &x, and ::frame for a hidden global
            a local hides a register: i is then the local, and I the register
            in peek() and as a command's ADDR, a variable means where it is
BASIC       SC  N%  X!  A$  T(2,3), in capitals where a register has the name";

pub fn help(cx: &mut Context) -> Result {
    let text = if !cx.has_more() {
        overview()
    } else if cx.keyword("expressions") {
        EXPRESSIONS.into()
    } else if cx.keyword("keys") {
        let keys: Vec<_> = Switch::all().map(|key| key.to_string()).collect();
        keys.chunks(8).map(|row| row.join(" ") + "\n").collect()
    } else {
        let (name, span) = cx.text("a command")?;
        page(table::named(name).ok_or_else(|| cx.invalid(span, table::unknown(name)))?)
    };
    cx.end()?;
    cx.say(text);
    Ok(())
}

fn overview() -> String {
    let mut text = String::new();
    for (title, commands) in FAMILIES {
        text += &format!("{title}\n");
        text.extend(commands.iter().map(|it| format!("  {:<17} {}\n", it.name(), it.summary)));
    }
    text + GENERAL_RULES
}

fn page(command: &Command) -> String {
    let mut text = format!("{}\n  {}.\n", command.synopsis(), command.summary);
    text.extend(command.notes.iter().map(|note| format!("  {note}\n")));
    if command.repeats {
        text += "  At the prompt, an empty line repeats it.\n";
    }
    let aliases: Vec<_> = command.names().skip(1).collect();
    if !aliases.is_empty() {
        text += &format!("  Also: {}\n", aliases.join(", "));
    }
    if !command.examples.is_empty() {
        text += "Examples\n";
        text.extend(command.examples.iter().map(|example| format!("  {example}\n")));
    }
    text
}
