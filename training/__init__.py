"""The recipe for the picture reader's network. See docs/pictures.md."""
