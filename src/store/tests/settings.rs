//! The settings file.

use super::*;
use crate::store::settings::SettingsFile;

#[test]
fn a_bad_setting_gets_its_line_and_cause() {
    for (text, message) in [
        ("timer = false\nmouse = 3", "line 2: mouse must be true or false"),
        ("\n\ntimmer = true", "line 3: there is no setting called \"timmer\""),
        ("theme = \"pink\"", "line 1: theme must be \"auto\", \"dark\""),
        ("[keys]\nhint = 5", "line 2: give a key in quotes"),
        ("timer = true\n\n[colours]\nred = 1", "line 3: there is no setting called \"colours\""),
        ("timer = true\ntheme = dark", "line 2: "),
    ] {
        let error = format!("{:#}", Settings::parse(text).unwrap_err());
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn changing_a_setting_keeps_the_rest_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "# mine\ntimer = true # ticks\n\n[keys]\nhint = \"x\"\n").unwrap();
    let file = SettingsFile::new(path.clone());
    let before = file.load().unwrap();
    let mut after = before.clone();
    after.toggle(Switch::Timer);
    after.theme = ThemeName::Mono;
    file.update(&before, &after).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\ntimer = false # ticks\ntheme = \"mono\"\n\n[keys]\nhint = \"x\"\n"
    );

    fs::write(&path, "timer = ").unwrap();
    assert!(file.update(&before, &after).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "timer = ");
}

#[test]
fn the_manuals_example_is_the_defaults() {
    let manual = include_str!("../../../docs/settings-and-saves.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let mut settings = Settings::parse(example).unwrap();
    settings.keys.clear();
    assert_eq!(settings, Settings::default());
    assert!(Switch::ALL.iter().all(|switch| example.contains(switch.name())));
}
