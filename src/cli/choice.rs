//! An argument that names one of a few things.

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&it| name_of(it))).try_map(move |name| {
        let found = all.iter().find(|&&it| name_of(it).eq_ignore_ascii_case(&name));
        found.copied().ok_or("no such value")
    })
}
