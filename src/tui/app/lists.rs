//! Everything that is chosen from a list: the menu, settings, levels, boards and recent games.

use std::rc::Rc;

use ratatui::layout::Position;

use super::{App, Screen};
use crate::board::words;
use crate::coach::Level;
use crate::store::{Summary, Switch, ThemeName};
use crate::tui::collection::Collection;
use crate::tui::event::{Effect, Errand, Job};
use crate::tui::key::Key;
use crate::tui::keymap::Action;
use crate::tui::layout::Layout;
use crate::tui::theme::Theme;
use crate::tui::view;

const PAGE: isize = 15;

#[derive(Debug)]
pub struct List {
    pub kind: ListKind,
    pub selected: usize,
}

#[derive(Debug)]
pub enum ListKind {
    Menu,
    /// The theme, then the switches.
    Settings,
    Levels,
    Boards(Rc<Collection>),
    /// `games` is `None` until they have been read.
    Recent {
        games: Option<Vec<Summary>>,
        is_deleting: bool,
    },
}

pub fn menu_actions() -> impl Iterator<Item = Action> {
    Action::ALL.iter().copied().filter(|action| action.is_in_menu())
}

/// How many lines a key moves through a list or a text.
pub(super) fn movement(key: Key, action: Option<Action>) -> Option<isize> {
    match (key, action) {
        (Key::Home, _) => Some(isize::MIN),
        (Key::End, _) => Some(isize::MAX),
        (Key::PageUp, _) | (_, Some(Action::ReadBack)) => Some(-PAGE),
        (Key::PageDown, _) | (_, Some(Action::ReadOn)) => Some(PAGE),
        (Key::Up, _) | (_, Some(Action::Up)) => Some(-1),
        (Key::Down, _) | (_, Some(Action::Down)) => Some(1),
        _ => None,
    }
}

impl List {
    pub fn of(kind: ListKind) -> List {
        List { kind, selected: 0 }
    }

    pub fn len(&self) -> usize {
        match &self.kind {
            ListKind::Menu => menu_actions().count(),
            ListKind::Settings => 1 + Switch::ALL.len(),
            ListKind::Levels => Level::ALL.len(),
            ListKind::Boards(boards) => boards.records().len(),
            ListKind::Recent { games, .. } => games.as_ref().map_or(0, Vec::len),
        }
    }

    pub fn has_preview(&self) -> bool {
        matches!(self.kind, ListKind::Boards(_) | ListKind::Recent { .. })
    }

    pub(super) fn move_by(&mut self, lines: isize) {
        self.selected =
            self.selected.saturating_add_signed(lines).min(self.len().saturating_sub(1));
        if let ListKind::Recent { is_deleting, .. } = &mut self.kind {
            *is_deleting = false;
        }
    }
}

impl App {
    pub(super) fn list_key(&mut self, key: Key, action: Option<Action>) {
        let Screen::List(list) = &mut self.screen else { return };
        if let ListKind::Recent { games: Some(games), is_deleting } = &mut list.kind {
            if std::mem::take(is_deleting) {
                if key == Key::Char('y') {
                    let deleted = games.remove(list.selected);
                    list.move_by(0);
                    self.delete_game(deleted.id);
                }
                return;
            }
            *is_deleting = matches!(key, Key::Delete | Key::Char('d')) && !games.is_empty();
            if *is_deleting {
                return;
            }
        }
        if let Some(lines) = movement(key, action) {
            return list.move_by(lines);
        }
        let index = list.selected;
        match (&list.kind, key, action) {
            (ListKind::Settings, Key::Left, _) => {
                self.change_setting(index, ThemeName::ALL.len() - 1)
            }
            (_, Key::Enter | Key::Char(' '), _) | (ListKind::Settings, Key::Right, _) => {
                self.choose()
            }
            (_, Key::Esc, _) | (ListKind::Menu, _, Some(Action::Menu)) => {
                self.screen = Screen::Board
            }
            (ListKind::Menu, _, Some(action)) if action.is_in_menu() => {
                self.screen = Screen::Board;
                self.act(action, None);
            }
            _ => {}
        }
    }

    pub(super) fn list_click(&mut self, layout: &Layout, position: Position) {
        let Screen::List(list) = &mut self.screen else { return };
        let Some(index) = view::item_at(list, layout, position) else { return };
        // Where there is a preview, the first click shows it.
        let is_chosen = !list.has_preview() || index == list.selected;
        list.move_by(index as isize - list.selected as isize);
        if is_chosen {
            self.choose();
        }
    }

    fn choose(&mut self) {
        let Screen::List(List { kind, selected }) = &self.screen else { return };
        let index = *selected;
        match kind {
            ListKind::Menu => {
                self.screen = Screen::Board;
                menu_actions().nth(index).into_iter().for_each(|action| self.act(action, None));
            }
            ListKind::Settings => self.change_setting(index, 1),
            ListKind::Levels => {
                self.screen = Screen::Generating { level: Level::ALL[index], tries: 0 };
                self.ask(Effect::Start(Job::Generate(Level::ALL[index])));
            }
            ListKind::Boards(boards) => self.open_board(&boards.clone(), index),
            ListKind::Recent { games, .. } => {
                if let Some(game) = games.iter().flatten().nth(index) {
                    self.ask(Effect::Load(game.id.clone()));
                    self.screen = Screen::Board;
                }
            }
        }
    }

    fn change_setting(&mut self, index: usize, themes_on: usize) {
        let before = self.settings.clone();
        match index.checked_sub(1) {
            Some(switch) => self.settings.toggle(Switch::ALL[switch]),
            None => {
                self.settings.theme =
                    ThemeName::ALL[(before.theme as usize + themes_on) % ThemeName::ALL.len()]
            }
        }
        self.theme = Theme::new(self.settings.theme, self.palette);
        self.notices.clear();
        self.ask(Effect::Store(Errand::SaveSettings { before, after: self.settings.clone() }));
    }

    pub(super) fn receive_recent(&mut self, found: Vec<Summary>, fault: Option<String>) {
        if let Screen::List(List { kind: ListKind::Recent { games: games @ None, .. }, .. }) =
            &mut self.screen
        {
            *games = Some(found);
        }
        fault.into_iter().for_each(|fault| self.warn(words::capitalised(&fault)));
    }
}
