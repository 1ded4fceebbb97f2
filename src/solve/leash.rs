//! Giving up work that rests on searches which may take long, as those of a half-entered killer do.
//!
//! A check or a hint makes hundreds of searches, many calls deep. The leash is the thread's, so
//! that none of that code has to pass it on. Once it is cut every search ends at once, with
//! whatever answer, and the work's result is thrown away. Classic searches are short, and run free.

use std::cell::RefCell;

/// A long search asks whether it is wanted every few milliseconds.
const POSITIONS_BETWEEN_QUESTIONS: usize = 1024;

struct Leash {
    /// Given the positions so far.
    may_go_on: Box<dyn Fn(usize) -> bool>,
    positions: usize,
    is_cut: bool,
}

thread_local! {
    static LEASH: RefCell<Option<Leash>> = const { RefCell::new(None) };
}

/// The result of the work, unless it was given up because it was not wanted any more.
pub fn while_wanted<T>(
    is_wanted: impl Fn() -> bool + 'static,
    work: impl FnOnce() -> T,
) -> Option<T> {
    on_a_leash(Box::new(move |_| is_wanted()), work)
}

/// The result of the work, unless its searches take more than a few milliseconds between them.
pub fn if_quick<T>(work: impl FnOnce() -> T) -> Option<T> {
    on_a_leash(Box::new(|positions| positions <= POSITIONS_BETWEEN_QUESTIONS), work)
}

fn on_a_leash<T>(may_go_on: Box<dyn Fn(usize) -> bool>, work: impl FnOnce() -> T) -> Option<T> {
    let outer = LEASH.replace(Some(Leash { may_go_on, positions: 0, is_cut: false }));
    let result = work();
    LEASH.replace(outer).is_some_and(|leash| !leash.is_cut).then_some(result)
}

#[inline]
pub(super) fn allows_a_position() -> bool {
    LEASH.with_borrow_mut(|leash| {
        let Some(leash) = leash else { return true };
        leash.positions += 1;
        if leash.positions.is_multiple_of(POSITIONS_BETWEEN_QUESTIONS) {
            leash.is_cut |= !(leash.may_go_on)(leash.positions);
        }
        !leash.is_cut
    })
}
