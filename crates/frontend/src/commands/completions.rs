//! `msx1 completions`: a script that teaches a shell the commands and options.

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::output;

#[derive(Args)]
#[command(after_help = "\
To install:
  msx1 completions bash > ~/.local/share/bash-completion/completions/msx1
  msx1 completions fish > ~/.config/fish/completions/msx1.fish
  msx1 completions zsh > FOLDER/_msx1, with FOLDER in $fpath")]
pub struct Arguments {
    /// The shell that will read the script
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn execute(arguments: &Arguments, mut program: Command) -> Result<()> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    let name = program.get_name().to_owned();
    clap_complete::generate(arguments.shell, &mut program, name, &mut script);
    output::print(&String::from_utf8(script)?)
}
