//! The program as its users meet it: arguments in; files, messages and an exit status out.

mod bad_files;
mod batteries;
mod captures;
mod cartridges;
mod cheats;
mod controls;
mod dap;
mod debug;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop_entry;
mod disasm;
mod disks;
mod folder;
mod info;
mod judging;
mod levels;
mod loading;
mod loose_programs;
mod losses;
mod manual;
mod mappers;
mod options;
mod outputs;
mod profiles;
mod reloading;
mod replays;
mod run;
mod scripts;
mod states;
mod tapes;
mod warnings;
