use super::*;
use crate::format::clean;

fn titled() -> String {
    format!("Café “crème”\n{}", classic("c c c c c c c c c", "."))
}

#[test]
fn every_encoding_gives_the_same_board_and_title() {
    let text = titled();
    let units = || text.encode_utf16();
    let mut files: Vec<Vec<u8>> = vec![
        format!("\u{feff}{text}").into(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        text.trim_end().into(),
    ];
    files.extend(["\r\n", "\r", "\r\r", " \n", "\n\n"].map(|end| text.replace('\n', end).into()));
    for file in files {
        is_classic(&file);
        assert_eq!(only(&file).title(), Some("Café “crème”"));
    }
    is_classic(CLASSIC.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    is_classic(CLASSIC.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
}

#[test]
fn typographic_characters_stand_for_plain_ones() {
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for text in [CLASSIC, &classic("c,c,c,c,c,c,c,c,c", ""), &classic("[c,c,c,c,c,c,c,c,c]", "0")] {
        is_classic(text.chars().map(full_width).collect::<String>());
    }
    is_classic(titled().replace(' ', "\u{a0}"));
    is_classic(titled().replace(' ', "&nbsp;"));
    is_classic(titled().replace('5', "\x1b[1;31m5\x1b[0m"));
    is_classic(titled().replace('5', "\x1b[31m5\x1b(B\x1b[m"));
    is_classic(CLASSIC.replace("...", "…"));
    is_classic(CLASSIC.replace('5', "5\u{fe0f}\u{20e3}").replace('.', "⬜\u{fe0f}"));
    is_classic(format!("\u{200e}{CLASSIC}\u{200b}\x1a"));
}

#[test]
fn titles_and_messages_are_safe_for_a_terminal() {
    assert_eq!(clean(" a\x1b[2J\u{202e}b\t\r\n c\x07\u{9b} \u{2066} "), "ab c");
    let record = only(format!("#D \x1b]0;owned\x07\u{202e}{}\n{CLASSIC}", "x".repeat(500)));
    let title = record.title().unwrap();
    assert!(title.starts_with("xx") && title.ends_with('…'));
    assert_eq!(title.chars().count(), 120);
    is_refused(with(CLASSIC, 3, "\x1b"), "holds U+001B");
    is_refused(classic("c,c,c,c,c,c,c,c,c,", "").replacen('3', "3\x1b", 1), "r1c2 holds");
}

#[test]
fn a_title_is_not_a_files_signature() {
    for title in ["#D 9ftypavif", "#D From WEBP", "BMW club", "GIFT", "MZ 3", "ID3", "%! easy"] {
        is_classic(format!("{title}\n{CLASSIC}"));
    }
}

#[test]
fn files_that_are_not_text_are_named() {
    for (start, words) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"RIFF\x10\0\0\0WEBP", "an image"),
        (b"II*\0\x08\0\0\0", "save it as JPEG or PNG"),
        (b"BM\x36\0\x0c\0\0\0\0\0", "save it as JPEG or PNG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "save it as JPEG or PNG"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls,"),
        (b"\xff\xfe\0\0", "UTF-32"),
        (b"BZh91AY&SY", "compressed"),
        (b"PK\x03\x04", ".xlsx"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1", "rich-text"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"\x7fELF\x02\x01\x01\0\0\xff", "a binary file"),
    ] {
        is_refused([start, b"\n", CLASSIC.as_bytes()].concat(), words);
    }
}
