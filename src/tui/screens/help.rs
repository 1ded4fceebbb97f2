//! The help screen: what the editor does, and the key table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::{Rules, words};
use crate::editor::{Action, Group};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Page, frame};

#[derive(Default)]
pub struct Help {
    scroll: usize,
}

impl Screen for Help {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Help>> {
        movement(self, view).into_iter().chain([close("close")]).collect()
    }

    fn other_key(&mut self, _: Key, _: &View<'_>) -> Next {
        Next::Close
    }

    fn click(&mut self, _: Position, _: &View<'_>) -> Next {
        Next::Close
    }

    fn scroll(&mut self, lines: isize, view: &View<'_>) -> Next {
        let end = page(view).scroll_end(inside(view));
        self.scroll = self.scroll.saturating_add_signed(lines).min(end);
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        frame(area(view), "Help", &view.theme, buffer);
        page(view).draw(inside(view), self.scroll, &view.theme, buffer);
    }
}

fn area(view: &View<'_>) -> Rect {
    view.layout.centre_box(78, 90)
}

fn inside(view: &View<'_>) -> Rect {
    area(view).inner(Margin::new(2, 1))
}

/// The rules of the board that is open.
fn aim(rules: &Rules) -> String {
    let (rows, columns) = rules.size().box_shape();
    let block =
        if rules.has_regions() { "region".to_owned() } else { format!("{rows}x{columns} box") };
    let mut text =
        format!("Fill the grid so that no digit stands twice in a row, a column or a {block}.");
    for extra in rules.extras() {
        text += &format!(" {}.", words::capitalised(extra.summary()));
    }
    if rules.has_cages() {
        text += " A cage has solid walls. Its digits differ, and add up to the sum above it.";
    }
    text
}

fn page(view: &View<'_>) -> Page {
    let (theme, plain) = (&view.theme, Style::new());
    let key = |action: Action| view.keymap.label(action);
    let mut page = Page::new(inside(view).width);
    let aim = aim(view.editor.game().rules());
    page.add(&format!("{aim} Cells are named by row and column: r1c1 is top left."), plain);
    page.gap();
    let modes = [
        (
            "Clues  ",
            "Copy a grid: each key fills a cell and moves on. Or paste one, or drop a photo."
                .to_owned(),
        ),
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
        (" 5 ", theme.clue, "clue"),
        (" 5 ", theme.entry, "entry"),
        (" 5!", theme.conflict, "conflict"),
        ("*5 ", theme.wrong, "suspect"),
        ("?5 ", theme.doubtful, "doubtful"),
        ("~5 ", theme.guess, "guess"),
    ];
    let looks = looks.into_iter().flat_map(|(cell, style, meaning)| {
        [Span::styled(cell, style), Span::raw(format!(" {meaning}  "))]
    });
    page.lines.push(Line::from_iter(looks));

    for group in Group::ALL {
        page.gap();
        page.add(group.title(), theme.clue);
        for &action in Action::ALL.iter().filter(|action| action.row().group == group) {
            let keys = format!("  {:12} ", view.keymap.labels(action).join(" "));
            page.add_after(Span::styled(keys, theme.accent), action.row().description, plain);
        }
    }
    page
}
