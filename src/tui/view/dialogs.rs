//! Boxes over the grid: the file prompt, a question, and work in progress.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::text::{Page, fitted, frame};
use crate::format;
use crate::tui::app::{App, Prompt, Purpose, Screen};
use crate::tui::event::Overwrite;
use crate::tui::layout::Layout;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let (title, text) = match &app.screen {
        Screen::Prompt(prompt) => return draw_prompt(app, prompt, layout, buffer),
        Screen::Overwrite(Overwrite { request, is_collection }) => {
            let state = if *is_collection {
                "holds several boards, which would all be lost"
            } else {
                "exists"
            };
            ("Write", format!("{} {state}. Overwrite it? y / n", format::clean(&request.path)))
        }
        Screen::Opening(path) => ("Open", format!("Reading {}…", format::clean(path))),
        Screen::Generating { level, tries: 0 } => {
            ("Generate", format!("Making a puzzle: {}…", level.name()))
        }
        Screen::Generating { level, tries } => {
            ("Generate", format!("Making a puzzle: {}, {tries} tried…", level.name()))
        }
        _ => return,
    };
    let mut page = Page::new(layout.centre_box(50, 0).width - 4);
    page.add(&text, Style::new());
    let area = layout.centre_box(50, page.height() as u16 + 2);
    frame(area, title, &app.theme, buffer);
    page.draw(area.inner(Margin::new(2, 1)), 0, &app.theme, buffer);
}

fn draw_prompt(app: &App, prompt: &Prompt, layout: &Layout, buffer: &mut Buffer) {
    let (theme, area) = (&app.theme, layout.centre_box(72, 14));
    let (title, advice) = match prompt.purpose {
        Purpose::Open => ("Open a file", "Any kind of puzzle file. Tab lists and completes names."),
        Purpose::Write => (
            "Write to a file",
            "The ending chooses the format: .sdk or .json keep entries and notes; .txt, .sdm and .csv only the digits.",
        ),
    };
    frame(area, title, theme, buffer);
    let inside = area.inner(Margin::new(2, 1));

    let (x, y) = buffer.set_stringn(inside.x, inside.y, "> ", 2, theme.accent);
    let room = inside.width - 3;
    let scroll = prompt.input.visual_scroll(room.into());
    let mut hidden = 0;
    let shown = prompt.input.value().chars().skip_while(|symbol| {
        hidden += textwrap::core::display_width(symbol.encode_utf8(&mut [0; 4]));
        hidden <= scroll && scroll > 0
    });
    // Spaces count here, so each character is cleaned on its own.
    let shown: String = shown
        .filter(|&symbol| symbol == ' ' || !format::clean(&symbol.to_string()).is_empty())
        .collect();
    buffer.set_stringn(x, y, shown, room.into(), Style::new());
    let cursor = (prompt.input.visual_cursor().saturating_sub(scroll) as u16).min(room);
    buffer.set_style(Rect::new(x + cursor, y, 1, 1), theme.selected);

    let below = Rect { y: y + 2, height: inside.height - 2, ..inside };
    let mut page = Page::new(below.width);
    match prompt.complaint {
        Some(complaint) => page.add(complaint, theme.warning),
        None if prompt.choices.is_empty() => page.add(advice, theme.faint),
        None => {}
    }
    let first =
        prompt.chosen.map_or(0, |chosen| chosen.saturating_sub(usize::from(below.height) / 2));
    for (index, path) in
        prompt.choices.iter().enumerate().skip(first).take(usize::from(below.height) + 1)
    {
        let name = &path[path
            .trim_end_matches(std::path::is_separator)
            .rfind(std::path::is_separator)
            .map_or(0, |at| at + 1)..];
        let style = if prompt.chosen == Some(index) { theme.selected } else { Style::new() };
        page.add(fitted(&format::clean(name), below.width.into()).trim_end(), style);
    }
    page.draw(below, 0, theme, buffer);
}
