//! Lists: small ones beside the grid, and pickers with a preview.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::grid::{self, Scene};
use super::text::{Page, ago, clock, fitted, frame};
use crate::board::{Board, words};
use crate::coach::Level;
use crate::store::{Summary, Switch};
use crate::tui::app::{App, List, ListKind, Tone, menu_actions};
use crate::tui::layout::{GridArea, Layout, Shape};

/// The small grid with its labels, and a gap before it.
const PREVIEW_WIDTH: u16 = 36;
/// Under a side list: a gap, and words about the selected item.
const FOOTNOTE_HEIGHT: usize = 5;

fn outline(list: &List, layout: &Layout) -> Rect {
    match list.kind {
        _ if list.has_preview() => layout.centre_box(100, 34),
        ListKind::Menu => layout.side_box(list.len()),
        _ => layout.side_box(list.len() + FOOTNOTE_HEIGHT),
    }
}

fn has_room_for_preview(outline: Rect) -> bool {
    outline.width >= PREVIEW_WIDTH + 24
}

/// Where the items are, and the index of the first one in sight.
fn window(list: &List, layout: &Layout) -> (Rect, usize) {
    let outline = outline(list, layout);
    let mut area = outline.inner(Margin::new(1, 1));
    if list.has_preview() && has_room_for_preview(outline) {
        area.width -= PREVIEW_WIDTH + 1;
    } else if list.has_preview() {
        area.height = area.height.saturating_sub(FOOTNOTE_HEIGHT as u16);
    }
    let height = usize::from(area.height);
    (area, list.selected.saturating_sub(height / 2).min(list.len().saturating_sub(height)))
}

pub fn item_at(list: &List, layout: &Layout, position: Position) -> Option<usize> {
    let (area, first) = window(list, layout);
    area.contains(position)
        .then(|| first + usize::from(position.y - area.y))
        .filter(|&index| index < list.len())
}

/// An item's words at the left and at the right.
fn item(app: &App, list: &List, index: usize) -> Option<(String, String)> {
    Some(match &list.kind {
        ListKind::Menu => {
            let action = menu_actions().nth(index)?;
            (
                action.row().description.to_owned(),
                app.keymap.key(action).map(|key| key.to_string()).unwrap_or_default(),
            )
        }
        ListKind::Settings => match index.checked_sub(1) {
            None => ("Theme".to_owned(), app.settings.theme.name().to_owned()),
            Some(index) => {
                let switch = *Switch::ALL.get(index)?;
                (
                    switch.description().to_owned(),
                    if app.settings.is_on(switch) { "on" } else { "off" }.to_owned(),
                )
            }
        },
        ListKind::Levels => (words::capitalised(Level::ALL.get(index)?.name()), String::new()),
        ListKind::Boards(boards) => {
            let record = boards.records().get(index)?;
            let title =
                record.title().map_or_else(|| format!("Board {}", index + 1), str::to_owned);
            (title, words::counted(record.board().clues().filled().len(), "clue", "clues"))
        }
        ListKind::Recent { games, .. } => {
            let game = games.as_ref()?.get(index)?;
            let title =
                game.title.clone().unwrap_or_else(|| format!("Untitled, {}", ago(game.age)));
            (title, progress(&game.board))
        }
    })
}

fn progress(board: &Board) -> String {
    if board.is_solved() {
        "solved".to_owned()
    } else {
        format!("{}/81", board.digits().filled().len())
    }
}

fn draw_items(app: &App, list: &List, title: &str, layout: &Layout, buffer: &mut Buffer) {
    let ((area, first), theme) = (window(list, layout), &app.theme);
    let is_long = list.len() > area.height.into();
    let more = if matches!(&list.kind, ListKind::Boards(boards) if boards.is_growing()) {
        "…"
    } else {
        ""
    };
    let title = if is_long {
        format!("{title} · {} of {}{more}", list.selected + 1, list.len())
    } else {
        title.to_owned()
    };
    frame(outline(list, layout), &title, theme, buffer);
    for (y, index) in (area.top()..area.bottom()).zip(first..) {
        let Some((name, value)) = item(app, list, index) else { break };
        let is_selected = index == list.selected;
        let value_style = if list.has_preview() { theme.faint } else { theme.accent };
        let (pointer, name_style, value_style) = if is_selected {
            ('▸', theme.selected, theme.selected)
        } else {
            (' ', Style::new(), value_style)
        };
        let room = usize::from(area.width).saturating_sub(value.chars().count() + 3);
        let (x, _) = buffer.set_stringn(
            area.x,
            y,
            format!("{pointer}{} ", fitted(&name, room)),
            area.width.into(),
            name_style,
        );
        buffer.set_stringn(x, y, format!("{value} "), (area.right() - x).into(), value_style);
    }
}

fn add_warnings(app: &App, page: &mut Page) {
    for notice in app.notices.iter().filter(|notice| notice.tone == Tone::Warning) {
        page.add(&notice.text, app.theme.warning);
    }
}

pub fn side_list(app: &App, list: &List, layout: &Layout, buffer: &mut Buffer) {
    let (title, footnote) = match list.kind {
        ListKind::Levels => {
            ("Generate a puzzle", words::capitalised(Level::ALL[list.selected].summary()))
        }
        ListKind::Settings => (
            "Settings",
            "Changes are kept in the settings file, where keys can be chosen too.".to_owned(),
        ),
        _ => return draw_items(app, list, "Menu", layout, buffer),
    };
    draw_items(app, list, title, layout, buffer);
    let inside = outline(list, layout).inner(Margin::new(2, 1));
    let taken = (list.len() as u16 + 1).min(inside.height);
    let mut page = Page::new(inside.width);
    add_warnings(app, &mut page);
    if page.lines.is_empty() {
        page.add(&footnote, app.theme.faint);
    }
    page.draw(
        Rect { y: inside.y + taken, height: inside.height - taken, ..inside },
        0,
        &app.theme,
        buffer,
    );
}

pub fn picker(app: &App, list: &List, layout: &Layout, buffer: &mut Buffer) {
    let (outline, (items, _), theme) = (outline(list, layout), window(list, layout), &app.theme);
    let inside = outline.inner(Margin::new(2, 1));
    let corner = Position::new(items.right() + 5, inside.y);
    let has_preview = has_room_for_preview(outline);
    let text_area = if has_preview {
        let top = (corner.y + Shape::SMALL.size().height).min(inside.bottom());
        Rect::new(corner.x - 2, top, PREVIEW_WIDTH - 2, inside.bottom() - top)
    } else {
        Rect { y: items.bottom(), height: inside.bottom() - items.bottom(), ..inside }
    };

    let mut page = Page::new(text_area.width);
    let (title, board) = match &list.kind {
        ListKind::Boards(boards) => {
            let record = &boards.records()[list.selected];
            add_warnings(app, &mut page);
            page.add(record.comment().unwrap_or_default(), Style::new());
            (boards.name().unwrap_or("Pasted boards"), Some(record.board()))
        }
        ListKind::Recent { games, is_deleting } => {
            let game = games.iter().flatten().nth(list.selected);
            if *is_deleting {
                page.add("Delete this game for good? y / n", theme.warning);
            }
            page.add(&game.map_or_else(|| absence(games.is_some()), summary), Style::new());
            add_warnings(app, &mut page);
            ("Recent games", game.map(|game| &game.board))
        }
        _ => return,
    };
    draw_items(app, list, title, layout, buffer);
    if has_preview {
        grid::draw(
            &Scene::preview(board),
            GridArea { shape: Shape::SMALL, corner, has_label_line: false },
            theme,
            buffer,
        );
    }
    page.draw(text_area, 0, theme, buffer);
}

fn summary(game: &Summary) -> String {
    format!("Played for {}. Last changed {}.", clock(game.elapsed), ago(game.age))
}

fn absence(has_looked: bool) -> String {
    if has_looked {
        "No games yet. A board is kept as soon as you change it."
    } else {
        "Reading…"
    }
    .to_owned()
}
