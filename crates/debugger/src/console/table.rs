//! Every command. Dispatch, help, completion and suggestions all read this table.

use std::collections::HashMap;
use std::sync::LazyLock;

use msx1_machine::Direction::{Read, Write};
use msx1_machine::text::quote;
use msx1_machine::{Action, Space};

use super::commands::looking::show;
use super::commands::running::go;
use super::commands::{
    assertions, attached, backtrace, changing, examine, files, finder, freezing, help, input,
    labels, live, looking, media, points, printing, reload, rom, running, source, trace, typing,
    warnings, who,
};
use super::completion::{nearest, suggestion};
use super::context::Context;
use super::line::{LONGEST_LINE, Line};
use super::run_loop::Target;
use super::run_loop::TimeDirection::{Backwards, Forwards};
use super::stops;
use super::{Error, ErrorKind, Pace, Result};
use crate::engine::StepKind;

pub struct Command {
    /// Its name, and then its abbreviations and aliases.
    names: &'static str,
    /// Words in lower case are typed as they stand, and completed.
    pub usage: &'static str,
    pub summary: &'static str,
    /// The rules that the usage and the summary leave out, a line of help each.
    pub notes: &'static [&'static str],
    pub examples: &'static [&'static str],
    pub run: fn(&mut Context) -> Result,
    /// Whether an empty line at the prompt runs it again.
    pub repeats: bool,
    pub pace: Pace,
    pub role: Role,
}

/// The commands that other parts of the debugger have to recognise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ordinary,
    /// `continue`, which closes a list of attached commands and which an editor runs itself.
    Continue,
    /// `commands`.
    OpensList,
    /// `end`.
    ClosesList,
    /// `reload`, after which an editor has breakpoints of its own to find again.
    Reload,
}

const fn command(
    names: &'static str,
    usage: &'static str,
    run: fn(&mut Context) -> Result,
    summary: &'static str,
    examples: &'static [&'static str],
) -> Command {
    Command {
        names,
        usage,
        summary,
        notes: &[],
        examples,
        run,
        repeats: false,
        pace: Pace::RealTime,
        role: Role::Ordinary,
    }
}

impl Command {
    const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    const fn flat_out(self) -> Self {
        Self { pace: Pace::FlatOut, ..self }
    }

    const fn with_notes(self, notes: &'static [&'static str]) -> Self {
        Self { notes, ..self }
    }

    const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split(' ')
    }

    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    pub fn synopsis(&self) -> String {
        format!("{} {}", self.name(), self.usage).trim_end().into()
    }
}

const BREAK: &str = "[ADDR [slot S] [bank N] | FILE:LINE | basic N | interrupt | line N | vdp [N] | warning | ld b,b] [if EXPR]";
const WATCH: &str = "[port | vram] ADDR[..END] [bank N] [if EXPR]";

#[rustfmt::skip]
pub static FAMILIES: &[(&str, &[Command])] = &[
    ("Stopping", &[
        command("break b br bp bpset set_bp", BREAK, |cx| points::add(cx, None, false),
            "Stop at an instruction or a source line, or on an interrupt, scanline, VDP write or warning",
            &["break 0x4025 if a == 3", "break 0x8000 slot 1 bank 2", "break H_TIMI slot 3",
              "break interrupt", "break line 100", "break vdp 7 if value != old",
              "break basic 100 if I == 5", "break warning", "break ld b,b"])
            .with_notes(&[
                "With no ADDR it stops at PC. S is a slot such as 1 or 3-1.",
                "basic N is a line of BASIC, line N a scanline, and vdp [N] a write to a VDP register.",
                "warning stops before an instruction that earns a hardware warning; ld b,b before any such.",
            ]),
        command("tbreak tb", BREAK, |cx| points::add(cx, None, true),
            "As break, but only once", &["tbreak CHPUT"]),
        command("watch wa wp", WATCH, |cx| points::add(cx, Some(&[Write]), false),
            "Stop after a write; the condition may use value, old and address",
            &["watch 0xE000..0xE00F", "watch 0xE000 if value < old", "watch port 0xA0",
              "watch vram 0x1B00"]),
        command("rwatch rw", WATCH, |cx| points::add(cx, Some(&[Read]), false),
            "Stop after a read", &["rwatch port 0xA9 if value != 0xFF"])
            .with_notes(&["Fetching code is not a read."]),
        command("awatch aw", WATCH, |cx| points::add(cx, Some(&[Read, Write]), false),
            "Stop after a read or a write", &["awatch JIFFY"])
            .with_notes(&["Fetching code is not a read."]),
        command("delete d del bpclear wpclear remove_bp", "[N...]", points::delete,
            "Remove some breakpoints and watchpoints, or all", &["delete 1 2", "delete"]),
        command("disable dis bpdisable wpdisable", "[N...]", |cx| points::enable(cx, false),
            "Switch some off, or all", &["disable 1"]),
        command("enable en bpenable wpenable", "[N...]", |cx| points::enable(cx, true),
            "Switch some on, or all", &["enable 1"]),
        command("condition cond", "N [EXPR]", points::condition,
            "Change or remove the condition of one", &["condition 1 hl > 0xE000", "condition 1"]),
        command("ignore", "N COUNT", points::ignore,
            "Let one pass so many times", &["ignore 1 59"]),
        command("commands comm", "[N] [COMMAND; ...]", attached::commands,
            "Run commands at each stop; silent hides it, and continue resumes the run",
            &["commands 1 silent; print hl; continue", "commands 1", "end"]).with_role(Role::OpensList)
            .with_notes(&[
                "Give them on this line, or one a line up to end. With no N they are for the newest point.",
            ]),
        command("end", "", attached::end,
            "Close a list of commands given one a line", &[]).with_role(Role::ClosesList),
        command("breakpoints bplist wplist list_bp", "", |cx| show(cx, points::list),
            "List the breakpoints and watchpoints", &["info breakpoints"]),
    ]),
    ("Running", &[
        command("continue c cont go g", "", |cx| go(cx, Forwards, Target::Breakpoint),
            "Run until something stops the machine", &[]).repeating().with_role(Role::Continue),
        command("step s si stepi step_in", "[N]", |cx| running::step(cx, Forwards),
            "Run instructions, into calls and interrupts", &["step 10"]).repeating()
            .with_notes(&["A pass of LDIR, a cycle of HALT and the entry to an interrupt are each a step."]),
        command("next n ni nexti over o step_over", "", |cx| go(cx, Forwards, Target::Next),
            "Run an instruction, over calls, interrupts, LDIR and HALT", &[]).repeating(),
        command("finish fin out step_out", "", |cx| go(cx, Forwards, Target::Finish),
            "Run until this call or interrupt returns", &[]).repeating(),
        command("step-line sl", "[N]", |cx| source::step(cx, StepKind::Into),
            "Run a line of source or of BASIC, into calls", &["step-line 3"]).repeating(),
        command("next-line nl", "[N]", |cx| source::step(cx, StepKind::Over),
            "Run a line, over calls", &[]).repeating(),
        command("finish-line fl", "[N]", |cx| source::step(cx, StepKind::Out),
            "Run until this call returns to code that has source", &[]).repeating(),
        command("until u advance run_to", "EXPR | FILE:LINE | basic N | text \"TEXT\"", |cx| running::until(cx, Forwards),
            "Run until a condition is true, to an address or a line, or until the screen shows some text",
            &["until peek(JIFFY) == 40", "until H_TIMI"]),
        command("frames advance_frame", "[N]", |cx| running::frames(cx, Forwards),
            "Run to the start of the Nth frame from this one", &["frames 60"]).repeating().flat_out(),
        command("call", "ADDR [bank N] [REG=EXPR...]", running::call,
            "Run one routine, and show its registers and T-states", &["call RDVRM hl=0x1800"]),
        command("run r", "", input::run, "Start again from the beginning, and continue", &[])
            .with_notes(&["Only input from a file or an option is repeated."]),
        command("limit", "FRAMES", running::limit,
            "Fail any command that runs longer; without it, scripts give up after 36000", &["limit 600"])
            .with_notes(&["frames and tap with a count of 60 or less always pass."]),
    ]),
    ("Running backwards", &[
        command("reverse-continue rc", "", |cx| go(cx, Backwards, Target::Breakpoint),
            "Go back to the last breakpoint, or to before the last watched access", &[]).repeating()
            .with_notes(&[
                "After going back, running forwards repeats the input that you gave.",
                "A change made in the past discards that future.",
            ]),
        command("reverse-step rs rsi reverse-stepi step_back", "[N]",
            |cx| running::step(cx, Backwards),
            "Undo instructions", &["reverse-step 10"]).repeating(),
        command("reverse-next rn rni reverse-nexti", "", |cx| go(cx, Backwards, Target::Next),
            "Undo an instruction, with all that it called", &[]).repeating()
            .with_notes(&["As next does, it passes over interrupts, LDIR and HALT."]),
        command("reverse-next-line rnl", "[N]", |cx| source::step(cx, StepKind::Back),
            "Undo a line of source or of BASIC, with all that it called", &[]).repeating(),
        command("reverse-finish rf", "", |cx| go(cx, Backwards, Target::Finish),
            "Go back to before this call or interrupt", &[]).repeating(),
        command("reverse-until ru", "EXPR | FILE:LINE | basic N", |cx| running::until(cx, Backwards),
            "Go back to when a condition was last true", &["reverse-until peek(JIFFY) == 3"]),
        command("reverse-frames rewind prev_frame", "[N]", |cx| running::frames(cx, Backwards),
            "Go back to the start of the Nth frame before this one", &["reverse-frames 5"]).repeating(),
        command("who", "[vram] ADDR [bank N] | psg N | scc ADDR", who::who,
            "Say which instruction last wrote a byte, and when", &["who JIFFY", "who vram 0x1800", "who psg 8"])
            .with_notes(&["The byte is the one that is there now, and a poke counts as a write."]),
    ]),
    ("Looking", &[
        command("print p", "[/t] EXPR", printing::print,
            "Show a value in hex and decimal, or a variable with its type; /t adds binary",
            &["print hl + 1", "print peek16(JIFFY)", "print/t vdp(1)"]),
        command("printf", "\"FORMAT\" [, EXPR...]", printing::printf,
            "Show values with %d, %u, %x, %b, %c and %s", &["printf \"hl is %04x\\n\", hl"]),
        command("display disp", "[[/t] EXPR]", printing::display,
            "Print a value at every stop; alone, print them all now", &["display peek(JIFFY)"]),
        command("undisplay", "[N...]", printing::undisplay, "Forget some of those, or all", &[]),
        command("registers regs reg cpuregs", "", |cx| show(cx, looking::registers),
            "Show the registers and flags", &[]),
        command("backtrace bt where", "", |cx| show(cx, backtrace::text),
            "Show the calls and interrupts under way", &[])
            .with_notes(&["It ends with the line of BASIC that is running, if one is."]),
        command("up", "[N]", |cx| backtrace::select(cx, true),
            "Look at the caller's source and locals", &[]).repeating(),
        command("down", "[N]", |cx| backtrace::select(cx, false), "Come back from there", &[]).repeating(),
        command("list l", "[FILE:LINE | ADDR]", source::list,
            "Show ten lines of source, or the next ten; with no source, disassemble", &["list"]).repeating(),
        command("disassemble disas disasm dasm", "[rom] [ADDR [bank N] [COUNT] | ADDR..END]",
            looking::disassemble,
            "List instructions with their T-states; with no address, around PC",
            &["disassemble KEYINT 20", "disassemble 0x4010..0x4030"])
            .with_notes(&[
                "The T-states include the M1 wait. rom means the cartridge, whichever slot is selected.",
            ]),
        command("x dump showmem", "[/FORMAT] [vram | rom] (ADDR [bank N] [COUNT] | ADDR..END)", examine::examine,
            "Show memory; FORMAT is a count, x, d, u, t, c, s or i, and a size of b, h or w",
            &["x hl 16", "x vram 0x1800..0x181F", "x/5i pc", "x/4xh sp", "x rom 0x4000 16"])
            .with_notes(&["rom means the cartridge, whichever slot is selected."]),
        command("search", "([vram] [ADDR..END] | rom) BYTES", looking::search,
            "Look for BYTES: any numbers, word N and \"text\"",
            &["search 0xD3 0x98", "search 0x4000..0xBFFF word 0xE000", "search vram \"SCORE\"",
              "search rom 0x3E 3"])
            .with_notes(&["rom looks through every bank of the cartridge."]),
        command("xref", "ADDR [bank N]", rom::xref,
            "List the cartridge's instructions that name an address", &["xref WRTVRM"]),
        command("find", "[word] [start | VALUE | changed | unchanged | increased | decreased [by N]]",
            finder::find,
            "Narrow RAM down to a variable, by its value or its change since the last find",
            &["find start", "find unchanged", "find increased by 1", "find 3", "find", "find word 1500"])
            .with_notes(&["Alone, it lists what is left. word looks at 16 bits."]),
        command("time", "", |cx| show(cx, stops::clock_and_location),
            "Show the frame, the line and the T-states since the last stop", &[]),
        command("vdp vdpregs", "", |cx| show(cx, looking::vdp), "Decode the VDP's registers", &[]),
        command("sprites", "", |cx| show(cx, looking::sprites), "List the sprites", &[]),
        command("screen get_screen", "", |cx| show(cx, looking::screen),
            "Show the name table as text", &[]),
        command("beam", "", |cx| show(cx, looking::beam), "Say where the beam is", &[]),
        command("psg", "", |cx| show(cx, looking::psg), "Decode the PSG's registers", &[]),
        command("slots mapper slotselect slotmap", "", |cx| show(cx, looking::slots),
            "Show the slot and bank of each page", &[]),
        command("warnings", "", warnings::list,
            "List what would have gone wrong on a real machine so far", &[]),
        command("view", "(tiles | names | sprites | sound | memory [vram] [ADDR] | all) [off]", live::view,
            "Open a window that follows the machine; a click in it asks who",
            &["view tiles", "view memory 0xE000", "view off"]),
        command("info i",
            "symbol ADDR | locals | breakpoints | registers | stack | time | vdp | sprites | screen | beam | psg | slots",
            looking::info, "Name an address, list the local variables, or ask for one of those",
            &["info symbol pc", "info locals", "info registers", "i b"]),
    ]),
    ("Changing", &[
        command("set", "NAME = EXPR ...", changing::set,
            "Change registers, flags, or variables of C's or BASIC's", &["set hl = 0xE000", "set a=0 zf=1"]),
        command("poke", "[rom] ADDR [bank N] BYTES", |cx| changing::poke(cx, Space::Memory),
            "Write BYTES to RAM, or to the cartridge: any numbers, word N and \"text\"",
            &["poke 0xE000 9", "poke 0xE000 1, 2, word 0x4025, \"AB\"", "poke rom 0x7000 0"]),
        command("assemble asm a", "[rom] ADDR [bank N] INSTRUCTION[; ...]", rom::assemble,
            "Assemble into RAM or into the cartridge", &["assemble 0x7000 ld a,9; jr $+4; nop"]),
        command("freeze", "[ADDR BYTES]", freezing::freeze,
            "Put bytes back at the start of every frame; alone, list them", &["freeze 0xE000 9", "freeze"]),
        command("unfreeze", "[ADDR[..END]]", freezing::unfreeze,
            "Leave some to the program again, or all", &["unfreeze 0xE000"]),
        command("vpoke", "ADDR BYTES", |cx| changing::poke(cx, Space::Vram),
            "Write to VRAM", &["vpoke 0x1800 \"HELLO\""]),
        command("fill", "[vram] ADDR..END BYTES", changing::fill,
            "Repeat BYTES over a range", &["fill 0xE000..0xE0FF 0"]),
        command("copy", "[vram] ADDR..END [vram] ADDR", changing::copy,
            "Copy a range", &["copy 0xE000..0xE00F 0xE100", "copy vram 0..255 0xE000"]),
        command("press", "KEY...", |cx| changing::switch(cx, Action::Press),
            "Hold keys or joystick contacts down", &["press space", "press joy1-up joy1-a"])
            .with_notes(&["help keys lists them."]),
        command("release", "KEY...", |cx| changing::switch(cx, Action::Release),
            "Let them go", &["release space"]),
        command("tap", "KEY [FRAMES]", running::tap,
            "Hold a key for 4 frames or as many as given, let go, and run 4 more",
            &["tap space", "tap right 30"]).repeating(),
        command("type", "\"TEXT\"", typing::type_text,
            "Type on the keyboard, as fast as the program takes it; \\n is Return",
            &["type \"RUN\\n\"", "type 'PRINT \"HI\"\\n'"]).flat_out(),
        command("input", "FILE", input::input,
            "Schedule an input file, or go to the start of a replay and schedule that", &["input keys.txt"]),
        command("tape", "[insert N | eject | wind SECONDS]", media::tape,
            "Put in the Nth tape of the set, or wind it; alone, list its files and say where it is",
            &["tape", "tape wind 0", "tape eject"]),
        command("disk", "[[a | b] (insert N | eject)]", media::disk,
            "Put the Nth disk of the set into a drive; alone, say what is in the drives",
            &["disk", "disk b eject"]),
        command("reset softreset", "", changing::reset, "Push the reset button", &[]),
    ]),
    ("Files", &[
        command("cartridge cart carta", "FILE [optional] [OPTIONS]", files::cartridge,
            "Power on with a ROM, tape, disk or program, and the symbols beside it",
            &["cartridge game.rom", "cartridge \"my game.rom\" --machine pal"])
            .with_notes(&[
                "OPTIONS are the command line's machine options. With optional, a missing FILE skips the test.",
            ]),
        command("reload", "", reload::reload,
            "Read the rebuilt file, find the breakpoints again, and replay the input to here",
            &[]).with_role(Role::Reload),
        command("label", "[NAME [ADDR [bank N]]]", labels::label,
            "Name an address or PC, in NAME.labels beside the ROM; alone, list those",
            &["label lives 0xE050", "label"]),
        command("unlabel", "NAME", labels::unlabel, "Remove such a name", &[]),
        command("patch", "FILE", rom::patch,
            "Write the changes to the cartridge as IPS, or as BPS if FILE ends in .bps", &[]),
        command("symbols symbol-file", "FILE", files::symbols,
            "Read an assembler's or linker's symbol file", &["symbols game.sym"]),
        command("save savestate statesave", "FILE",
            |cx| files::write_out(cx, |cx| cx.machine().save_state()),
            "Write a state file", &["save boss.state"]),
        command("load loadstate stateload", "FILE", files::load,
            "Go to the state in a file; history begins there", &["load boss.state"]),
        command("screenshot snap", "FILE", files::screenshot,
            "Write the screen as a PNG", &["screenshot title.png"]),
        command("sheet", "(tiles | names | sprites) FILE", files::sheet,
            "Draw a table of VRAM as a PNG", &["sheet tiles tiles.png"]),
        command("export", "[ram | [vram] [ADDR..END]] FILE", files::export,
            "Write raw bytes: all RAM, VRAM, or what the CPU sees",
            &["export ram ram.bin", "export vram vram.bin", "export 0xE000..0xE0FF work.bin"]),
        command("trace", "FILE | off", trace::trace,
            "Write each instruction that runs forwards to a file", &["trace run.txt", "trace off"]),
    ]),
    ("Scripts", &[
        command("assert", "EXPR | text \"TEXT\" | screen FILE | no-missed-frames [since FRAME]",
            assertions::assert,
            "Fail unless a condition is true, the screen has some text or equals a PNG, or all frames had time to spare",
            &["assert peek(0x0006) == 0x98", "assert screen title.png",
              "assert !text \"Syntax error\""])
            .with_notes(&[
                "Frames count as missed once the game has started up and had one with time to spare.",
            ]),
        command("echo", "[TEXT]", looking::echo, "Show some text", &["echo \"level #2\""]),
        command("source", "FILE", files::source, "Run a script", &["source start.msxtest"]).flat_out(),
        command("help h ?", "[COMMAND | expressions | keys]", help::help,
            "List the commands, or explain one", &["help watch", "help expressions"]),
        command("quit q exit", "", files::quit, "Leave", &[]),
    ]),
];

pub fn commands() -> impl Iterator<Item = &'static Command> {
    FAMILIES.iter().flat_map(|family| family.1)
}

pub fn named(name: &str) -> Option<&'static Command> {
    static BY_NAME: LazyLock<HashMap<&str, &Command>> = LazyLock::new(|| {
        commands().flat_map(|command| command.names().map(move |name| (name, command))).collect()
    });
    BY_NAME.get(name.to_ascii_lowercase().as_str()).copied()
}

pub fn unknown(name: &str) -> String {
    // A command's own name wins a tie with an alias, and is what an alias is corrected to.
    let names = commands().map(Command::name).chain(commands().flat_map(Command::names));
    let hint = suggestion(nearest(name, names).and_then(named).map(Command::name));
    let hint = if hint.is_empty() { "; help lists them" } else { &hint };
    format!("unknown command {}{hint}", quote(name))
}

/// The command that starts `line`, and the byte at which its name ends.
pub fn command_of(line: &Line) -> Result<(&'static Command, usize)> {
    let invalid = |span, message: String| Error::at(ErrorKind::Invalid, line, span, &message);
    let (code, start) = (line.code(), line.span.start);
    if code.len() > LONGEST_LINE {
        return Err(invalid(start..start, format!("a line may have at most {LONGEST_LINE} bytes")));
    }
    let name = code.split(|c: char| c.is_whitespace() || matches!(c, '/' | '(')).next();
    let name = name.filter(|name| !name.is_empty()).unwrap_or(code);
    let end = start + name.len();
    Ok((named(name).ok_or_else(|| invalid(start..end, unknown(name)))?, end))
}
