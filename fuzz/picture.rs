//! Any bytes give boards or a refusal in one line.

#![no_main]

use ninefold::internals::{panic_is_contained, workbench};

/// libFuzzer's hook aborts even on a decoder's panic that the reader would catch.
fn spare_contained_panics() {
    let abort = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic_is_contained() {
            abort(panic);
        }
    }));
}

libfuzzer_sys::fuzz_target!(init: spare_contained_panics(), |bytes: &[u8]| {
    match workbench::read(bytes) {
        Ok(grids) => assert!(grids.iter().any(Result::is_ok)),
        Err(error) => assert!(!error.to_string().contains('\n')),
    }
});
