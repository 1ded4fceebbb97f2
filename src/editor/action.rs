//! The one key table. Dispatch, the key bar, the menu, help and `docs/keys.md` all come from it.

use super::panel::{Lead, Line, Tone};
use crate::board::words;

/// Where an action's keys stand for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// In Clues, Answer and Review, where they go before any other meaning.
    Copying,
    /// While the panel asks about the paper. They too go before any other meaning.
    Asking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Typing,
    Solving,
    Marking,
    Help,
    Boards,
    Program,
}

impl Group {
    pub const ALL: [Group; 6] =
        [Group::Typing, Group::Solving, Group::Marking, Group::Help, Group::Boards, Group::Program];

    pub fn title(self) -> &'static str {
        match self {
            Group::Typing => "Typing",
            Group::Solving => "Solving",
            Group::Marking => "Notes and marks",
            Group::Help => "Getting help",
            Group::Boards => "Boards",
            Group::Program => "Program",
        }
    }
}

pub struct Row {
    pub group: Group,
    /// In the settings file, and with spaces for `_` in the key bar.
    pub name: &'static str,
    /// Its default keys, as the settings file names them.
    pub keys: &'static [&'static str],
    pub description: &'static str,
}

macro_rules! key_table {
    ($($group:ident { $($action:ident $name:literal [$($key:literal),*] $description:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($action,)*)* }

        impl Action {
            pub const ALL: &[Action] = &[$($(Action::$action,)*)*];
        }

        const ROWS: &[Row] =
            &[$($(Row { group: Group::$group, name: $name, keys: &[$($key),*], description: $description },)*)*];
    };
}

key_table! {
    Typing {
        Digit "digit" [] "Place a digit, or toggle a note";
        Blank "blank" ["0", ".", "space"] "Leave the cell blank";
        CopyBlank "copy_blank" [",", "-"] "The same, while copying";
        Pen "pen" ["+"] "The next digit is in pen: an entry";
        Erase "erase" ["delete"] "Erase the cell";
        Backspace "backspace" ["backspace"] "Take back a key, or erase";
        Left "left" ["left", "h"] "Move left";
        Down "down" ["down", "j"] "Move down";
        Up "up" ["up", "k"] "Move up";
        Right "right" ["right", "l"] "Move right";
        SelectLeft "select_left" ["shift-left"] "Select to the left";
        SelectDown "select_down" ["shift-down"] "Select downwards";
        SelectUp "select_up" ["shift-up"] "Select upwards";
        SelectRight "select_right" ["shift-right"] "Select to the right";
        NextRow "next_row" ["enter"] "End the row, or accept a reading";
        Yes "yes" ["y"] "Yes, to a question about the paper";
        No "no" ["n"] "No, to the same";
    }
    Solving {
        SwitchMode "mode" ["tab"] "Switch between Clues and Solve";
        Answer "answer" ["a"] "Copy in an answer from paper";
        InsertBlank "insert" [">"] "Insert a blank for a skipped key";
        PullBack "pull_back" ["<"] "Take out a doubled key";
        SwitchRole "role" ["x"] "Make a clue an entry, or back";
        Undo "undo" ["u"] "Undo";
        Redo "redo" ["U", "ctrl-r"] "Redo";
        Guess "guess" ["G"] "Set a checkpoint, or go back to it";
        Restart "restart" ["R"] "Restart from the clues";
        Pause "pause" ["p"] "Pause";
    }
    Marking {
        Notes "notes" ["n"] "Turn notes mode on or off";
        QuickNote "quick_note" ["-"] "The next digit is a note";
        FillNotes "fill_notes" ["N"] "Fill in every legal note";
        Select "select" ["V"] "Select cells as the cursor moves";
        Paint "paint" ["i"] "Paint; again for the next colour";
        ClearPaint "clear_paint" ["I"] "Clear all paint";
        Light "light" ["f"] "Light the digit typed next";
        LightPairs "light_pairs" ["B"] "Light the cells with two notes";
        Combinations "combinations" ["="] "Show the cage's combinations";
    }
    Help {
        Check "check" ["c"] "Check: how many, which, the fix";
        Fix "fix" ["F"] "Apply the fix on show";
        Hint "hint" ["t"] "Hint: where, why, apply it";
        Steps "steps" ["T"] "List the steps available now";
        Singles "singles" ["A"] "Fill in the singles";
        ReadOn "read_on" ["J", "pgdn"] "Read on, or choose the next fix";
        ReadBack "read_back" ["K", "pgup"] "Read back, or choose the one before";
        Rewind "rewind" ["z"] "Rewind to before my first mistake";
        Reveal "reveal" ["v"] "Reveal this cell";
        SolveAll "solve" ["S"] "Solve the whole puzzle";
        Lessons "lessons" ["L"] "Lessons and practice";
    }
    Boards {
        NewBoard "new" ["b"] "Start a blank board";
        Rules "rules" ["X"] "Choose the size and rules";
        Draw "draw" ["D"] "Draw cages or regions";
        Samples "samples" ["s"] "Choose a sample";
        Generate "generate" ["g"] "Generate a puzzle";
        Open "open" ["o"] "Open a file or a photo";
        Newest "newest" ["O"] "Open the newest photo or file";
        Paste "paste" ["ctrl-v"] "Paste a picture, a file or text";
        Recent "recent" ["r"] "Go back to a recent game";
        NextBoard "next" ["]"] "Next board of the file";
        PreviousBoard "previous" ["["] "Previous board of the file";
        TakeOffer "accept" ["e"] "Accept what the panel offers";
        Write "write" ["w"] "Write to a file";
        Print "print" ["P"] "Print to a PDF";
        Copy "copy" ["y"] "Copy to the clipboard";
    }
    Program {
        Menu "menu" ["m"] "Show the menu";
        Settings "settings" [","] "Change the settings";
        Help "help" ["?", "f1"] "Show help";
        Cancel "cancel" ["esc"] "Close or cancel";
        Quit "quit" ["q"] "Quit; the game is saved";
    }
}

impl Action {
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn scope(self) -> Scope {
        match self {
            Action::CopyBlank => Scope::Copying,
            Action::Yes | Action::No => Scope::Asking,
            _ => Scope::Anywhere,
        }
    }

    /// The menu has no use for what only makes sense as a key.
    pub fn is_in_menu(self) -> bool {
        self.row().group != Group::Typing
            && !matches!(self, Action::Menu | Action::Cancel | Action::ReadOn | Action::ReadBack)
    }
}

/// What a front end calls the way to each action, for use in a sentence.
#[derive(Clone, Debug)]
pub struct KeyNames {
    /// What a player does with one: "press" or "type".
    verb: &'static str,
    names: Vec<String>,
}

impl KeyNames {
    pub fn new(verb: &'static str, name: impl Fn(Action) -> String) -> KeyNames {
        KeyNames { verb, names: Action::ALL.iter().copied().map(name).collect() }
    }

    pub fn of(&self, action: Action) -> &str {
        &self.names[action as usize]
    }

    /// The way to an action, and what it would do now.
    pub(super) fn line(&self, action: Action, what: &str) -> Line {
        Tone::Faint.line(what).after(Lead::Key(self.of(action).to_owned()))
    }

    /// Single keys stand side by side; words need a comma.
    pub(super) fn line_for_both(&self, actions: [Action; 2], what: &str) -> Line {
        let names = actions.map(|action| self.of(action));
        let between = if names.iter().all(|name| name.chars().count() == 1) { " " } else { ", " };
        Tone::Faint.line(what).after(Lead::Key(names.join(between)))
    }

    /// "Press u", to begin a sentence with.
    pub fn press(&self, action: Action) -> String {
        format!("{} {}", words::capitalised(self.verb), self.of(action))
    }
}
