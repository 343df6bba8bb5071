//! Checks the links of the manual's pages, and follows each page as a reader would.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the window's tests use the rest")]
#[path = "../window/desktop.rs"]
mod desktop;
mod references;
#[cfg(target_os = "linux")]
mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Trial};

/// A Markdown file of the project.
#[derive(Clone)]
struct Page {
    /// Its path from the top of the checkout.
    name: String,
    text: String,
}

impl Page {
    fn path(&self) -> PathBuf {
        checkout().join(&self.name)
    }

    fn is_of_the_manual(&self) -> bool {
        self.name == "README.md" || self.name.starts_with("docs")
    }
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// The pages in a folder of the checkout and below it, but none that were built or fetched.
fn pages(folder: &Path) -> Vec<Page> {
    let mut found = Vec::new();
    for entry in fs::read_dir(checkout().join(folder)).unwrap().flatten() {
        let (name, file) = (entry.file_name(), folder.join(entry.file_name()));
        if name == "target" || name == "node_modules" || name.to_string_lossy().starts_with('.') {
            continue;
        } else if entry.file_type().unwrap().is_dir() {
            found.extend(pages(&file));
        } else if file.extension().is_some_and(|extension| extension == "md") {
            let text = fs::read_to_string(entry.path()).unwrap();
            found.push(Page { name: file.display().to_string(), text });
        }
    }
    found.sort_by(|one, other| one.name.cmp(&other.name));
    found
}

fn main() {
    let mut trials = Vec::new();
    for page in pages(Path::new("")) {
        #[cfg(target_os = "linux")]
        if page.is_of_the_manual() {
            trials.extend(commands::trials(&page));
        }
        trials.push(Trial::test(format!("{}: references", page.name), move || {
            references::check(&page)
        }));
    }
    let mut arguments = Arguments::from_args();
    if arguments.ignored || arguments.include_ignored {
        // Some of the slow commands are benchmarks, which need the host to themselves.
        arguments.test_threads = Some(1);
    }
    libtest_mimic::run(&arguments, trials).exit();
}
