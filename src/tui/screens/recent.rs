//! The diary: finding a saved game, going back to it, renaming it or deleting it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::board::words;
use crate::editor::{Command, Origin, RecentGame, Tone, clock};
use crate::format;
use crate::store::Day;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Field, Filter, Item, List, Picker, frame};

pub struct Recent {
    games: Vec<RecentGame>,
    filter: Filter,
    /// The places of the games that the filter lets through.
    shown: Vec<usize>,
    today: Day,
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
        Recent {
            shown: (0..games.len()).collect(),
            games,
            filter: Filter::default(),
            today: Day::today(),
            list: List::default(),
            doing: Doing::Choosing,
        }
    }

    fn game(&self, row: usize) -> Option<&RecentGame> {
        self.games.get(*self.shown.get(row)?)
    }

    fn apply_filter(&mut self) {
        self.shown = (0..self.games.len())
            .filter(|&at| self.games[at].matches(self.filter.text()))
            .collect();
    }

    fn edit_filter(&mut self, edit: impl FnOnce(&mut Filter)) -> Next {
        edit(&mut self.filter);
        self.apply_filter();
        self.list = List::default();
        Next::Stay
    }

    fn resume(&mut self, _: &View<'_>) -> Next {
        let game = self.game(self.list.selected);
        game.map_or(Next::Stay, |game| Next::CloseAnd(Command::Resume(game.summary.id.clone())))
    }

    fn begin(&mut self, doing: Doing) -> Next {
        self.doing = if self.shown.is_empty() { Doing::Choosing } else { doing };
        Next::Stay
    }

    fn delete(&mut self, view: &View<'_>) -> Next {
        let deleted = self.games.remove(self.shown[self.list.selected]);
        self.apply_filter();
        self.scroll(0, view);
        Next::Send(Command::Delete(deleted.summary.id))
    }

    fn ask_for_a_name(&mut self, _: &View<'_>) -> Next {
        let title = self.game(self.list.selected).and_then(|game| game.summary.title.clone());
        self.begin(Doing::Renaming(Field::new(title.unwrap_or_default())))
    }

    fn rename(&mut self, _: &View<'_>) -> Next {
        let Doing::Renaming(field) = &self.doing else { return Next::Stay };
        let game = &mut self.games[self.shown[self.list.selected]].summary;
        game.title = Some(format::clean(field.text())).filter(|title| !title.is_empty());
        self.doing = Doing::Choosing;
        Next::Send(Command::Rename(game.id.clone(), game.title.clone()))
    }

    fn item(&self, index: usize) -> Option<Item> {
        let game = self.game(index)?;
        let name = format!("{} {}", game.day().in_brief(self.today), game.name());
        Some((name, format!("{} {:>6}", game.grade(), game.progress())))
    }
}

fn name_box(view: &View<'_>) -> Rect {
    view.layout.centre_box(50, 3)
}

impl Screen for Recent {
    fn takes_text(&self) -> bool {
        !matches!(self.doing, Doing::Deleting)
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
                    bind([Key::Ctrl('r'), Key::Function(2)], "rename", Recent::ask_for_a_name),
                    bind([Key::Ctrl('d'), Key::Delete], "delete", |it: &mut Recent, _| {
                        it.begin(Doing::Deleting)
                    }),
                    bind([Key::Backspace], "", |it: &mut Recent, _| {
                        it.edit_filter(Filter::take_back)
                    }),
                    if self.filter.is_empty() {
                        close("close")
                    } else {
                        bind([Key::Esc], "all", |it: &mut Recent, _| it.edit_filter(Filter::clear))
                    },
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
        match (&mut self.doing, key) {
            (Doing::Renaming(field), _) => drop(field.edit(key)),
            (Doing::Choosing, Key::Char(symbol)) => {
                return self.edit_filter(|filter| filter.push(symbol));
            }
            (doing, _) => *doing = Doing::Choosing,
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
        let is_chosen = Picker::new(view).click(&mut self.list, position, self.shown.len());
        if is_chosen { self.resume(view) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.doing = Doing::Choosing;
        self.list.move_by(lines, self.shown.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (picker, game) = (Picker::new(view), self.game(self.list.selected));
        let items = (self.shown.len(), |index| self.item(index));
        let title = self.filter.title("Recent games");
        picker.draw_items(self.list, &title, items, view, buffer);
        let words = match (game, &self.doing) {
            (_, Doing::Deleting) => vec![Tone::Warning.line("Delete this game for good? y / n")],
            (Some(game), _) => vec![
                Tone::Heading.line(game.name()),
                Tone::Plain.line(game.day().in_full()),
                Tone::Plain.line(words::capitalised(&game.kind())),
                Tone::Plain.line(words::capitalised(&game.outcome())),
                Tone::Faint.line(format!("Played for {}", clock(game.summary.elapsed))),
            ],
            (None, _) if !self.games.is_empty() => {
                vec![Tone::Plain.line("No game has that in it.")]
            }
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
