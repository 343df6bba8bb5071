//! The program as its users meet it: arguments in; files, messages and an exit status out.

mod bad_files;
mod cartridges;
mod debug;
mod folder;
mod info;
mod options;
mod outputs;
mod run;
mod scripts;
mod states;
