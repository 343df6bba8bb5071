//! The `msx1` program: command line, files, window and sound.

mod capture_options;
mod choices;
mod clock;
mod commands;
mod console_host;
mod export_options;
mod exports;
mod files;
mod folders;
mod host_files;
#[cfg(all(feature = "window", target_os = "linux"))]
mod icon;
mod input;
mod machine_options;
mod message;
mod output;
#[cfg(feature = "window")]
mod play;
mod signals;
mod source_lines;
mod storage;
mod symbols;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use commands::{Verdict, completions, dap, debug, disasm, export, info, manual, run, test};

const SUCCESS: u8 = 0;
/// The exit status when a test or a strict run fails.
const FAILED: u8 = 1;
/// The exit status for bad usage, as clap gives it, and for unusable input.
const UNUSABLE: u8 = 2;

/// A cycle-accurate MSX1 emulator. Give it a cartridge, tape, disk or program to play, a folder to
/// choose one from, or a command.
#[derive(Parser)]
#[command(name = "msx1", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window (the default)
    Play(Box<commands::play::Arguments>),
    /// Run with no window, at full speed, and save what happened
    Run(Box<run::Arguments>),
    /// Debug a cartridge in a console that also runs backwards
    Debug(Box<debug::Arguments>),
    /// List a cartridge or BIOS as source that pasmo assembles to the same bytes
    Disasm(disasm::Arguments),
    /// Serve the debugger to an editor, with the Debug Adapter Protocol on standard input and output
    Dap,
    /// Show a cartridge's size, hashes, header and mapper, or the files on a tape or a disk
    Info(info::Arguments),
    /// Write out a game's disk with all that was saved on it, or its saves on tape
    Export(Box<export::Arguments>),
    /// Run console scripts as tests, or check the emulator against the hardware's known behaviour
    Test(Box<test::Arguments>),
    /// Print a commented settings file, with every key and gamepad button
    #[cfg(feature = "window")]
    Config(commands::config::Arguments),
    /// Put msx1 in the desktop's menu, and have it open cartridges, tapes and disks
    #[cfg(all(feature = "window", target_os = "linux"))]
    DesktopEntry(commands::desktop_entry::Arguments),
    /// Print a script with which a shell completes commands and options
    Completions(completions::Arguments),
    /// Print the manual page; read it with `msx1 manual | man -l -`
    Manual,
}

fn main() -> ExitCode {
    #[cfg(all(feature = "window", target_os = "linux"))]
    play::forget_input_method();
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::Play(cli.play.into()));
    #[cfg(all(feature = "window", target_os = "linux"))]
    if matches!(command, Command::Play(_) | Command::Debug(_)) {
        play::prefer_x11();
    }
    let status = execute(command).unwrap_or_else(|error| {
        message::tell(format_args!("{error:#}"));
        UNUSABLE
    });
    ExitCode::from(status)
}

/// Returns the exit status.
fn execute(command: Command) -> Result<u8> {
    let status = |verdict| if verdict == Verdict::Passed { SUCCESS } else { FAILED };
    match command {
        Command::Run(arguments) => return run::execute(&arguments).map(status),
        Command::Test(arguments) => return test::execute(&arguments).map(status),
        Command::Debug(arguments) => return debug::execute(&arguments),
        Command::Play(arguments) => commands::play::execute(&arguments)?,
        Command::Disasm(arguments) => disasm::execute(&arguments)?,
        Command::Dap => dap::execute()?,
        Command::Info(arguments) => info::execute(&arguments)?,
        Command::Export(arguments) => export::execute(&arguments)?,
        #[cfg(feature = "window")]
        Command::Config(arguments) => commands::config::execute(&arguments)?,
        #[cfg(all(feature = "window", target_os = "linux"))]
        Command::DesktopEntry(arguments) => commands::desktop_entry::execute(&arguments)?,
        Command::Completions(arguments) => completions::execute(&arguments, Cli::command())?,
        Command::Manual => manual::execute(Cli::command())?,
    }
    Ok(SUCCESS)
}
