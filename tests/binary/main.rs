//! The real binary, from outside.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod architecture;
mod coach;
mod commands;
#[cfg(unix)]
mod editor;
mod formats;
#[cfg(unix)]
mod manual;
mod mark;
#[cfg(all(unix, feature = "pictures"))]
mod pdfs;
#[cfg(unix)]
mod plain;
mod print;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod rules;
mod saves;
#[cfg(unix)]
mod screenshots;
#[cfg(unix)]
mod stats;
mod support;
#[cfg(unix)]
mod ways;
