//! Going back to a saved game, renaming one, or deleting one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::editor::{Command, Origin, RecentGame, Tone, ago, clock};
use crate::format;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Field, Item, List, Picker, frame};

pub struct Recent {
    games: Vec<RecentGame>,
    list: List,
    doing: Doing,
}

enum Doing {
    Choosing,
    Deleting,
    Renaming(Field),
}

impl Recent {
    pub fn new(games: Vec<RecentGame>) -> Recent {
        Recent { games, list: List::default(), doing: Doing::Choosing }
    }

    fn resume(&mut self, _: &View<'_>) -> Next {
        let game = self.games.get(self.list.selected);
        game.map_or(Next::Stay, |game| Next::CloseAnd(Command::Resume(game.summary.id.clone())))
    }

    fn begin(&mut self, doing: Doing) -> Next {
        self.doing = if self.games.is_empty() { Doing::Choosing } else { doing };
        Next::Stay
    }

    fn delete(&mut self, view: &View<'_>) -> Next {
        let deleted = self.games.remove(self.list.selected);
        self.scroll(0, view);
        Next::Send(Command::Delete(deleted.summary.id))
    }

    fn ask_for_a_name(&mut self, _: &View<'_>) -> Next {
        let title = self.games.get(self.list.selected).and_then(|game| game.summary.title.clone());
        self.begin(Doing::Renaming(Field::new(title.unwrap_or_default())))
    }

    fn rename(&mut self, _: &View<'_>) -> Next {
        let Doing::Renaming(field) = &self.doing else { return Next::Stay };
        let game = &mut self.games[self.list.selected].summary;
        game.title = Some(format::clean(field.text())).filter(|title| !title.is_empty());
        self.doing = Doing::Choosing;
        Next::Send(Command::Rename(game.id.clone(), game.title.clone()))
    }

    fn item(&self, index: usize) -> Option<Item> {
        let game = self.games.get(index)?;
        let level = game.grade();
        let time = clock(game.summary.elapsed);
        Some((game.name(), format!("{level} {:>6} {time}", game.progress())))
    }
}

fn name_box(view: &View<'_>) -> Rect {
    view.layout.centre_box(50, 3)
}

impl Screen for Recent {
    fn takes_text(&self) -> bool {
        matches!(self.doing, Doing::Renaming(_))
    }

    fn keys(&self, view: &View<'_>) -> Vec<Binding<Recent>> {
        let leave = |key: Key, word: &'static str| {
            bind([key], word, |it: &mut Recent, _| it.begin(Doing::Choosing))
        };
        match self.doing {
            Doing::Deleting => {
                vec![
                    bind([Key::Char('y')], "delete", Recent::delete),
                    leave(Key::Char('n'), "keep"),
                ]
            }
            Doing::Renaming(_) => {
                vec![bind([Key::Enter], "rename", Recent::rename), leave(Key::Esc, "cancel")]
            }
            Doing::Choosing => {
                let own = [
                    bind([Key::Enter], "continue", Recent::resume),
                    bind([Key::Char('n'), Key::Function(2)], "rename", Recent::ask_for_a_name),
                    bind([Key::Char('d'), Key::Delete], "delete", |it: &mut Recent, _| {
                        it.begin(Doing::Deleting)
                    }),
                    close("close"),
                ];
                movement(self, view).into_iter().chain(own).collect()
            }
        }
    }

    fn text_cursor(&self, view: &View<'_>) -> Option<Position> {
        let Doing::Renaming(field) = &self.doing else { return None };
        Some(field.cursor(name_box(view).inner(Margin::new(2, 1))))
    }

    fn other_key(&mut self, key: Key, _: &View<'_>) -> Next {
        match &mut self.doing {
            Doing::Renaming(field) => drop(field.edit(key)),
            doing => *doing = Doing::Choosing,
        }
        Next::Stay
    }

    fn paste(&mut self, text: String) -> Next {
        let Doing::Renaming(field) = &mut self.doing else {
            return Next::CloseAnd(Command::Open(Origin::Paste(text)));
        };
        field.paste(&text);
        Next::Stay
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        self.doing = Doing::Choosing;
        let is_chosen = Picker::new(view).click(&mut self.list, position, self.games.len());
        if is_chosen { self.resume(view) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.doing = Doing::Choosing;
        self.list.move_by(lines, self.games.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (picker, game) = (Picker::new(view), self.games.get(self.list.selected));
        let items = (self.games.len(), |index| self.item(index));
        picker.draw_items(self.list, "Recent games", items, view, buffer);
        let words = match (game, &self.doing) {
            (_, Doing::Deleting) => vec![Tone::Warning.line("Delete this game for good? y / n")],
            (Some(game), _) => vec![
                Tone::Heading.line(game.name()),
                Tone::Plain.line(format!("Last changed {}.", ago(game.summary.age))),
            ],
            (None, _) => {
                vec![Tone::Plain.line("No games yet. A board is kept as soon as you change it.")]
            }
        };
        picker.draw_preview(game.map(|game| &game.summary.state), &words, view, buffer);
        if let Doing::Renaming(field) = &self.doing {
            let area = name_box(view);
            frame(area, "Rename", &view.theme, buffer);
            field.draw(area.inner(Margin::new(2, 1)), &view.theme, buffer);
        }
    }
}
