//! The reader as a whole, on pictures that are drawn here and on the sample photo.

mod encode;
mod files;
mod grids;
mod photos;
mod screens;
mod studio;
