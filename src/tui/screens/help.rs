//! The help screen: the dozen keys that matter, and behind them the whole key table.

use std::slice;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::{Rules, words};
use crate::editor::{Action, Group};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Page, frame};

/// Actions that share a row, and its words.
type Row = (&'static [Action], &'static str);

const DOZEN: [Row; 12] = [
    (&[Action::Digit], "Write a digit; the arrows move"),
    (&[Action::Blank], "Leave the cell blank, or erase it"),
    (&[Action::SwitchMode], "Switch between typing clues and playing"),
    (&[Action::Undo], "Undo"),
    (&[Action::Check], "Check for mistakes; again tells more"),
    (&[Action::Hint], "Get a hint; again tells more"),
    (&[Action::Notes, Action::FillNotes], "Write notes, or fill them all in"),
    (&[Action::Generate], "Make a puzzle"),
    (&[Action::Open, Action::Newest], "Open a file or a photo, or the newest one"),
    (&[Action::Lessons], "Learn and practise techniques"),
    (&[Action::Menu], "Find any other action"),
    (&[Action::Quit], "Quit; the game is saved"),
];

/// The rows of the key table that are one thing to a player.
const MERGED: [Row; 7] = [
    (&[Action::Left, Action::Down, Action::Up, Action::Right], "Move"),
    (
        &[Action::SelectLeft, Action::SelectDown, Action::SelectUp, Action::SelectRight],
        "Select cells",
    ),
    (&[Action::Yes, Action::No], "Answer a question about the paper"),
    (&[Action::InsertBlank, Action::PullBack], "Make room for a skipped key, or take one out"),
    (&[Action::Paint, Action::ClearPaint], "Paint, or clear all paint"),
    (&[Action::ReadOn, Action::ReadBack], "Read on or back, or choose a fix"),
    (&[Action::NextBoard, Action::PreviousBoard], "Next or previous board of the file"),
];

#[derive(Default)]
pub enum Help {
    #[default]
    Brief,
    EveryKey {
        scroll: usize,
    },
}

impl Screen for Help {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Help>> {
        let mut keys = Vec::new();
        if let Help::Brief = self {
            let again = [Key::Enter, Key::Down].into_iter().chain(view.key(Action::Help));
            keys.push(bind(again, "every key", |help: &mut Help, view| help.scroll(1, view)));
        }
        let moves = movement(self, view).into_iter();
        keys.extend(moves.map(|it| if let Help::Brief = self { it.unlisted() } else { it }));
        keys.push(close("close"));
        keys
    }

    fn other_key(&mut self, _: Key, _: &View<'_>) -> Next {
        Next::Close
    }

    fn click(&mut self, _: Position, _: &View<'_>) -> Next {
        Next::Close
    }

    fn scroll(&mut self, lines: isize, view: &View<'_>) -> Next {
        *self = match *self {
            Help::Brief if lines < 0 => Help::Brief,
            Help::Brief => Help::EveryKey { scroll: 0 },
            Help::EveryKey { scroll: 0 } if lines < 0 => Help::Brief,
            Help::EveryKey { scroll } => {
                let page = every_key(view);
                let end = page.scroll_end(inside(&page, view));
                Help::EveryKey { scroll: scroll.saturating_add_signed(lines).min(end) }
            }
        };
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (title, page, scroll) = match *self {
            Help::Brief => ("Help", brief(view), 0),
            Help::EveryKey { scroll } => ("Every key", every_key(view), scroll),
        };
        frame(area(page.height(), view), title, &view.theme, buffer);
        page.draw(inside(&page, view), scroll, &view.theme, buffer);
    }
}

const MARGIN: Margin = Margin::new(2, 1);

fn area(lines: usize, view: &View<'_>) -> Rect {
    view.layout.centre_box(78, lines as u16 + 2 * MARGIN.vertical)
}

fn inside(page: &Page, view: &View<'_>) -> Rect {
    area(page.height(), view).inner(MARGIN)
}

fn blank_page(view: &View<'_>) -> Page {
    Page::new(area(1, view).inner(MARGIN).width)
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

fn brief(view: &View<'_>) -> Page {
    let (theme, mut page) = (&view.theme, blank_page(view));
    let aim = aim(view.editor.game().rules());
    page.add(&format!("{aim} Cells are named by row and column: r1c1 is top left."), Style::new());
    page.gap();
    for row in DOZEN {
        add_row(row, view, &mut page);
    }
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
    page
}

fn every_key(view: &View<'_>) -> Page {
    let mut page = blank_page(view);
    for group in Group::ALL {
        page.gap();
        page.add(group.title(), view.theme.clue);
        for action in Action::ALL.iter().filter(|action| action.row().group == group) {
            match MERGED.into_iter().find(|(actions, _)| actions.contains(action)) {
                Some(row) if row.0[0] == *action => add_row(row, view, &mut page),
                Some(_) => {}
                None => {
                    add_row((slice::from_ref(action), action.row().description), view, &mut page)
                }
            }
        }
    }
    page
}

fn add_row((actions, words): Row, view: &View<'_>, page: &mut Page) {
    let keys = Vec::from_iter(actions.iter().flat_map(|&action| view.keymap.labels(action)));
    let keys = (keys.join(" "))
        .replace("Shift-left Shift-down Shift-up Shift-right", "Shift-arrows")
        .replace("Left h Down j Up k Right l", "Arrows hjkl");
    page.add_after(Span::styled(format!("  {keys:14} "), view.theme.accent), words, Style::new());
}
