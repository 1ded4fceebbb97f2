//! The picture reader's time and memory, on the sample photo blown up to 12 megapixels of JPEG.
//!
//! `cargo bench --bench picture -- FILE` reads that file instead.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::time::Instant;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use ninefold::internals::workbench::read;

const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let file = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(path) => fs::read(path)?,
        None => twelve_megapixels()?,
    };
    let mut times = Vec::new();
    let mut outcome = String::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        outcome =
            read(&file).map_or_else(|why| why.to_string(), |all| format!("{} read", all.len()));
        times.push(start.elapsed());
    }
    times.sort();
    let out = &mut io::stdout();
    writeln!(out, "{:.1} MB: {outcome}", file.len() as f64 / 1e6)?;
    writeln!(out, "best {:.0?}, median {:.0?}", times[0], times[RUNS / 2])?;
    // Only Linux says.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        writeln!(out, "peak memory {}", peak.trim())?;
    }
    Ok(())
}

/// With a sensor's noise, which is most of what a real photo's bytes hold.
fn twelve_megapixels() -> Result<Vec<u8>, Box<dyn Error>> {
    let small = image::load_from_memory(include_bytes!("../assets/photo.jpg"))?.into_rgb8();
    let mut state = 9_u32;
    let large = RgbImage::from_fn(4000, 3000, |x, y| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let shrunk = |place: u32| (place * small.height() / 3000).min(small.height() - 1);
        let Rgb(pixel) = small.get_pixel(shrunk(x.saturating_sub(500)), shrunk(y));
        Rgb(pixel.map(|channel| channel.saturating_add((state >> 28) as u8)))
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 92).encode_image(&large)?;
    Ok(file)
}
