//! Every action: the likely ones first, the rest in groups, and any of them by typing its name.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::{Action, Command, Group};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Filter, Item, List, draw_side_list, side_list_area};

#[derive(Default)]
pub struct Menu {
    list: List,
    group: Option<Group>,
    filter: Filter,
}

#[derive(Clone, Copy)]
enum Row {
    Action(Action),
    Group(Group),
}

impl Menu {
    fn rows(&self, view: &View<'_>) -> Vec<Row> {
        let actions = Action::ALL.iter().copied().filter(|action| action.is_in_menu());
        match (self.filter.text().to_lowercase(), self.group) {
            (filter, _) if !filter.is_empty() => {
                let words = |action: &Action| {
                    format!("{} {}", action.row().name, action.row().description).to_lowercase()
                };
                let mut found: Vec<Action> =
                    actions.filter(|it| words(it).contains(&filter)).collect();
                found.sort_by_key(|action| !words(action).starts_with(&filter));
                found.into_iter().map(Row::Action).collect()
            }
            (_, Some(group)) => {
                actions.filter(|action| action.row().group == group).map(Row::Action).collect()
            }
            (_, None) => {
                let groups = Group::ALL
                    .into_iter()
                    .filter(|&group| actions.clone().any(|it| it.row().group == group));
                view.editor
                    .likely_actions()
                    .iter()
                    .copied()
                    .map(Row::Action)
                    .chain(groups.map(Row::Group))
                    .collect()
            }
        }
    }

    fn choose(&mut self, view: &View<'_>) -> Next {
        match self.rows(view).get(self.list.selected) {
            Some(&Row::Action(action)) => return Next::CloseAnd(Command::Do(action)),
            Some(&Row::Group(group)) => *self = Menu { group: Some(group), ..Menu::default() },
            None => {}
        }
        Next::Stay
    }

    fn back(&mut self, _: &View<'_>) -> Next {
        let is_at_the_top = self.group.is_none() && self.filter.is_empty();
        *self = Menu::default();
        if is_at_the_top { Next::Close } else { Next::Stay }
    }

    fn edit_filter(&mut self, edit: impl FnOnce(&mut Filter)) -> Next {
        edit(&mut self.filter);
        self.list = List::default();
        Next::Stay
    }
}

impl Screen for Menu {
    fn takes_text(&self) -> bool {
        true
    }

    fn keys(&self, view: &View<'_>) -> Vec<Binding<Menu>> {
        let is_at_the_top = self.group.is_none() && self.filter.is_empty();
        let own = [
            bind([Key::Enter, Key::Right], "choose", Menu::choose),
            bind([Key::Backspace], "", |menu: &mut Menu, _| menu.edit_filter(Filter::take_back)),
            bind([Key::Esc, Key::Left], if is_at_the_top { "close" } else { "back" }, Menu::back),
        ];
        movement(self, view).into_iter().chain(own).collect()
    }

    fn other_key(&mut self, key: Key, _: &View<'_>) -> Next {
        match key {
            Key::Char(letter) if letter.is_alphabetic() || letter == ' ' => {
                self.edit_filter(|filter| filter.push(letter))
            }
            _ => Next::Stay,
        }
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let count = self.rows(view).len();
        if self.list.click(position, side_list_area(count, view), count) {
            self.choose(view)
        } else {
            Next::Stay
        }
    }

    fn scroll(&mut self, lines: isize, view: &View<'_>) -> Next {
        self.list.move_by(lines, self.rows(view).len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let item = |row: Row| match row {
            Row::Action(action) => (
                action.row().description.to_owned(),
                view.key(action).map(|key| key.to_string()).unwrap_or_default(),
            ),
            Row::Group(group) => (format!("{}…", group.title()), "▸".to_owned()),
        };
        let items: Vec<Item> = self.rows(view).into_iter().map(item).collect();
        let (title, footnote) = match (self.filter.text(), self.group) {
            ("", group) => {
                (group.map_or("Menu", Group::title).to_owned(), "Type to find any action.")
            }
            _ => (
                self.filter.title("Menu"),
                if items.is_empty() { "No action has that in it." } else { "" },
            ),
        };
        draw_side_list(self.list, &title, &items, footnote, view, buffer);
    }
}
