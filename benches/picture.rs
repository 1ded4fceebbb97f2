//! The picture reader's time and memory, on the sample photo blown up to 12 megapixels of JPEG.
//!
//! `cargo bench --bench picture -- FILE` reads that file instead.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::time::Instant;

use jpeg_encoder::{ColorType, Encoder};
use ninefold::internals::workbench::read;
use zune_jpeg::JpegDecoder;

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
    const WIDTH: u16 = 4000;
    const HEIGHT: u16 = 3000;
    let mut decoder = JpegDecoder::new(io::Cursor::new(include_bytes!("../assets/photo.jpg")));
    let small = decoder.decode()?;
    let (small_width, small_height) = decoder.dimensions().ok_or("the sample has no size")?;
    let shrunk = |place: u16| {
        (usize::from(place) * small_height / usize::from(HEIGHT)).min(small_height - 1)
    };
    let (mut large, mut state) = (Vec::new(), 9_u32);
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let pixel =
                &small[3 * (shrunk(y) * small_width + shrunk(x.saturating_sub(500)))..][..3];
            large.extend(pixel.iter().map(|channel| channel.saturating_add((state >> 28) as u8)));
        }
    }
    let mut file = Vec::new();
    Encoder::new(&mut file, 92).encode(&large, WIDTH, HEIGHT, ColorType::Rgb)?;
    Ok(file)
}
