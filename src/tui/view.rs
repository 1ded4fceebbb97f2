//! What a screen may look at.

use super::key::Key;
use super::keymap::Keymap;
use super::layout::Layout;
use super::theme::{Palette, Theme};
use crate::editor::{Action, Editor};
use crate::store::Switch;

pub struct View<'a> {
    pub editor: &'a Editor,
    pub keymap: &'a Keymap,
    pub palette: Palette,
    pub theme: Theme,
    pub layout: Layout,
}

impl View<'_> {
    pub fn is_ascii(&self) -> bool {
        self.palette.lacks_unicode || self.editor.settings().is_on(Switch::Ascii)
    }

    /// What a key does on the board, in the mode that it is in.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.keymap.action(key, &self.editor.scopes())
    }

    /// The first key that does this now.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.keymap.keys(action).find(|&key| self.action(key) == Some(action))
    }
}
