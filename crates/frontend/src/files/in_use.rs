//! Every file that the command reads or keeps, so that no output can replace one.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::destination;

struct InUse {
    inputs: BTreeSet<PathBuf>,
    kept_folders: Vec<PathBuf>,
    /// What the command has written itself is its own to write again, even after reading it.
    outputs: BTreeSet<PathBuf>,
    /// What the menu has opened, after the outputs were checked.
    protected: BTreeSet<PathBuf>,
}

thread_local! {
    /// The files that have been read, while this thread is reading for the menu.
    static READ_FOR_MENU: RefCell<Option<Vec<PathBuf>>> = const { RefCell::new(None) };
}

fn in_use() -> MutexGuard<'static, InUse> {
    static IN_USE: Mutex<InUse> = Mutex::new(InUse {
        inputs: BTreeSet::new(),
        kept_folders: Vec::new(),
        outputs: BTreeSet::new(),
        protected: BTreeSet::new(),
    });
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes note of a file that the command reads, or is going to.
pub fn note_input(path: &Path) {
    in_use().inputs.extend(path::absolute(path));
    READ_FOR_MENU.with_borrow_mut(|files| files.iter_mut().for_each(|it| it.push(path.into())));
}

/// Does `work`, and returns the files that it read as well.
#[cfg(feature = "window")]
pub fn for_the_menu<T>(work: impl FnOnce() -> T) -> (T, Vec<PathBuf>) {
    READ_FOR_MENU.set(Some(Vec::new()));
    (work(), READ_FOR_MENU.take().unwrap_or_default())
}

/// Whether the window is waiting for what is being read.
pub fn is_for_the_menu() -> bool {
    READ_FOR_MENU.with_borrow(Option::is_some)
}

/// Keeps files from being replaced even by the outputs that have passed their [`check`].
#[cfg(feature = "window")]
pub fn protect(files: Vec<PathBuf>) {
    in_use().protected.extend(files.iter().flat_map(|file| destination(file)));
}

pub fn is_protected(path: &Path) -> bool {
    destination(path).is_ok_and(|target| in_use().protected.contains(&target))
}

/// Takes note of a folder in which the command keeps files of its own.
pub fn note_kept_folder(folder: PathBuf) {
    in_use().kept_folders.push(folder);
}

/// Takes note of a file that the command has written as an output.
pub fn note_output(path: &Path) {
    in_use().outputs.extend(destination(path));
}

/// Fails if an output at `path` would replace a file that is in use, by whatever name.
pub fn check(path: &Path) -> io::Result<()> {
    let (in_use, Ok(target)) = (in_use(), destination(path)) else { return Ok(()) };
    if in_use.outputs.contains(&target) && !in_use.protected.contains(&target) {
        return Ok(());
    }
    // Comparing opens both, which a named pipe would notice.
    let is_same = |input: &&PathBuf| {
        input.is_file() && same_file::is_same_file(input, &target).unwrap_or(false)
    };
    let holds_it = |folder: &&PathBuf| folder.canonicalize().is_ok_and(|it| target.starts_with(it));
    let input = target.is_file().then(|| in_use.inputs.iter().find(is_same)).flatten();
    let cause = match (input, in_use.kept_folders.iter().find(holds_it)) {
        (Some(input), _) => format!("it would overwrite the input {}", input.display()),
        (_, Some(folder)) => format!("it could overwrite the saves in {}", folder.display()),
        _ => return Ok(()),
    };
    Err(io::Error::other(cause + "; choose another name"))
}
