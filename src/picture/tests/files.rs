//! Kinds of file, whole and damaged.

use std::iter::repeat_n;
use std::sync::atomic::{AtomicUsize, Ordering};

use png::{BitDepth, ColorType};
use proptest::prelude::*;

use super::encode::{Format, encoded, png_of};
use super::studio::{Easel, WHITE, blank, decoded, read, read_all};
use crate::board::testing::{CLASSIC, grid, seeded};
use crate::picture::decode::decode;
use crate::picture::raster::Photo;
use crate::picture::{self, PictureError, is_picture};

const FORMATS: [Format; 4] = [Format::Jpeg, Format::Png, Format::WebP, Format::Gif];
/// The sample photo, small and coarse, from libheif's `heif-enc`: no crate here writes HEIC.
const HEIC: &[u8] = include_bytes!("photo.heic");

/// Nothing, if this build does not read it.
fn heic() -> Option<Vec<u8>> {
    cfg!(feature = "heic").then(|| HEIC.to_vec())
}

fn classic() -> Photo {
    let mut page = blank(320, 320, WHITE);
    Easel::new(&mut page, 16.0, 16.0, 32.0).puzzle(&grid(CLASSIC));
    page
}

fn small_files() -> Vec<Vec<u8>> {
    let page = Photo::from_fn(24, 24, |x, y| [(x * y) as u8, 10 * x as u8, 10 * y as u8]);
    FORMATS.iter().map(|&format| encoded(&page, format)).chain(heic()).collect()
}

#[test]
fn every_kind_is_told_from_its_first_bytes_and_read() {
    let files = FORMATS.iter().map(|&format| encoded(&classic(), format));
    for file in files.chain(heic()) {
        assert!(is_picture(&file[..12]));
        assert_eq!(read(&file).unwrap()[0].board.clues(), &grid(CLASSIC), "{:?}", &file[..12]);
    }
}

#[test]
fn every_depth_and_layout_of_colours_gives_the_same_pixels() {
    let expected = Photo::from_fn(5, 3, |x, y| [(40 * x + 7 * y) as u8; 3]);
    for colour in [ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba]
    {
        let has_alpha = matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba);
        for (depth, bytes) in [(BitDepth::Eight, 1), (BitDepth::Sixteen, 2)] {
            let mut samples = Vec::new();
            for &[grey, ..] in &expected.pixels {
                samples.extend(repeat_n(grey, bytes * (colour.samples() - usize::from(has_alpha))));
                samples.extend(repeat_n(u8::MAX, bytes * usize::from(has_alpha)));
            }
            let decoded = decoded(&png_of(&expected, colour, depth, &samples)).unwrap();
            assert_eq!(decoded.pixels, expected.pixels, "{colour:?} {depth:?}");
        }
    }
}

#[test]
fn text_and_other_kinds_are_not_pictures() {
    let others =
        ["", "GIF of the day\n", "Monday, WEBP edition", "\0\0\0\x1cftypavif", "BM", CLASSIC];
    for other in others {
        assert!(!is_picture(other.as_bytes()), "{other:?}");
        assert_eq!(read(other.as_bytes()), Err(PictureError::UnknownKind));
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_as_that() {
    for file in small_files() {
        for length in [file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(read(&file[..length]), Err(PictureError::CutShort), "{:?}", &file[..12]);
        }
    }
}

#[test]
fn neither_a_previews_end_nor_a_trailer_is_taken_for_a_jpegs_end() {
    let file = encoded(&classic(), Format::Jpeg);
    let file = [&file[..2], b"\xff\xe1\x00\x06\xff\xd8\xff\xd9", &file[2..]].concat();
    assert_eq!(read(&file[..file.len() / 2]), Err(PictureError::CutShort));
    assert!(decoded(&[&file[..], b"a motion photo's video"].concat()).is_ok());
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = encoded(&blank(8, 8, WHITE), Format::Gif);
    file[6..10].copy_from_slice(&[20_000_u16.to_le_bytes(), 11_000_u16.to_le_bytes()].concat());
    assert_eq!(read(&file), Err(PictureError::TooLarge(20_000, 11_000)));
}

#[test]
fn a_drawing_on_a_clear_background_is_read_whether_dark_or_light() {
    let page = classic();
    for ink in [0, 255] {
        let samples =
            Vec::from_iter(page.pixels.iter().flat_map(|pixel| [ink, ink, ink, !pixel[0]]));
        let file = png_of(&page, ColorType::Rgba, BitDepth::Eight, &samples);
        assert_eq!(read(&file).unwrap()[0].board.clues(), &grid(CLASSIC));
    }
}

#[test]
fn pictures_of_any_shape_without_a_grid_say_so() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (7, 9), (200, 150)] {
        let noise = |x: usize, y: usize| [((x * 7919 + y * 104_729).pow(2) % 251) as u8; 3];
        assert_eq!(read_all(&Photo::from_fn(width, height, noise)), Err(PictureError::NoGrid));
    }
}

#[test]
fn a_mirrored_orientation_is_undone() {
    let page = Photo::from_fn(16, 16, |x, y| [if x < 8 && y < 8 { 0 } else { 255 }; 3]);
    let file = encoded(&page, Format::Jpeg);
    for (orientation, dark) in [(1, (4, 4)), (2, (12, 4)), (4, (4, 12)), (5, (12, 4)), (7, (12, 4))]
    {
        let tag = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let tagged = [&file[..2], tag, &[orientation, 0, 0, 0, 0, 0, 0], &file[2..]].concat();
        assert!(decoded(&tagged).unwrap().get(dark.0, dark.1)[0] < 40, "{orientation}");
    }
}

#[test]
fn decoding_stops_partway_when_nobody_waits() {
    let noise = Photo::from_fn(90, 90, |x, y| [((x * 7919 + y * 104_729).pow(2) % 251) as u8; 3]);
    for format in [Format::Png, Format::WebP, Format::Gif] {
        let (file, asked) = (encoded(&noise, format), AtomicUsize::new(0));
        let twice = || asked.fetch_add(1, Ordering::Relaxed) < 2;
        assert_eq!(decode(&file, &twice).err(), Some(PictureError::Cancelled), "{format:?}");
    }
}

#[test]
fn a_reading_stops_at_whatever_stage_it_is_given_up() {
    let (file, asked) = (encoded(&classic(), Format::Jpeg), AtomicUsize::new(0));
    let read_asking = |times: usize| {
        asked.store(0, Ordering::Relaxed);
        picture::read(&file, &|| asked.fetch_add(1, Ordering::Relaxed) < times)
    };
    assert!(read_asking(usize::MAX).is_ok());
    let all = asked.load(Ordering::Relaxed);
    for times in [0, all - 3, all - 2, all - 1] {
        assert_eq!(read_asking(times), Err(PictureError::Cancelled), "{times} of {all}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_file_is_decoded_whole_or_refused_in_one_line(
        kind in 0..5_usize,
        damage in prop::collection::vec((12..700_usize, any::<u8>()), 1..4),
    ) {
        let mut file = small_files().swap_remove(kind);
        for (place, byte) in damage {
            let place = place.min(file.len() - 1);
            file[place] = byte;
        }
        match decoded(&file) {
            Ok(photo) => prop_assert_eq!(photo.pixels.len(), photo.width * photo.height),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}
