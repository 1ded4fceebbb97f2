//! Dropped files and long collections.

use super::*;

#[cfg(unix)]
#[test]
fn a_dropped_file_opens_in_the_quoting_of_any_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("My Boards")).unwrap();
    fs::write(folder.path().join("My Boards/it's é.sdk"), CLASSIC).unwrap();
    let root = folder.path().display();
    for text in [
        format!("{root}/My\\ Boards/it\\'s\\ é.sdk "),
        format!("'{root}/My Boards/it'\\''s é.sdk' "),
        format!("file://{root}/My%20Boards/it%27s%20%C3%A9.sdk\r\n"),
        format!("file://localhost{root}/My%20Boards/it's%20é.sdk"),
        format!("\"{root}/My Boards/it's é.sdk\""),
        format!("{root}/My Boards/it's é.sdk"),
    ] {
        for input in [Input::paste(text.clone()), Input::typed_path(&text)] {
            assert_eq!(input.unwrap().file_name.as_deref(), Some("it's é.sdk"), "{text}");
        }
    }
    let fault = |text: String| in_words(&Input::paste(text).err().unwrap());
    assert!(fault(format!("{root}/No\\ such.sdk ")).ends_with("/No such.sdk: no such file"));
    assert!(fault(format!("\"{root}/My Boards/it's é.sdk\" ").repeat(2)).contains("one at a time"));
    assert_eq!(unquoted(r#""C:\My Boards\a.sdk" "#), Path::new(r"C:\My Boards\a.sdk"));
    assert_eq!(unquoted(r"C:\Boards\a.sdk"), Path::new(r"C:\Boards\a.sdk"));
}

#[test]
fn the_later_boards_of_a_long_collection_keep_all_that_the_first_do() {
    let rich = format!(
        r#"{{"title":"Last","clues":"{CLASSIC}","digits":"534{}","notes":{{"r1c4":"26"}}}}"#,
        &CLASSIC[3..]
    );
    let text = format!("{rich}\n{}{rich}\n", format!("{CLASSIC} Plain\n").repeat(2500));
    let (boards, remainder) =
        Collection::read(Input::paste(text).unwrap(), &|| true, &|_, _| {}).unwrap();
    assert!(boards.is_growing() && boards.len() == 1000);
    remainder.unwrap().finish();
    let whole = |index: usize| boards.get(index).map(|found| (found.state, found.title));
    assert_eq!(
        (boards.len(), whole(2501), whole(2000), whole(2502)),
        (2502, whole(0), whole(1), None)
    );
}
