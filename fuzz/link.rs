//! The bytes packed into a share link, since a change to a packed link only ever damages it.
//! The first byte chooses the site.

#![no_main]

mod reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((site, game)) = bytes.split_first() else { return };
    let lz_string = || lz_str::compress_to_base64(&*String::from_utf8_lossy(game));
    let link = match site {
        b'f' => format!("https://f-puzzles.com/?load={}", lz_string()),
        b'p' => format!("https://sudokupad.app/scl{}", lz_string()),
        _ => {
            let zlib = miniz_oxide::deflate::compress_to_vec_zlib(game, 1);
            format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&zlib))
        }
    };
    reader::check(link.as_bytes());
});
