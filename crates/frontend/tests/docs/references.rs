//! What a page points to must exist: links and their headings, the project's files, and options.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::Failed;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Page, checkout};

const FOLDERS: [&str; 5] = [".ci/", "crates/", "docs/", "roms/", "testsuite/"];
/// Named in the manual, but not part of the project.
const USERS_FILE: &str = "roms/qbert.rom";

/// The words of the manual page, which has every option of every command.
static OPTIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let output = Command::new(env!("CARGO_BIN_EXE_msx1")).arg("manual").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap().replace("\\-", "-");
    text.split(['\\', ' ', '\n']).map(|word| word.trim_start_matches("fB").into()).collect()
});

pub fn check(page: &Page) -> Result<(), Failed> {
    let is_wrong = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            (!leads_somewhere(&page.path(), &dest_url)).then(|| dest_url.to_string())
        }
        Event::Code(code) if page.is_of_the_manual() => {
            (!names_what_exists(&code)).then(|| code.to_string())
        }
        _ => None,
    };
    let wrong: Vec<_> = parse(&page.text).filter_map(is_wrong).collect();
    if wrong.is_empty() { Ok(()) } else { Err(format!("there is no {}", wrong.join(", ")).into()) }
}

fn parse(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
    link.starts_with("https://") || target.exists() && (anchor.is_empty() || has_anchor())
}

/// The names that GitHub gives to the headings.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in parse(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                heading.retain(|character| character.is_alphanumeric() || " -".contains(character));
                anchors.push(heading.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

/// An option counts as ours unless it follows the name of another program.
fn names_what_exists(code: &str) -> bool {
    let first = code.split(' ').next().unwrap_or_default();
    if FOLDERS.iter().any(|folder| first.starts_with(folder)) {
        return first == USERS_FILE || checkout().join(first).exists();
    }
    let mut options = code.split(' ').filter(|word| word.starts_with("--"));
    first != "msx1" && !first.starts_with("--") || options.all(|it| OPTIONS.contains(&it.into()))
}
