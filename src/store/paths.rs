//! Paths as people type them, and as terminals paste a file that is dropped on them.

use std::cmp::Reverse;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail};
use percent_encoding::percent_decode_str;

/// No shell stands between a prompt and us, so `~` is ours to expand.
pub fn expanded(typed: &str) -> PathBuf {
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    }
}

/// Whether the text begins as a whole path does, in any terminal's quoting.
pub fn is_dropped(text: &str) -> bool {
    let bare = text.trim_start().trim_start_matches(['\'', '"']);
    let has_a_drive = matches!(bare.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', ..]);
    let has_a_root = bare.starts_with('/') && !bare.starts_with("//") && !bare.starts_with("/*");
    let is_one_line = !text.trim().contains(['\n', '\r']);
    bare.starts_with("file://")
        || (is_one_line && (has_a_drive || has_a_root || bare.starts_with("~/")))
}

/// Each way to read the text as a path, the likeliest last.
fn readings(text: &str) -> impl DoubleEndedIterator<Item = PathBuf> {
    let trimmed = text.trim();
    let only_word =
        shlex::split(trimmed).filter(|words| words.len() == 1).map(|words| words.concat());
    // A backslash is Windows's separator, and no escape there.
    let within = |quote: char| trimmed.strip_prefix(quote)?.strip_suffix(quote);
    let in_quotes = within('"').or(within('\'').filter(|_| cfg!(windows)));
    let only_word = only_word.filter(|_| !cfg!(windows) && trimmed.get(1..3) != Some(":\\"));
    let readings = [Some(text), Some(trimmed), only_word.as_deref(), in_quotes];
    readings.map(|reading| reading.map(local)).into_iter().flatten()
}

/// The path that a terminal has pasted so.
pub fn unquoted(text: &str) -> PathBuf {
    readings(text).next_back().unwrap_or_default()
}

/// The file that the text stands for: the first reading of it that exists, or else the likeliest.
pub(super) fn meant_by(text: &str) -> Result<PathBuf> {
    let words = shlex::split(text).unwrap_or_default();
    match readings(text).find(|path| path.exists()) {
        None if words.len() > 1 && words.iter().all(|word| local(word).is_file()) => {
            bail!("{} files at once: drop one at a time", words.len())
        }
        found => Ok(found.unwrap_or_else(|| unquoted(text))),
    }
}

fn local(word: &str) -> PathBuf {
    let Some(url) = word.strip_prefix("file://") else { return expanded(word) };
    // What comes before the path is the name of this machine.
    let path = percent_decode_str(&url[url.find('/').unwrap_or(0)..]).decode_utf8_lossy();
    PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })
}

/// The paths that begin with `typed`, in order. Folders end in a separator.
pub fn completions(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(expanded(if folder.is_empty() { "." } else { folder }));
    let offered = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_offered = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
        is_offered.then(|| {
            let end = if entry.path().is_dir() { path::MAIN_SEPARATOR_STR } else { "" };
            format!("{folder}{name}{end}")
        })
    };
    let mut paths: Vec<String> =
        entries.into_iter().flatten().flatten().filter_map(offered).collect();
    paths.sort_unstable();
    paths
}

/// Orders paths as they were typed by when they were last changed.
pub fn newest_first(paths: &mut [String]) {
    let changed = |path: &String| fs::metadata(expanded(path)).and_then(|it| it.modified()).ok();
    paths.sort_by_cached_key(|path| Reverse(changed(path)));
}
