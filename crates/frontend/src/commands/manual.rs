//! `msx1 manual`: one manual page for the program and all of its commands.

use std::io;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use crate::output;

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
0 on success, 1 when a test fails, and 2 for bad usage or a file that cannot be used.
";

pub fn execute(program: Command) -> Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone()).title("MSX1").section("6").manual("Games");
    let mut page = roff(&man, Man::render_title)?;
    let summary = program.get_about().map(ToString::to_string).unwrap_or_default();
    page += &format!(".SH NAME\nmsx1 \\- {}\n", summary.split('.').next().unwrap_or_default());
    page += ".SH SYNOPSIS\n\\fBmsx1\\fR [\\fIOPTIONS\\fR] [\\fIROM\\fR]\n.br\n";
    page += "\\fBmsx1\\fR \\fICOMMAND\\fR ...\n";
    page += &roff(&man, Man::render_description_section)?;
    for command in program.get_subcommands() {
        describe(command, &mut page)?;
    }
    output::print(&(page + EXIT_STATUS))
}

/// Adds a section for `command`, in which the sections of a page of its own become subsections.
fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let man = Man::new(command.clone());
    let mut text = roff(&man, Man::render_description_section)?.replace(".SH DESCRIPTION\n", "");
    text += &roff(&man, Man::render_synopsis_section)?;
    text += &roff(&man, Man::render_options_section)?;
    if let Some(notes) = command.get_after_help() {
        text +=
            &roff(&Man::new(command.clone().after_help(apart(notes))), Man::render_extra_section)?
                .replace(".SH EXTRA", ".SH NOTES");
    }
    *page += &format!(".SH \"{}\"\n{}", name.to_uppercase(), text.replace("\n.SH ", "\n.SS "));
    command.get_subcommands().try_for_each(|command| describe(command, page))
}

/// Makes a paragraph of each line, since roff would run them together.
fn apart(text: impl ToString) -> String {
    text.to_string().lines().map(str::trim).collect::<Vec<_>>().join("\n\n")
}

fn roff(man: &Man, part: fn(&Man, &mut dyn io::Write) -> io::Result<()>) -> io::Result<String> {
    let mut text = Vec::new();
    part(man, &mut text)?;
    String::from_utf8(text).map_err(io::Error::other)
}
