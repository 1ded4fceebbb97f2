//! How things look. Red is kept for conflicts in every theme.

use std::env;

use ratatui::style::{Color, Modifier, Style};

use crate::coach::Role;
use crate::editor::Tone;
use crate::game::Colour;
use crate::store::ThemeName;

pub type Rgb = [u8; 3];

/// What is known about the terminal's colours and characters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Palette {
    pub is_colourless: bool,
    pub has_true_colour: bool,
    /// Whether it has more than the sixteen basic colours.
    pub has_greys: bool,
    pub background: Option<Rgb>,
    pub lacks_unicode: bool,
}

const BLACK: Rgb = [0x12; 3];
const WHITE: Rgb = [0xFF; 3];

impl Palette {
    pub fn from_environment() -> Palette {
        let variable = |name: &str| env::var(name).unwrap_or_default();
        // With no locale at all, as in many containers, the terminal is far likelier UTF-8 than not.
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|it| !it.is_empty());
        let is_utf_8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        Palette {
            lacks_unicode: cfg!(unix) && !locale.is_none_or(is_utf_8),
            is_colourless: !variable("NO_COLOR").is_empty(),
            has_true_colour: matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit"),
            has_greys: !variable("COLORTERM").is_empty()
                || variable("TERM").contains("256")
                || cfg!(windows),
            background: match variable("COLORFGBG").rsplit(';').next() {
                Some("0") => Some(BLACK),
                Some("15") => Some(WHITE),
                _ => None,
            },
        }
    }

    /// The background, moved `amount` towards the text's end of the grey scale.
    fn tint(self, background: Rgb, amount: u8) -> Style {
        let shift = if is_dark(background) { u8::saturating_add } else { u8::saturating_sub };
        let [red, green, blue] = background.map(|channel| shift(channel, amount));
        Style::new().bg(if self.has_true_colour {
            Color::Rgb(red, green, blue)
        } else {
            grey(brightness([red, green, blue]))
        })
    }
}

/// The 24 greys from index 232 run from 8 to 238 in steps of 10.
pub fn grey(brightness: u8) -> Color {
    Color::Indexed(232 + (brightness.saturating_sub(3) / 10).min(23))
}

fn brightness(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((3 * red + 6 * green + blue) / 10) as u8
}

fn is_dark(colour: Rgb) -> bool {
    brightness(colour) < 128
}

#[derive(Clone, Debug)]
pub struct Theme {
    /// Beneath everything.
    pub page: Style,
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub warning: Style,
    pub selected: Style,
    pub box_line: Style,
    pub cell_line: Style,
    /// A cage's, and its sum.
    pub wall: Style,
    pub sum: Style,
    /// The signs of diagonals and windows.
    pub house: Style,
    /// Behind their cells, if the background is known well enough to tint it.
    pub shade: Option<Style>,
    pub clue: Style,
    pub entry: Style,
    /// An entry since the checkpoint.
    pub guess: Style,
    pub note: Style,
    /// Laid over a note that a digit on the board rules out.
    pub stale_note: Style,
    /// Cells in the cursor's houses, and the dots of the empty ones.
    pub lit: Style,
    pub lit_blank: Style,
    pub matching: Style,
    /// Without colours, matching digits are put in brackets and matching notes reversed.
    pub is_colourless: bool,
    /// Whether paint has a letter too.
    pub names_paint: bool,
    pub cursor: Style,
    pub selection: Style,
    pub conflict: Style,
    pub conflict_in_words: Style,
    pub wrong: Style,
    pub doubtful: Style,
    /// Where a hint is looking.
    pub region: Style,
    /// In the order of [`Colour::ALL`].
    paints: [Style; 4],
    /// In the order of [`Theme::ROLES`].
    roles: [Style; 6],
}

const PLAIN: Style = Style::new();

const fn ink(index: u8) -> Style {
    PLAIN.fg(Color::Indexed(index))
}

const fn ink_on(index: u8, paper: u8) -> Style {
    ink(index).bg(Color::Indexed(paper))
}

impl Theme {
    pub const ROLES: [Role; 6] =
        [Role::Pattern, Role::Extra, Role::On, Role::Off, Role::Remove, Role::Place];

    pub fn new(name: ThemeName, palette: Palette) -> Theme {
        match name {
            ThemeName::Auto if palette.is_colourless => Theme::mono(),
            ThemeName::Auto => Theme::on_background(palette),
            ThemeName::Dark => Theme {
                page: ink_on(253, 233),
                ..Theme::on_background(Palette { background: Some(BLACK), ..palette })
            },
            ThemeName::Light => Theme {
                page: ink_on(16, 231),
                ..Theme::on_background(Palette { background: Some(WHITE), ..palette })
            },
            ThemeName::ColourBlind => Theme::colour_blind(palette),
            ThemeName::Mono => Theme::mono(),
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Faint => self.faint,
            Tone::Heading => self.accent,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Conflict => self.conflict_in_words,
        }
    }

    pub fn role(&self, role: Role) -> Style {
        self.roles[Theme::ROLES.iter().position(|&known| known == role).unwrap_or(0)]
    }

    pub fn paint(&self, colour: Colour) -> Style {
        self.paints[colour as usize]
    }

    /// Mid-tones that can be read on any background, for as long as the terminal's is not known.
    fn neutral() -> Theme {
        Theme {
            page: PLAIN,
            faint: ink(244),
            accent: ink(33).bold(),
            good: ink(35).bold(),
            warning: ink(136).bold(),
            selected: ink_on(231, 25),
            box_line: ink(244),
            cell_line: ink(244).dim(),
            wall: PLAIN,
            sum: ink(136),
            house: ink(31),
            shade: None,
            clue: PLAIN.bold(),
            entry: ink(33),
            guess: ink(172).italic(),
            note: ink(244),
            stale_note: ink(178).crossed_out(),
            lit: PLAIN,
            lit_blank: ink(33).bold(),
            matching: ink_on(231, 30),
            is_colourless: false,
            names_paint: false,
            cursor: ink_on(231, 25),
            selection: ink_on(231, 60),
            conflict: ink(231).bg(Color::Red),
            conflict_in_words: PLAIN.fg(Color::Red),
            wrong: ink_on(231, 91).bold(),
            doubtful: ink_on(16, 221),
            region: ink_on(255, 237),
            paints: [ink_on(16, 114), ink_on(16, 186), ink_on(16, 183), ink_on(16, 116)],
            roles: [
                ink_on(16, 221),
                ink_on(16, 117),
                ink_on(16, 120),
                ink_on(231, 60),
                ink_on(231, 127).bold(),
                ink_on(231, 28).bold(),
            ],
        }
    }

    fn on_background(palette: Palette) -> Theme {
        let Some(background) = palette.background else { return Theme::neutral() };
        let tinted =
            Theme { lit: palette.tint(background, 20), lit_blank: PLAIN, ..Theme::neutral() };
        if is_dark(background) {
            Theme {
                faint: ink(245),
                accent: ink(75).bold(),
                good: ink(78).bold(),
                warning: ink(221).bold(),
                box_line: ink(246),
                cell_line: ink(239),
                wall: ink(250),
                sum: ink(186),
                house: ink(73),
                shade: Some(PLAIN.bg(Color::Indexed(17))),
                entry: ink(81),
                note: ink(250),
                stale_note: ink(221).crossed_out(),
                matching: ink_on(159, 23),
                region: PLAIN.bg(Color::Indexed(238)),
                ..tinted
            }
        } else {
            Theme {
                faint: ink(242),
                accent: ink(26).bold(),
                good: ink(28).bold(),
                warning: ink(94).bold(),
                box_line: ink(240),
                cell_line: ink(250),
                wall: ink(238),
                sum: ink(94),
                shade: Some(PLAIN.bg(Color::Indexed(189))),
                entry: ink(26),
                note: ink(240),
                stale_note: ink(136).crossed_out(),
                matching: ink_on(17, 195),
                region: PLAIN.bg(Color::Indexed(230)),
                ..tinted
            }
        }
    }

    /// Tells things apart by brightness, and by blue against yellow, never by red against green.
    fn colour_blind(palette: Palette) -> Theme {
        let usual = Theme::on_background(palette);
        Theme {
            good: usual.accent,
            names_paint: true,
            matching: ink_on(16, 153),
            conflict: usual.conflict.underlined(),
            conflict_in_words: PLAIN.bold(),
            wrong: ink_on(16, 226).bold(),
            doubtful: ink_on(16, 153),
            roles: [
                ink_on(16, 221),
                ink_on(16, 117),
                ink_on(16, 231).bold(),
                ink_on(231, 240),
                ink_on(231, 54).bold().crossed_out(),
                ink_on(231, 27).bold(),
            ],
            ..usual
        }
    }

    fn mono() -> Theme {
        let marked = PLAIN.reversed();
        Theme {
            page: PLAIN,
            faint: PLAIN.dim(),
            accent: PLAIN.bold(),
            good: PLAIN.bold(),
            warning: PLAIN.bold(),
            selected: PLAIN.reversed(),
            box_line: PLAIN,
            cell_line: PLAIN.dim(),
            wall: PLAIN,
            sum: PLAIN.italic(),
            house: PLAIN,
            shade: None,
            clue: PLAIN.bold(),
            entry: PLAIN,
            guess: PLAIN.italic(),
            note: PLAIN.dim(),
            stale_note: PLAIN.remove_modifier(Modifier::DIM).crossed_out(),
            lit: PLAIN,
            lit_blank: PLAIN.remove_modifier(Modifier::DIM),
            matching: PLAIN.remove_modifier(Modifier::DIM),
            is_colourless: true,
            names_paint: true,
            cursor: PLAIN.reversed().remove_modifier(Modifier::DIM),
            selection: PLAIN.reversed(),
            conflict: PLAIN.underlined(),
            conflict_in_words: PLAIN.bold(),
            wrong: PLAIN.bold().reversed(),
            doubtful: PLAIN.bold().remove_modifier(Modifier::DIM),
            region: PLAIN,
            paints: [PLAIN; 4],
            roles: [
                marked,
                marked.italic().dim(),
                marked.bold(),
                PLAIN.bold().crossed_out(),
                marked.crossed_out(),
                marked.bold().italic(),
            ],
        }
    }
}
