//! Lines of commands, and where they came from.

use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Line {
    pub file: Option<Arc<Path>>,
    pub number: usize,
    pub text: String,
}
