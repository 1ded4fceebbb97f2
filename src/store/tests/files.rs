//! Leftovers, locks and the system's errors.

use super::*;
use crate::store::games::Games;
use crate::store::lock::has_no_locks;
use crate::store::settings::SettingsFile;

#[test]
fn what_killed_writes_leave_is_removed_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let kept = [
        ".settings.toml.backup",
        ".settings.toml.202612",
        "1-1.json",
        "1-1.7.damaged",
        "notes.txt",
    ];
    for name in kept.iter().chain(&[
        ".1-1.json.a8Zk0q",
        ".latest.123456",
        ".1-1.pgm.abcdef",
        ".settings.toml.a8Zk0q",
    ]) {
        fs::write(folder.path().join(name), name).unwrap();
    }
    Games::new(folder.path().into()).tidy();
    SettingsFile::new(folder.path().join("settings.toml")).tidy();
    let left: Vec<String> =
        contents(folder.path()).into_iter().filter(|text| !text.is_empty()).collect();
    assert!(
        left.len() == kept.len() && kept.iter().all(|name| left.iter().any(|it| it == name)),
        "{left:?}"
    );
}

#[test]
fn only_a_file_system_without_locks_excuses_a_failed_lock() {
    assert!(has_no_locks(&std::io::ErrorKind::Unsupported.into()));
    assert!(!has_no_locks(&std::io::ErrorKind::PermissionDenied.into()));
}

#[test]
fn system_errors_are_worded_without_their_numbers_at_any_depth() {
    let error = anyhow::Error::from(fs::read("no such file").unwrap_err())
        .context("cannot read")
        .context("game");
    assert!(
        in_words(&error).starts_with("game: cannot read: ")
            && !in_words(&error).contains("os error")
    );
}
