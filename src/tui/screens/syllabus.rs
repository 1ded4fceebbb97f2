//! The techniques in the order to learn them, beside the chosen one's lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use crate::coach::Technique;
use crate::editor::{Action, Aim, Command, Syllabus};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Item, List, Page, add_warnings, frame};

const LIST_WIDTH: u16 = 25;
const COUNT: usize = Technique::CURRICULUM.len();

pub struct SyllabusScreen {
    syllabus: Syllabus,
    list: List,
    /// The first line of the lesson that is in sight.
    scroll: usize,
}

fn outline(view: &View<'_>) -> Rect {
    view.layout.centre_box(96, 40)
}

/// For the list, and for the lesson: side by side, or in a narrow window one above the other.
fn areas(view: &View<'_>) -> (Rect, Rect) {
    let (list, text) =
        (outline(view).inner(Margin::new(1, 1)), outline(view).inner(Margin::new(2, 1)));
    if list.width > 2 * LIST_WIDTH {
        let beside =
            Rect { x: text.x + LIST_WIDTH + 1, width: text.width - LIST_WIDTH - 1, ..text };
        (Rect { width: LIST_WIDTH, ..list }, beside)
    } else {
        (Rect { height: 3, ..list }, Rect { y: text.y + 4, height: text.height - 4, ..text })
    }
}

impl SyllabusScreen {
    pub fn new(syllabus: Syllabus) -> SyllabusScreen {
        SyllabusScreen { list: List { selected: syllabus.start() }, syllabus, scroll: 0 }
    }

    fn technique(&self) -> Technique {
        Technique::CURRICULUM[self.list.selected]
    }

    fn choose(&self, aim: Aim) -> Next {
        Next::CloseAnd(Command::Study(self.technique(), aim))
    }

    fn read_on(&mut self, lines: isize, view: &View<'_>) -> Next {
        let end = self.lesson(view).scroll_end(areas(view).1);
        self.scroll = self.scroll.saturating_add_signed(lines).min(end);
        Next::Stay
    }

    /// With how often it was found alone, of how often it was tried.
    fn item(&self, index: usize) -> Option<Item> {
        let technique = *Technique::CURRICULUM.get(index)?;
        let tally = self.syllabus.progress.of_technique(technique);
        let tries = u64::from(tally.alone) + u64::from(tally.helped) + u64::from(tally.missed);
        Some((
            technique.to_string(),
            if tries == 0 { String::new() } else { format!("{}/{tries}", tally.alone) },
        ))
    }

    fn lesson(&self, view: &View<'_>) -> Page {
        let (technique, theme) = (self.technique(), &view.theme);
        let mut page =
            Page::new(areas(view).1.width).scrolled_by(view.keymap.label(Action::ReadOn));
        add_warnings(view, &mut page);
        page.add(&technique.to_string(), theme.accent);
        page.add(technique.rule(), Style::new());
        page.gap();
        page.add("How to spot it", theme.accent);
        page.add(technique.how_to_spot(), Style::new());
        page.gap();
        page.add(
            &format!("Practice: {}", self.syllabus.progress.of_technique(technique)),
            theme.faint,
        );
        page
    }
}

impl Screen for SyllabusScreen {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<SyllabusScreen>> {
        let aims = [
            (Aim::Practice, 'p', "practise"),
            (Aim::Example, 'e', "example"),
            (Aim::Puzzle, 'g', "whole puzzle"),
        ];
        let aims = aims.map(|(aim, letter, word)| {
            let enter = (aim == self.syllabus.aim).then_some(Key::Enter);
            bind(enter.into_iter().chain([Key::Char(letter)]), word, move |it: &mut Self, _| {
                it.choose(aim)
            })
        });
        let reading = [(Action::ReadOn, 1), (Action::ReadBack, -1)].map(|(action, lines)| {
            let letters = view.keymap.keys(action).filter(|key| matches!(key, Key::Char(_)));
            bind(letters, "", move |it: &mut Self, view| it.read_on(lines, view))
        });
        let back = bind([Key::Esc].into_iter().chain(view.key(Action::Lessons)), "back", |_, _| {
            Next::Close
        });
        reading.into_iter().chain(movement(self, view)).chain(aims).chain([back]).collect()
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let before = self.list.selected;
        self.scroll = 0;
        let is_chosen =
            self.list.click(position, areas(view).0, COUNT) && self.list.selected == before;
        if is_chosen { self.choose(self.syllabus.aim) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.scroll = 0;
        self.list.move_by(lines, COUNT);
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (theme, (list, text)) = (&view.theme, areas(view));
        frame(outline(view), &self.list.title("Lessons", list, COUNT), theme, buffer);
        self.list.draw((COUNT, |index| self.item(index)), list, (theme, theme.faint), buffer);
        self.lesson(view).draw(text, self.scroll, theme, buffer);
    }
}
