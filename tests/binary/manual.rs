//! Every `console` example in the README and `docs/` prints what it shows.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::BINARY;

#[test]
fn the_examples_run_as_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let path = format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display());
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().unwrap() == "md") {
        let (text, home) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("/bin/sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(home.path())
                .stdin(Stdio::null());
            let output =
                shell.env_clear().env("PATH", &path).env("HOME", home.path()).output().unwrap();
            assert_eq!(
                String::from_utf8(output.stdout).unwrap().trim_end(),
                shown,
                "{}: {command}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples >= 10);
}
