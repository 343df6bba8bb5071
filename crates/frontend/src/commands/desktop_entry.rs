//! `msx1 desktop-entry`: a place in the desktop's menu, and in its "Open with" for our files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Args;

use crate::{files, folders, icon, output};

const ENTRY: &str = include_str!("desktop_entry/msx1.desktop");
const FILE_TYPES: &str = include_str!("desktop_entry/msx1.xml");

/// From the user's folder for shared data.
const PATHS: [&str; 3] =
    ["applications/msx1.desktop", "mime/packages/msx1.xml", "icons/hicolor/scalable/apps/msx1.svg"];

/// The programs that rebuild the desktop's indexes, each with its folder and what is lost without it.
const INDEXERS: [(&str, &str, &str); 2] = [
    ("update-mime-database", "mime", "the desktop may not know the MSX's files"),
    ("update-desktop-database", "applications", "msx1 may not be offered for them"),
];

#[derive(Args)]
pub struct Arguments {
    /// Where screenshots and recordings go when it is started from there [default: msx1 in your
    /// folder for pictures]
    #[arg(long, value_name = "FOLDER")]
    captures: Option<PathBuf>,
    /// Take it out again
    #[arg(long, conflicts_with = "captures")]
    remove: bool,
}

pub fn execute(arguments: &Arguments) -> Result<()> {
    let data = folders::data_folder()?.with_file_name("");
    let paths = PATHS.map(|path| data.join(path));
    if arguments.remove {
        paths.iter().try_for_each(|path| remove(path))?;
    } else {
        let captures = arguments.captures.clone().map_or_else(pictures_folder, Ok)?;
        let contents = [entry(&std::path::absolute(captures)?)?, FILE_TYPES.into(), icon::svg()];
        paths.iter().zip(contents).try_for_each(|(path, text)| write(path, &text))?;
    }
    for (program, folder, loss) in INDEXERS {
        let status = Command::new(program).arg(data.join(folder)).stderr(Stdio::null()).status();
        if !status.is_ok_and(|status| status.success()) && !arguments.remove {
            crate::message::tell(format_args!("{program} is missing or has failed, so {loss}"));
        }
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| files::cannot_write(path))?;
    output::write(path, text.as_bytes())?;
    output::print(&format!("wrote {}\n", path.display()))
}

fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Ok(()) => output::print(&format!("removed {}\n", path.display())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error).with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// The folder has another name in each language.
fn pictures_folder() -> Result<PathBuf> {
    let home = etcetera::home_dir().context("cannot find the home folder; set HOME")?;
    let answer = Command::new("xdg-user-dir").arg("PICTURES").output().ok();
    let named = answer.and_then(|it| String::from_utf8(it.stdout).ok());
    let named = named.map(|it| PathBuf::from(it.trim_end_matches('\n')));
    let pictures = named.filter(|folder| folder.is_absolute() && *folder != home);
    Ok(pictures.unwrap_or_else(|| home.join("Pictures")).join("msx1"))
}

/// It names this very program, since a desktop's PATH is seldom the shell's.
fn entry(captures: &Path) -> Result<String> {
    let program = env::current_exe().context("cannot find this program's own file")?;
    let command = format!("Exec={} play --captures {}", quoted(&program)?, quoted(captures)?);
    Ok(ENTRY.replace("Exec=msx1 play", &command))
}

/// As the Desktop Entry Specification wants an argument: escaped for the quotes, and then again
/// for the file.
fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control));
    let text = text.with_context(|| format!("a desktop entry cannot hold the name {path:?}"))?;
    let escape = |text: String, sign: &str| text.replace(sign, &format!("\\{sign}"));
    let text = ["\\", "\"", "`", "$", "\\"].into_iter().fold(text.into(), escape);
    Ok(format!("\"{}\"", text.replace('%', "%%")))
}
