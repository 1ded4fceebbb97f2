//! What every screen is: some state, a table of keys, and a way to draw itself.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::key::Key;
use super::view::View;
use crate::editor::{Action, Command, Origin};

const PAGE: isize = 15;

/// What a screen makes of an input.
pub enum Next {
    Stay,
    Close,
    /// Stays, and tells the editor.
    Send(Command),
    CloseAnd(Command),
    /// Stays, and has the panel say why nothing happened.
    Complain(String),
}

type Handler<S> = Box<dyn Fn(&mut S, &View<'_>) -> Next>;

/// Some keys, what they do, and the word for it in the key bar, which shows the first of them.
pub struct Binding<S> {
    keys: Vec<Key>,
    /// Empty for keys that the bar leaves out.
    word: &'static str,
    handler: Handler<S>,
}

pub fn bind<S>(
    keys: impl IntoIterator<Item = Key>,
    word: &'static str,
    handler: impl Fn(&mut S, &View<'_>) -> Next + 'static,
) -> Binding<S> {
    Binding { keys: keys.into_iter().collect(), word, handler: Box::new(handler) }
}

impl<S> Binding<S> {
    pub fn unlisted(self) -> Binding<S> {
        Binding { word: "", ..self }
    }
}

pub fn close<S>(word: &'static str) -> Binding<S> {
    bind([Key::Esc], word, |_, _| Next::Close)
}

/// The keys that move through a list or a text.
pub fn movement<S: Screen>(screen: &S, view: &View<'_>) -> Vec<Binding<S>> {
    let moves = [
        (Key::Up, Some(Action::Up), "up", -1),
        (Key::Down, Some(Action::Down), "down", 1),
        (Key::PageUp, Some(Action::ReadBack), "", -PAGE),
        (Key::PageDown, Some(Action::ReadOn), "", PAGE),
        (Key::Home, None, "", isize::MIN),
        (Key::End, None, "", isize::MAX),
    ];
    let binding = |(key, action, word, lines): (Key, Option<Action>, &'static str, isize)| {
        let chosen = action.into_iter().flat_map(|action| view.keymap.keys(action));
        let chosen = chosen.filter(|key| !(screen.takes_text() && matches!(key, Key::Char(_))));
        bind([key].into_iter().chain(chosen), word, move |screen: &mut S, view| {
            screen.scroll(lines, view)
        })
    };
    moves.map(binding).into()
}

pub trait Screen: 'static {
    /// Whether letters are text here. If not, the key for quitting quits.
    fn takes_text(&self) -> bool {
        false
    }

    fn keys(&self, view: &View<'_>) -> Vec<Binding<Self>>
    where
        Self: Sized;

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer);

    /// Where the next letter would appear, if text is being typed.
    fn text_cursor(&self, _: &View<'_>) -> Option<Position> {
        None
    }

    /// Any key that is not in the table.
    fn other_key(&mut self, _: Key, _: &View<'_>) -> Next {
        Next::Stay
    }

    fn click(&mut self, _: Position, _: &View<'_>) -> Next {
        Next::Stay
    }

    fn drag(&mut self, _: Position, _: &View<'_>) -> Next {
        Next::Stay
    }

    /// Positive is down.
    fn scroll(&mut self, _: isize, _: &View<'_>) -> Next {
        Next::Stay
    }

    fn paste(&mut self, text: String) -> Next {
        Next::CloseAnd(Command::Open(Origin::Paste(text)))
    }
}

/// What a terminal can send to a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Position),
    /// Also a click with Ctrl, Alt or Shift, which selects as a drag does.
    Drag(Position),
    Wheel(isize),
    Paste(String),
    /// Keys that came together. They become a paste or keys before a screen gets them.
    Burst(String),
}

/// A screen whose type is not known.
pub trait AnyScreen: Screen {
    fn handle(&mut self, input: Input, view: &View<'_>) -> Next;

    fn buttons(&self, view: &View<'_>) -> Vec<(Key, &'static str)>;
}

impl<S: Screen> AnyScreen for S {
    fn handle(&mut self, input: Input, view: &View<'_>) -> Next {
        match input {
            Input::Key(key) => {
                match self.keys(view).into_iter().find(|it| it.keys.contains(&key)) {
                    Some(binding) => (binding.handler)(self, view),
                    None if view.action(key) == Some(Action::Quit) && !self.takes_text() => {
                        Next::Send(Command::Do(Action::Quit))
                    }
                    None if view.action(key) == Some(Action::Paste)
                        && matches!(key, Key::Ctrl(_))
                        && self.text_cursor(view).is_none() =>
                    {
                        Next::CloseAnd(Command::Do(Action::Paste))
                    }
                    None => self.other_key(key, view),
                }
            }
            Input::Click(position) => self.click(position, view),
            Input::Drag(position) => self.drag(position, view),
            Input::Wheel(lines) => self.scroll(lines, view),
            Input::Paste(text) | Input::Burst(text) => self.paste(text),
        }
    }

    fn buttons(&self, view: &View<'_>) -> Vec<(Key, &'static str)> {
        let shown = self.keys(view).into_iter().filter(|binding| !binding.word.is_empty());
        shown.filter_map(|binding| Some((*binding.keys.first()?, binding.word))).collect()
    }
}
