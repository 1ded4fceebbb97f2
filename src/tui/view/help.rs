//! The help screen: what the editor does, and the key table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text::{Page, frame};
use crate::tui::app::App;
use crate::tui::keymap::{Action, Group};
use crate::tui::layout::Layout;

fn area(layout: &Layout) -> Rect {
    layout.centre_box(78, 70)
}

fn inside(layout: &Layout) -> Rect {
    area(layout).inner(Margin::new(2, 1))
}

pub fn draw(app: &App, layout: &Layout, scroll: usize, buffer: &mut Buffer) {
    frame(area(layout), "Help", &app.theme, buffer);
    page(app, inside(layout).width).draw(inside(layout), scroll, &app.theme, buffer);
}

pub fn scroll_end(app: &App, layout: &Layout) -> usize {
    page(app, inside(layout).width).scroll_end(inside(layout))
}

fn page(app: &App, width: u16) -> Page {
    let (theme, plain) = (&app.theme, Style::new());
    let key = |action: Action| app.keymap.label(action);
    let mut page = Page::new(width);
    page.add("Fill the grid so that no digit stands twice in a row, a column or a 3x3 box. Cells are named by row and column: r1c1 is top left.", plain);
    page.gap();
    let modes = [
        ("Clues  ", "Copy a grid: each key fills a cell and moves on. Or paste one.".to_owned()),
        (
            "Solve  ",
            format!(
                "The clues are locked. {} switches between the two modes.",
                key(Action::SwitchMode)
            ),
        ),
    ];
    for (name, text) in modes {
        page.add_after(Span::styled(name, theme.accent), &text, plain);
    }
    let stuck = format!(
        "{} checks for mistakes, {} gives a hint, {} writes notes.",
        key(Action::Check),
        key(Action::Hint),
        key(Action::Notes)
    );
    page.add_after(Span::styled("Stuck  ", theme.accent), &stuck, plain);
    page.gap();
    let looks = [
        (" 5 ", theme.clue, "a clue"),
        (" 5 ", theme.entry, "your entry"),
        (" 5!", theme.conflict, "a conflict"),
        ("*5 ", theme.wrong, "wrong or suspect"),
    ];
    let looks = looks.into_iter().flat_map(|(cell, style, meaning)| {
        [Span::styled(cell, style), Span::raw(format!(" {meaning}   "))]
    });
    page.lines.push(Line::from_iter(looks));

    for group in Group::ALL {
        page.gap();
        page.add(group.title(), theme.clue);
        for &action in Action::ALL.iter().filter(|action| action.row().group == group) {
            let keys = format!("  {:11} ", app.keymap.labels(action).join(" "));
            page.add_after(Span::styled(keys, theme.accent), action.row().description, plain);
        }
    }
    page
}
