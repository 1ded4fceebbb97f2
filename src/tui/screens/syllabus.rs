//! The techniques in the order to learn them, beside the chosen one's lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use crate::board::words;
use crate::coach::Technique;
use crate::editor::{Action, Aim, Command, Syllabus};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Chapters, Filter, List, Page, add_warnings, frame};

const LIST_WIDTH: u16 = 25;

pub struct SyllabusScreen {
    syllabus: Syllabus,
    filter: Filter,
    /// Those that the filter lets through.
    shown: Vec<Technique>,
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
        let shown = Technique::CURRICULUM.to_vec();
        let selected = shown.iter().position(|&it| it == syllabus.start()).unwrap_or(0);
        SyllabusScreen {
            syllabus,
            filter: Filter::default(),
            shown,
            list: List { selected },
            scroll: 0,
        }
    }

    fn technique(&self) -> Option<Technique> {
        self.shown.get(self.list.selected).copied()
    }

    fn choose(&self, aim: Aim) -> Next {
        self.technique().map_or(Next::Stay, |it| Next::CloseAnd(Command::Study(it, aim)))
    }

    /// What Enter does.
    fn aim(&self) -> Aim {
        self.technique().map_or(Aim::Example, |technique| self.syllabus.aim_for(technique))
    }

    fn close(&mut self, _: &View<'_>) -> Next {
        let moved_to = self.technique().filter(|&it| it != self.syllabus.start());
        moved_to.map_or(Next::Close, |it| Next::CloseAnd(Command::LeaveLessonsAt(it)))
    }

    /// Letter case, spaces and hyphens do not count. The selection stays once the filter is gone.
    fn edit_filter(&mut self, edit: impl FnOnce(&mut Filter)) -> Next {
        edit(&mut self.filter);
        let simple = |text: &str| text.to_lowercase().replace([' ', '-'], "");
        let (filter, before) = (simple(self.filter.text()), self.technique());
        let matches = |it: &Technique| {
            [it.name(), &it.to_string(), it.chapter()].iter().any(|it| simple(it).contains(&filter))
        };
        self.shown = Technique::CURRICULUM.iter().copied().filter(matches).collect();
        let is_wanted = |it: &Technique| match filter.as_str() {
            "" => Some(*it) == before,
            filter => simple(it.name()).starts_with(filter),
        };
        (self.list.selected, self.scroll) = (self.shown.iter().position(is_wanted).unwrap_or(0), 0);
        Next::Stay
    }

    fn read_on(&mut self, pages: isize, view: &View<'_>) -> Next {
        let area = areas(view).1;
        let lines = pages * (area.height as isize - 2).max(1);
        self.scroll =
            self.scroll.saturating_add_signed(lines).min(self.lesson(view).scroll_end(area));
        Next::Stay
    }

    /// Each with how often it was found alone, of how often it was tried.
    fn chapters(&self) -> Chapters {
        let item = |&technique: &Technique| {
            let tally = self.syllabus.progress.of_technique(technique);
            let tries = u64::from(tally.alone) + u64::from(tally.helped) + u64::from(tally.missed);
            let found = if tries == 0 { String::new() } else { format!("{}/{tries}", tally.alone) };
            (words::capitalised(technique.chapter()), (technique.to_string(), found))
        };
        Chapters::new(self.shown.iter().map(item).collect(), self.list.selected)
    }

    fn lesson(&self, view: &View<'_>) -> Page {
        let theme = &view.theme;
        let mut page = Page::new(areas(view).1.width).scrolled_by(Key::PageDown.to_string());
        add_warnings(view, &mut page);
        let Some(technique) = self.technique() else {
            page.add("No lesson has that in its name.", Style::new());
            return page;
        };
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
    fn takes_text(&self) -> bool {
        true
    }

    fn keys(&self, view: &View<'_>) -> Vec<Binding<SyllabusScreen>> {
        let other = if self.aim() == Aim::Practice { Aim::Example } else { Aim::Practice };
        let mut aims = vec![(Key::Enter, self.aim()), (Key::Tab, other)];
        aims.extend((self.aim() != Aim::Puzzle).then_some((Key::Ctrl('g'), Aim::Puzzle)));

        let mut keys = vec![
            bind([Key::PageDown], "", |it: &mut Self, view| it.read_on(1, view)),
            bind([Key::PageUp], "", |it: &mut Self, view| it.read_on(-1, view)),
            bind([Key::Backspace], "", |it: &mut Self, _| it.edit_filter(Filter::take_back)),
        ];
        keys.extend(movement(self, view));
        for (key, aim) in aims {
            let word = match aim {
                Aim::Learning | Aim::Example => "example",
                Aim::Practice => "practise",
                Aim::Puzzle => "whole puzzle",
            };
            keys.push(bind([key], word, move |it: &mut Self, _| it.choose(aim)));
        }
        keys.push(if self.filter.is_empty() {
            bind([Key::Esc].into_iter().chain(view.key(Action::Lessons)), "back", Self::close)
        } else {
            bind([Key::Esc], "all", |it: &mut Self, _| it.edit_filter(Filter::clear))
        });
        keys
    }

    fn other_key(&mut self, key: Key, _: &View<'_>) -> Next {
        match key {
            Key::Char(symbol) => self.edit_filter(|filter| filter.push(symbol)),
            _ => Next::Stay,
        }
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        match self.chapters().item_at(position, areas(view).0) {
            Some(index) if index == self.list.selected => return self.choose(self.aim()),
            Some(index) => (self.list.selected, self.scroll) = (index, 0),
            None => {}
        }
        Next::Stay
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.scroll = 0;
        self.list.move_by(lines, self.shown.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (theme, (list, text)) = (&view.theme, areas(view));
        let title = self.filter.title("Lessons");
        frame(outline(view), &title, theme, buffer);
        self.chapters().draw(list, theme, buffer);
        self.lesson(view).draw(text, self.scroll, theme, buffer);
    }
}
