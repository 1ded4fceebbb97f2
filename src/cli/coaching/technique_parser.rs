//! A technique as an argument.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::coach::Technique;

/// Reads a technique however it is typed, and offers the names to help and to shell completion.
#[derive(Clone)]
pub struct TechniqueParser;

impl TypedValueParser for TechniqueParser {
    type Value = Technique;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Technique, clap::Error> {
        Technique::named.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Technique::ALL.iter().map(|technique| technique.name().into())))
    }
}
