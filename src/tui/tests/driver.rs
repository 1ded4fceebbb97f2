//! Working the editor in a test, and reading its screen.

use super::*;

impl Offline {
    /// Only the last key's frame is drawn. The monkey looks at every one.
    pub(super) fn keys(mut self, keys: &str) -> Offline {
        for symbol in keys.chars() {
            self.app.push(key(symbol));
        }
        self.settle();
        self
    }

    /// All the keys come before any reply does.
    pub(super) fn burst(mut self, keys: &str) -> Offline {
        let mut laggard = Laggard::default();
        for symbol in keys.chars() {
            self.app.push(key(symbol));
        }
        loop {
            while self.app.next_task(|editor| laggard.next_request(editor)).is_some() {}
            if !laggard.reply_once(&mut self.app.editor) {
                self.settle();
                return self;
            }
        }
    }

    pub(super) fn event(mut self, input: Input) -> Offline {
        self.app.push(input);
        self.settle();
        self
    }

    pub(super) fn with_settings(mut self, change: impl FnOnce(&mut Settings)) -> Offline {
        let mut settings = self.app.editor.settings().clone();
        change(&mut settings);
        self.app.editor.perform(Command::ChangeSettings(settings));
        self.settle();
        // There is nowhere to save them, which a notice says until the next command.
        self.app.editor.perform(Command::MoveTo(self.app.editor.game().cursor()));
        self.settle();
        self
    }

    pub(super) fn marked(&self) -> CellSet {
        self.app.editor.scene().marked
    }

    pub(super) fn sized(mut self, width: u16, height: u16) -> Offline {
        self.app.window = Size::new(width, height);
        self.settle();
        self
    }

    pub(super) fn themed(self, name: ThemeName) -> Offline {
        self.with_settings(|settings| settings.theme = name)
    }

    pub(super) fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// The panel's text as one line.
    pub(super) fn panel(&self) -> String {
        let rows = self.app.layout().unwrap().panel.rows();
        let rows = rows.map(|row| {
            row.positions().map(|at| self.buffer[at].symbol()).collect::<String>() + " "
        });
        rows.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The text, then a letter for the style of each place, then what the letters stand for.
    pub(super) fn picture(&self) -> String {
        let (mut picture, mut styles) =
            (self.text(), vec![(Color::Reset, Color::Reset, Modifier::empty())]);
        let letter =
            |index: usize| if index == 0 { ' ' } else { char::from(b'a' + index as u8 - 1) };
        for row in self.buffer.content.chunks(self.buffer.area.width.into()) {
            let letters = row.iter().map(|cell| {
                let style = (cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style);
                }
                letter(styles.iter().position(|known| *known == style).unwrap())
            });
            writeln!(picture, "{}", letters.collect::<String>().trim_end()).unwrap();
        }
        for (index, (fg, bg, modifier)) in styles.iter().enumerate().skip(1) {
            writeln!(picture, "{}: {fg} on {bg}, {modifier:?}", letter(index)).unwrap();
        }
        picture
    }

    pub(super) fn red_cells(&self) -> CellSet {
        let area = self.app.layout().unwrap().grid;
        let is_red = |at: Position| [self.buffer[at].fg, self.buffer[at].bg].contains(&Color::Red);
        area.size.cells().iter().filter(|&cell| area.cell(cell).positions().any(is_red)).collect()
    }

    pub(super) fn digits(&self) -> String {
        self.app.editor.game().state().digits().to_string()
    }

    pub(super) fn notes(&self, name: &str) -> String {
        self.app.editor.game().board().note_set(cell(name)).to_string()
    }

    /// What is drawn in a cell, without its spaces.
    pub(super) fn drawn(&self, name: &str) -> String {
        let area = self.app.layout().unwrap().grid.cell(cell(name));
        area.positions().map(|at| self.buffer[at].symbol().trim()).collect()
    }

    pub(super) fn centre(&self, name: &str) -> Position {
        self.app.layout().unwrap().grid.centre(cell(name))
    }

    pub(super) fn click_on(self, word: &str) -> Offline {
        let text = self.text();
        let (y, line) =
            text.lines().enumerate().filter(|(_, line)| line.contains(word)).last().unwrap();
        let x = line[..line.find(word).unwrap()].chars().count();
        self.event(Input::Click(Position::new(x as u16, y as u16)))
    }
}
