//! The named choices of a setting, matched however they are spelt.

use clap::ValueEnum;

/// A name without what does not count in it: letter case, spaces, hyphens and underscores.
pub fn fold(name: &str) -> String {
    name.to_lowercase().replace(|c: char| c.is_whitespace() || "-_".contains(c), "")
}

/// The name of a choice, as on the command line.
pub fn name_of(choice: &impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

/// The names of all the choices of a kind.
pub fn all<T: ValueEnum>() -> Vec<String> {
    T::value_variants().iter().map(name_of).collect()
}

/// The choice with this name.
pub fn choice<T: ValueEnum>(name: &str) -> Option<T> {
    T::value_variants().iter().find(|choice| fold(&name_of(*choice)) == fold(name)).cloned()
}

/// The next choice of the kind, going round.
pub fn after<T: ValueEnum + PartialEq>(choice: &T) -> T {
    let all = T::value_variants();
    all.iter().skip_while(|&it| it != choice).nth(1).unwrap_or(&all[0]).clone()
}
