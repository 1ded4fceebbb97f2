//! Keeps a decoder's panic on a damaged file from ending the program.

use std::cell::Cell;

thread_local! {
    static CONTAINING: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread, now, will be caught and returned as an error.
///
/// A panic hook runs before the catching, so it should ask this first, and then do nothing.
pub fn panic_is_contained() -> bool {
    CONTAINING.get()
}

/// The result of `work`, or `None` if it panicked. It must leave nothing half changed.
#[cfg(feature = "pictures")]
pub fn contained<T>(work: impl FnOnce() -> T) -> Option<T> {
    let outer = CONTAINING.replace(true);
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    CONTAINING.set(outer);
    result.ok()
}

#[cfg(all(test, feature = "pictures"))]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_caught_and_announced_only_meanwhile() {
        assert_eq!(contained(panic_is_contained), Some(true));
        assert_eq!(contained(|| -> u8 { panic!("a decoder's fault") }), None);
        assert!(!panic_is_contained());
    }
}
