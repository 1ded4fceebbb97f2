//! The panel's words. They say what matters now, and no more.

mod close_up;
mod compose;
mod copying;
mod guidance;
mod inquiry;
mod marking;
mod status;
mod study;

pub use close_up::CloseUp;
pub use compose::Panel;
