//! The line above the grid and the key bar below it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::page::fitted;
use crate::board::words;
use crate::editor::clock;
use crate::game::Mode;
use crate::store::Switch;
use crate::tui::key::Key;
use crate::tui::view::View;

/// A key of the bar, and its word.
type Button = (Key, &'static str);

pub fn draw_header(view: &View<'_>, buffer: &mut Buffer) {
    let (area, theme, game) = (view.layout.header, &view.theme, view.editor.game());
    let style = if game.mode() == Mode::Solve { theme.accent } else { theme.selected.bold() };
    let mut state =
        Line::from(Span::styled(format!(" {} ", words::capitalised(game.mode().name())), style));
    if view.editor.has_a_clock() && view.editor.settings().is_on(Switch::Timer) {
        state.push_span(Span::styled(format!(" {}", clock(game.elapsed)), theme.faint));
    }
    let room = area.width.saturating_sub(state.width() as u16);
    buffer.set_line(area.x + room, area.y, &state, area.width);

    let mut title = Line::from(Span::styled("ninefold", theme.accent));
    if let Some(name) = &game.title {
        title.push_span(Span::styled(" · ", theme.faint));
        title.push_span(fitted(name, usize::from(room).saturating_sub(title.width() + 1)));
    }
    if room >= "ninefold".len() as u16 {
        buffer.set_line(area.x, area.y, &title, room);
    }
}

fn label(key: Key) -> String {
    match key {
        Key::Up => "↑".to_owned(),
        Key::Down => "↓".to_owned(),
        _ => key.to_string(),
    }
}

/// Each button that fits, with its place. The last three are the last to go.
fn placed(buttons: Vec<Button>, bar: Rect) -> Vec<(Button, Rect)> {
    const GAP: u16 = 2;
    let width = |&(key, word): &Button| (label(key).chars().count() + 1 + word.len()) as u16;
    let mut buttons: Vec<(Button, u16)> =
        buttons.into_iter().map(|button| (button, width(&button))).collect();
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

pub fn draw_key_bar(buttons: Vec<Button>, view: &View<'_>, buffer: &mut Buffer) {
    for ((key, word), area) in placed(buttons, view.layout.key_bar) {
        let (x, _) =
            buffer.set_stringn(area.x, area.y, label(key), area.width.into(), view.theme.accent);
        buffer.set_string(x + 1, area.y, word, view.theme.faint);
    }
}

/// The key that a click on the bar stands for.
pub fn key_at(buttons: Vec<Button>, bar: Rect, position: Position) -> Option<Key> {
    placed(buttons, bar)
        .into_iter()
        .find(|(_, area)| area.contains(position))
        .map(|((key, _), _)| key)
}
