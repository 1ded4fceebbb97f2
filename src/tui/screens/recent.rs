//! Going back to a saved game, or deleting one.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::{Command, Tone, ago, clock};
use crate::store::Summary;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Item, List, Picker};

pub struct Recent {
    games: Vec<Summary>,
    list: List,
    is_deleting: bool,
}

impl Recent {
    pub fn new(games: Vec<Summary>) -> Recent {
        Recent { games, list: List::default(), is_deleting: false }
    }

    fn resume(&mut self, _: &View<'_>) -> Next {
        let game = self.games.get(self.list.selected);
        game.map_or(Next::Stay, |game| Next::CloseAnd(Command::Resume(game.id.clone())))
    }

    fn ask_to_delete(&mut self, _: &View<'_>) -> Next {
        self.is_deleting = !self.games.is_empty();
        Next::Stay
    }

    fn delete(&mut self, view: &View<'_>) -> Next {
        let deleted = self.games.remove(self.list.selected);
        self.scroll(0, view);
        Next::Send(Command::Delete(deleted.id))
    }

    fn item(&self, index: usize) -> Option<Item> {
        let game = self.games.get(index)?;
        let progress = match game.state.is_solved() {
            true => "solved".to_owned(),
            false => format!("{}/81", game.state.board.digits().filled().len()),
        };
        Some((
            game.title.clone().unwrap_or_else(|| format!("Untitled, {}", ago(game.age))),
            progress,
        ))
    }
}

impl Screen for Recent {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Recent>> {
        if self.is_deleting {
            return vec![
                bind([Key::Char('y')], "delete", Recent::delete),
                bind([Key::Char('n')], "keep", |screen: &mut Recent, view| screen.scroll(0, view)),
            ];
        }
        let own = [
            bind([Key::Enter], "continue", Recent::resume),
            bind([Key::Char('d'), Key::Delete], "delete", Recent::ask_to_delete),
            close("close"),
        ];
        movement(view).into_iter().chain(own).collect()
    }

    fn other_key(&mut self, _: Key, view: &View<'_>) -> Next {
        self.scroll(0, view)
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        self.is_deleting = false;
        let is_chosen = Picker::new(view).click(&mut self.list, position, self.games.len());
        if is_chosen { self.resume(view) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.is_deleting = false;
        self.list.move_by(lines, self.games.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (picker, game) = (Picker::new(view), self.games.get(self.list.selected));
        picker.draw_items(
            self.list,
            "Recent games",
            (self.games.len(), |index| self.item(index)),
            view,
            buffer,
        );
        let words = match game {
            _ if self.is_deleting => Tone::Warning.line("Delete this game for good? y / n"),
            Some(game) => Tone::Plain.line(format!(
                "Played for {}. Last changed {}.",
                clock(game.elapsed),
                ago(game.age)
            )),
            None => Tone::Plain.line("No games yet. A board is kept as soon as you change it."),
        };
        picker.draw_preview(game.map(|game| &game.state), &[words], view, buffer);
    }
}
