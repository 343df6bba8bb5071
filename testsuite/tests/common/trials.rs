//! Plain functions as tests, for the programs that also make tests from files or tables.

use libtest_mimic::Trial;

/// Lists test functions, each with its module's path and its name.
#[macro_export]
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        &[$((concat!(module_path!(), "::", stringify!($test)), $test)),*]
    };
}

pub type Tests = &'static [(&'static str, fn())];

/// A name from [`tests!`], less that of the test program.
pub fn short_name(name: &str) -> &str {
    name.split_once("::").map_or(name, |(_, rest)| rest)
}

/// A test that fails by panicking.
pub fn trial(name: impl Into<String>, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        test();
        Ok(())
    })
}

pub fn function_trials(tests: Tests) -> impl Iterator<Item = Trial> {
    tests.iter().map(|&(name, test)| trial(short_name(name), test))
}
