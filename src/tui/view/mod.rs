//! Drawing. Nothing here changes the app.

mod bars;
mod dialogs;
mod grid;
mod help;
mod inquiry;
mod lesson;
mod lists;
mod panel;
mod text;

use ratatui::buffer::Buffer;

use super::app::{App, Screen};
use super::layout::{Layout, SMALLEST};
use crate::store::Switch;
pub use bars::key_at;
pub use lists::item_at;
use text::Page;

pub fn draw(app: &App, buffer: &mut Buffer) {
    if app.theme.page != Default::default() {
        buffer.set_style(buffer.area, app.theme.page);
    }
    match app.layout() {
        Some(layout) => draw_screen(app, &layout, buffer),
        None => {
            let mut page = Page::new(buffer.area.width);
            page.add("Window too small.", app.theme.warning);
            page.add(&format!("It needs {}x{}.", SMALLEST.width, SMALLEST.height), app.theme.page);
            page.draw(buffer.area, 0, &app.theme, buffer);
        }
    }
    if app.settings.is_on(Switch::Ascii) {
        buffer.content.iter_mut().for_each(|cell| {
            if let Some(plain) = cell.symbol().chars().next().and_then(in_ascii) {
                cell.set_char(plain);
            }
        });
    }
}

fn draw_screen(app: &App, layout: &Layout, buffer: &mut Buffer) {
    bars::header(app, layout, buffer);
    bars::key_bar(app, layout, buffer);
    match &app.screen {
        Screen::Help { scroll } => return help::draw(app, layout, *scroll, buffer),
        Screen::List(list) if list.has_preview() => {
            return lists::picker(app, list, layout, buffer);
        }
        _ => grid::draw(&grid::Scene::of(app), layout.grid, &app.theme, buffer),
    }
    match &app.screen {
        Screen::List(list) => lists::side_list(app, list, layout, buffer),
        _ => {
            panel::draw(app, layout, buffer);
            dialogs::draw(app, layout, buffer);
        }
    }
}

/// How far help or the panel can be read on.
pub fn scroll_end(app: &App, layout: &Layout) -> usize {
    match (&app.screen, app.lesson()) {
        (Screen::Help { .. }, _) => help::scroll_end(app, layout),
        (_, Some(hint)) => hint.lesson.sentences.len(),
        (_, None) => panel::page(app, layout).scroll_end(layout.panel),
    }
}

fn in_ascii(symbol: char) -> Option<char> {
    match symbol {
        '─' => Some('-'),
        '━' => Some('='),
        '│' => Some(':'),
        '┃' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '·' | '…' => Some('.'),
        '▸' => Some('>'),
        '↑' => Some('^'),
        '↓' => Some('v'),
        _ => None,
    }
}
