//! The line above the grid and the key bar below it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::text::{clock, fitted};
use crate::game::Mode;
use crate::store::Switch;
use crate::tui::app::{App, List, ListKind, Purpose, Screen};
use crate::tui::key::Key;
use crate::tui::keymap::Action;
use crate::tui::layout::Layout;

pub fn header(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let (area, theme, mode) = (layout.header, &app.theme, app.game.mode());
    let name = match mode {
        Mode::Clues => " Clues ",
        Mode::Solve => " Solve ",
        Mode::Notes => " Notes ",
        Mode::Answer => " Answer ",
    };
    let mut state = Line::from(Span::styled(
        name,
        if mode == Mode::Solve { theme.accent } else { theme.selected.bold() },
    ));
    if mode != Mode::Clues && app.settings.is_on(Switch::Timer) {
        state.push_span(Span::styled(format!(" {}", clock(app.game.elapsed)), theme.faint));
    }
    let room = area.width.saturating_sub(state.width() as u16);
    buffer.set_line(area.x + room, area.y, &state, area.width);

    let mut title = Line::from(Span::styled("ninefold", theme.accent));
    if let Some(name) = &app.game.title {
        title.push_span(Span::styled(" · ", theme.faint));
        title.push_span(fitted(name, usize::from(room).saturating_sub(title.width() + 1)));
    }
    buffer.set_line(area.x, area.y, &title, room);
}

/// A key of the bar, and its word.
type Button = (Key, &'static str);

/// The keys worth showing now. If not all fit, the last three are the last to go.
fn buttons(app: &App) -> Vec<Button> {
    use Action::*;
    let bound = |actions: &[(Action, &'static str)]| -> Vec<Button> {
        actions.iter().filter_map(|&(action, word)| Some((app.keymap.key(action)?, word))).collect()
    };
    let named = |actions: &[Action]| {
        bound(&actions.iter().map(|&action| (action, action.row().name)).collect::<Vec<_>>())
    };
    let (up, down, close) = ((Key::Up, "up"), (Key::Down, "down"), (Key::Esc, "close"));
    let own = match &app.screen {
        Screen::Board if app.lesson().is_some() => {
            [bound(&[(Hint, "apply"), (ReadOn, "next sentence"), (ReadBack, "back")]), vec![close]]
                .concat()
        }
        Screen::Board => match app.game.mode() {
            Mode::Clues => {
                [bound(&[(SwitchMode, "solve")]), named(&[Samples, Open, Check, Undo, NewBoard])]
                    .concat()
            }
            Mode::Solve => {
                [named(&[Notes, Check, Hint, Undo, Samples]), bound(&[(SwitchMode, "clues")])]
                    .concat()
            }
            Mode::Notes => [
                bound(&[(Notes, "digits"), (FillNotes, "fill notes")]),
                named(&[Check, Hint, Undo]),
            ]
            .concat(),
            Mode::Answer => {
                [bound(&[(Backspace, "take back"), (Check, "check")]), vec![(Key::Esc, "stop")]]
                    .concat()
            }
        },
        Screen::Paused => return bound(&[(Pause, "go on"), (Quit, "quit")]),
        Screen::Help { .. } => return vec![up, down, close],
        Screen::List(List { kind: ListKind::Recent { is_deleting: true, .. }, .. }) => {
            return vec![(Key::Char('y'), "delete"), (Key::Char('n'), "keep")];
        }
        Screen::List(List { kind, .. }) => {
            return match kind {
                ListKind::Recent { .. } => {
                    vec![up, down, (Key::Enter, "continue"), (Key::Char('d'), "delete"), close]
                }
                ListKind::Boards(_) => vec![up, down, (Key::Enter, "open"), close],
                ListKind::Settings => vec![up, down, (Key::Enter, "change"), close],
                ListKind::Menu | ListKind::Levels => vec![up, down, (Key::Enter, "choose"), close],
            };
        }
        Screen::Prompt(prompt) => {
            let verb = if prompt.purpose == Purpose::Open { "open" } else { "write" };
            return vec![(Key::Tab, "complete"), (Key::Enter, verb), (Key::Esc, "cancel")];
        }
        Screen::Overwrite(_) => {
            return vec![(Key::Char('y'), "overwrite"), (Key::Char('n'), "choose another name")];
        }
        Screen::Opening(_) | Screen::Generating { .. } => return vec![(Key::Esc, "cancel")],
    };
    [own, named(&[Menu, Help, Quit])].concat()
}

fn label(key: Key) -> String {
    match key {
        Key::Up => "↑".to_owned(),
        Key::Down => "↓".to_owned(),
        _ => key.to_string(),
    }
}

/// Each button that fits, with its place.
fn placed(app: &App, bar: Rect) -> Vec<(Button, Rect)> {
    const GAP: u16 = 2;
    let width = |&(key, word): &Button| (label(key).chars().count() + 1 + word.len()) as u16;
    let mut buttons: Vec<(Button, u16)> =
        buttons(app).into_iter().map(|button| (button, width(&button))).collect();
    while buttons.iter().map(|(_, width)| width + GAP).sum::<u16>() > bar.width + GAP {
        buttons.remove(buttons.len().saturating_sub(4));
    }
    let mut x = bar.x;
    let place = |(button, width): (Button, u16)| {
        x += width + GAP;
        (button, Rect::new(x - width - GAP, bar.y, width, 1))
    };
    buttons.into_iter().map(place).collect()
}

pub fn key_bar(app: &App, layout: &Layout, buffer: &mut Buffer) {
    for ((key, word), area) in placed(app, layout.key_bar) {
        let (x, _) =
            buffer.set_stringn(area.x, area.y, label(key), area.width.into(), app.theme.accent);
        buffer.set_string(x + 1, area.y, word, app.theme.faint);
    }
}

/// The key that a click on the bar stands for.
pub fn key_at(app: &App, layout: &Layout, position: Position) -> Option<Key> {
    placed(app, layout.key_bar)
        .into_iter()
        .find(|(_, area)| area.contains(position))
        .map(|((key, _), _)| key)
}
