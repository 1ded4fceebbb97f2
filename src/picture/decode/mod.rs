//! From a file's bytes to pixels.
//!
//! Of the EXIF tag for the way up, only a mirroring is obeyed. Its turn is wrong in some real
//! photos, and the digits tell.

mod channels;
mod drawings;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::contain::contained;
use super::error::{IsWanted, PictureError, unless_cancelled};
use super::kind::Kind;
use super::raster::Photo;

/// Above the largest picture that a phone takes.
const MAX_PIXELS: u64 = 210_000_000;

pub fn decode(file: &[u8], is_wanted: IsWanted<'_>) -> Result<Photo, PictureError> {
    let kind = Kind::of(file).ok_or(PictureError::UnknownKind)?;
    let decoded = contained(|| match kind {
        Kind::Jpeg => jpeg(file),
        Kind::Png => drawings::png(file, is_wanted),
        Kind::WebP => drawings::webp(file, is_wanted),
        Kind::Gif => drawings::gif(file, is_wanted),
        Kind::Heic => heic(file),
    });
    unless_cancelled(is_wanted)?;
    decoded.unwrap_or(Err(PictureError::Undecodable))
}

fn jpeg(file: &[u8]) -> Result<Photo, PictureError> {
    if jpeg_is_cut(file) {
        return Err(PictureError::CutShort);
    }
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(|_| PictureError::Undecodable)?;
    let header = decoder.info().ok_or(PictureError::Undecodable)?;
    let (width, height) = (header.width.into(), header.height.into());
    check_size(width, height)?;
    let photo = photo(width, height, decoder.decode().map_err(|_| PictureError::Undecodable)?)?;
    Ok(unmirrored(photo, decoder.exif().map(Vec::as_slice)))
}

fn unmirrored(mut photo: Photo, tags: Option<&[u8]>) -> Photo {
    const UPSIDE_DOWN_MIRROR: u32 = 4;
    const OTHER_MIRRORS: [u32; 3] = [2, 5, 7];
    match tags.and_then(orientation) {
        Some(UPSIDE_DOWN_MIRROR) => {
            photo.pixels.reverse();
            photo.mirror();
        }
        Some(other) if OTHER_MIRRORS.contains(&other) => photo.mirror(),
        _ => {}
    }
    photo
}

fn orientation(tags: &[u8]) -> Option<u32> {
    // Editors often leave a broken maker's note behind.
    let read = exif::Reader::new().continue_on_error(true).read_raw(tags.to_vec());
    let tags = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

#[cfg(not(feature = "heic"))]
fn heic(_: &[u8]) -> Result<Photo, PictureError> {
    Err(PictureError::NoHeic)
}

#[cfg(feature = "heic")]
fn heic(file: &[u8]) -> Result<Photo, PictureError> {
    let refusal = |error| match error {
        heic_rs::Error::Truncated { .. } => PictureError::CutShort,
        _ => PictureError::Undecodable,
    };
    let header = heic_rs::probe(file).map_err(refusal)?;
    check_size(header.width, header.height)?;
    let options = heic_rs::DecodeOptions::default().with_max_pixels(Some(MAX_PIXELS));
    let image = heic_rs::decode(file, &options.with_alpha(false)).map_err(refusal)?;
    photo(image.width, image.height, image.data)
}

fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooLarge(width, height)),
    }
}

fn photo(width: u32, height: u32, channels: Vec<u8>) -> Result<Photo, PictureError> {
    let (width, height) = (width as usize, height as usize);
    let pixels = bytemuck::allocation::try_cast_vec(channels)
        .unwrap_or_else(|(_, channels): (_, Vec<u8>)| channels.as_chunks().0.to_vec());
    if pixels.is_empty() || pixels.len() != width * height {
        return Err(PictureError::Undecodable);
    }
    Ok(Photo { width, height, pixels })
}

/// The decoder would paint the missing part grey, without a word.
fn jpeg_is_cut(file: &[u8]) -> bool {
    let mut rest = file;
    while let Some(start) = memchr::memchr(0xff, rest) {
        rest = &rest[start + 1..];
        match *rest {
            [0xd9, ..] => return false,
            // A segment is stepped over whole, since it may hold a preview with an end of its own.
            [0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(1 + length..).unwrap_or_default();
            }
            _ => {}
        }
    }
    true
}
