//! Changing the theme and the switches.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::Command;
use crate::store::{Switch, ThemeName};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Item, List, draw_side_list, side_list_area};

/// The theme, then the switches.
const COUNT: usize = 1 + Switch::ALL.len();

#[derive(Default)]
pub struct SettingsScreen(List);

impl SettingsScreen {
    fn change(&self, themes_on: usize, view: &View<'_>) -> Next {
        let mut settings = view.editor.settings().clone();
        match self.0.selected.checked_sub(1) {
            Some(switch) => settings.toggle(Switch::ALL[switch]),
            None => {
                settings.theme =
                    ThemeName::ALL[(settings.theme as usize + themes_on) % ThemeName::ALL.len()]
            }
        }
        Next::Send(Command::ChangeSettings(settings))
    }
}

impl Screen for SettingsScreen {
    /// Not Space: someone who is here by a slip of the finger may be typing blanks.
    fn keys(&self, view: &View<'_>) -> Vec<Binding<SettingsScreen>> {
        let own = [
            bind([Key::Enter, Key::Right], "change", |it: &mut Self, view| it.change(1, view)),
            bind([Key::Left], "", |it: &mut Self, view| it.change(ThemeName::ALL.len() - 1, view)),
            close("close"),
        ];
        movement(self, view).into_iter().chain(own).collect()
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        if self.0.click(position, side_list_area(COUNT, view), COUNT) {
            self.change(1, view)
        } else {
            Next::Stay
        }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.0.move_by(lines, COUNT);
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let settings = view.editor.settings();
        let switches = Switch::ALL.map(|switch| {
            (switch.description(), if settings.is_on(switch) { "on" } else { "off" })
        });
        let items = [("Theme", settings.theme.name())].into_iter().chain(switches);
        let items: Vec<Item> =
            items.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let footnote = "Changes are kept in the settings file, where keys can be chosen too.";
        draw_side_list(self.0, "Settings", &items, footnote, view, buffer);
    }
}
