//! The editor in lines of words, for screen readers and dumb terminals. It has no rules of its own.

mod dialogue;
mod help;
mod lists;
mod order;
mod reading;
mod report;
mod runtime;
#[cfg(test)]
mod tests;

pub use runtime::run;
