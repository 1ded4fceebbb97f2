//! The README's pictures are the real editor. `NINEFOLD_REDRAW=1 cargo test screenshots` makes them anew.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use tempfile::TempDir;
use vt100::{Color, Screen};

use crate::pty::Editor;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const CELL: (u16, u16) = (10, 20);

fn dark_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(crate::saves::settings(home.path()), "theme = \"dark\"\ntimer = false").unwrap();
    home
}

fn is_shown_in(editor: &mut Editor, file: &str) {
    let path = Path::new(ROOT).join(file);
    if env::var_os("NINEFOLD_REDRAW").is_some() {
        fs::write(&path, svg(editor.settle().screen())).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    editor.wait_until(file, |screen| svg(screen) == committed);
}

#[test]
fn the_picture_of_conflicts_is_current() {
    let home = dark_home();
    let mut editor = Editor::start(home.path(), &["--sample", "classic"]);
    editor
        .wait_for("Level")
        .press("ll4l6ll8l9jjjjhh5jl5")
        .wait_for("36 of 81")
        .press("kk")
        .press("cc")
        .wait_for("takes back what is wrong");
    is_shown_in(&mut editor, "docs/editor.svg");
}

#[test]
#[cfg(feature = "pictures")]
fn the_picture_of_a_checked_photo_is_current() {
    let home = dark_home();
    let mut editor = Editor::start(home.path(), &[&format!("{ROOT}/assets/photo.jpg")]);
    editor.wait_for("finds the wrong cells").press("cc").wait_for("takes back what is wrong");
    is_shown_in(&mut editor, "docs/photo.svg");
}

fn svg(screen: &Screen) -> String {
    let (width, height) = (80 * CELL.0, 24 * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 {} {}' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' \
         font-size='16' text-anchor='middle'>\n<rect x='-10' y='-10' width='100%' height='100%' rx='8' fill='#121212'/>\n",
        width + 20,
        height + 20,
    );
    for row in 0..24 {
        for (column, cell) in (0..80).filter_map(|column| Some((column, screen.cell(row, column)?)))
        {
            let (x, y, ink, paper) =
                (column * CELL.0, row * CELL.1, hex(cell.fgcolor()), hex(cell.bgcolor()));
            if paper != "#121212" {
                write!(svg, "<rect x='{x}' y='{y}' width='10.4' height='20' fill='{paper}'/>")
                    .unwrap();
            }
            let symbol = cell.contents().trim();
            if symbol == "▀" {
                write!(svg, "<rect x='{x}' y='{y}' width='10.4' height='10' fill='{ink}'/>")
                    .unwrap();
            } else if let Some((path, weight)) = strokes(symbol) {
                write!(
                    svg,
                    "<path d='M{} {}{path}' fill='none' stroke='{ink}' stroke-width='{weight}'/>",
                    x + 5,
                    y + 10
                )
                .unwrap();
            } else if !symbol.is_empty() {
                let (bold, text) = (
                    if cell.bold() { " font-weight='bold'" } else { "" },
                    symbol.replace('<', "&lt;"),
                );
                write!(svg, "<text x='{}' y='{}' fill='{ink}'{bold}>{text}</text>", x + 5, y + 15)
                    .unwrap();
            }
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Lines are drawn from the middle of the cell, since a browser's font would leave gaps.
fn strokes(symbol: &str) -> Option<(&'static str, u8)> {
    let path = match symbol {
        "─" | "━" => "m-5 0h10",
        "│" | "┃" => "m0-10v20",
        "┼" | "╋" => "m-5 0h10m-5-10v20",
        "┏" => "m5 0h-5v10",
        "┓" => "m-5 0h5v10",
        "┗" => "m5 0h-5v-10",
        "┛" => "m-5 0h5v-10",
        "┳" => "v10m-5-10h10",
        "┻" => "v-10m-5 10h10",
        "┣" => "h5m-5-10v20",
        "┫" => "h-5m5-10v20",
        _ => return None,
    };
    Some((path, if "─│┼".contains(symbol) { 1 } else { 2 }))
}

fn hex(colour: Color) -> String {
    let [red, green, blue] = match colour {
        Color::Idx(1) => [224, 62, 54],
        Color::Idx(index @ 16..232) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => [18; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
