//! A question that only `y` says yes to.

use ratatui::buffer::Buffer;
use ratatui::layout::Margin;
use ratatui::style::Style;

use crate::editor::{Command, Question};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Page, draw_board, frame};

pub struct QuestionScreen(pub Question);

impl QuestionScreen {
    fn answer(&self, is_yes: bool) -> Next {
        Next::CloseAnd(Command::Answer(self.0.clone(), is_yes))
    }
}

impl Screen for QuestionScreen {
    fn keys(&self, _: &View<'_>) -> Vec<Binding<QuestionScreen>> {
        let [yes, no] = self.0.answers();
        vec![
            bind([Key::Char('y'), Key::Char('Y')], yes, |it: &mut Self, _| it.answer(true)),
            bind([Key::Char('n')], no, |it: &mut Self, _| it.answer(false)),
        ]
    }

    fn other_key(&mut self, _: Key, _: &View<'_>) -> Next {
        self.answer(false)
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        draw_board(view, 0, buffer);
        let mut page = Page::new(view.layout.centre_box(50, 0).width - 4);
        page.add(&format!("{} y / n", self.0.text()), Style::new());
        let area = view.layout.centre_box(50, page.height() as u16 + 2);
        frame(area, "Are you sure?", &view.theme, buffer);
        page.draw(area.inner(Margin::new(2, 1)), 0, &view.theme, buffer);
    }
}
