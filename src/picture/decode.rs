//! From a file's bytes to pixels.
//!
//! Of the EXIF tag for the way up, only a mirroring is obeyed. Its turn is wrong in some real
//! photos, and the digits tell.

use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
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
        Kind::Png => common(file, ImageFormat::Png, is_wanted),
        Kind::WebP => common(file, ImageFormat::WebP, is_wanted),
        Kind::Gif => common(file, ImageFormat::Gif, is_wanted),
        Kind::Heic => heic(file),
    });
    unless_cancelled(is_wanted)?;
    decoded.unwrap_or(Err(PictureError::Undecodable))
}

fn common(
    file: &[u8],
    format: ImageFormat,
    is_wanted: IsWanted<'_>,
) -> Result<Photo, PictureError> {
    if format == ImageFormat::WebP && riff_is_cut(file) {
        return Err(PictureError::CutShort);
    }
    // In small helpings, since a few kilobytes can unpack to a vast picture.
    let source = BufReader::with_capacity(512, WhileWanted { file: Cursor::new(file), is_wanted });
    let (mut reader, mut limits) = (ImageReader::with_format(source, format), Limits::default());
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (colours, mut bytes) = (decoder.color_type(), vec![0; decoder.total_bytes() as usize]);
    decoder.read_image(&mut bytes).map_err(refusal)?;
    unless_cancelled(is_wanted)?;
    Ok(unmirrored(photo(width, height, flattened(bytes, colours))?, orientation))
}

/// Through `image`, this decoder would be built twice, and copy the file first.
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
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let photo = photo(width, height, decoder.decode().map_err(|_| PictureError::Undecodable)?)?;
    Ok(unmirrored(photo, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn unmirrored(mut photo: Photo, orientation: Orientation) -> Photo {
    match orientation {
        Orientation::FlipVertical => {
            photo.pixels.reverse();
            photo.mirror();
        }
        Orientation::FlipHorizontal | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH => {
            photo.mirror();
        }
        _ => {}
    }
    photo
}

/// A file that fails when nobody waits for it, which is the only way to stop a decoder.
struct WhileWanted<'a> {
    file: Cursor<&'a [u8]>,
    is_wanted: IsWanted<'a>,
}

impl Read for WhileWanted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        unless_cancelled(self.is_wanted).map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

impl Seek for WhileWanted<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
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

/// Red, green and blue of a byte each. It is done in place, which halves the memory that it takes.
fn flattened(mut bytes: Vec<u8>, colours: ColorType) -> Vec<u8> {
    if colours.bytes_per_pixel() > colours.channel_count() {
        let count = bytes.len() / 2;
        for index in 0..count {
            bytes[index] =
                (u16::from_ne_bytes([bytes[2 * index], bytes[2 * index + 1]]) >> 8) as u8;
        }
        bytes.truncate(count);
    }
    if colours.has_alpha() {
        lay_on_a_ground(&mut bytes, colours.channel_count().into());
    }
    if !colours.has_color() {
        return bytes.iter().map(|&grey| [grey; 3]).collect::<Vec<_>>().into_flattened();
    }
    bytes.shrink_to_fit();
    bytes
}

/// Takes out the last channel, with white behind whatever is clear, or black if the drawing is light.
fn lay_on_a_ground(bytes: &mut Vec<u8>, channels: usize) {
    let (count, colours) = (bytes.len() / channels, channels - 1);
    let solid = bytes.chunks_exact(channels).filter(|pixel| pixel[colours] > 127);
    let is_light_drawing = solid.clone().count() < count / 3
        && 2 * solid.clone().filter(|pixel| pixel[colours / 2] > 200).count() > solid.count();
    let behind = if is_light_drawing { 0 } else { 255 };
    for index in 0..count {
        let alpha = u16::from(bytes[channels * index + colours]);
        for channel in 0..colours {
            let own = u16::from(bytes[channels * index + channel]);
            bytes[colours * index + channel] = ((own * alpha + behind * (255 - alpha)) / 255) as u8;
        }
    }
    bytes.truncate(colours * count);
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

fn riff_is_cut(file: &[u8]) -> bool {
    let length = file.get(4..).and_then(<[u8]>::first_chunk).copied().map(u32::from_le_bytes);
    // The last byte may be padding.
    length.is_none_or(|length| (file.len() as u64) < u64::from(length) + 7)
}

fn refusal(error: ImageError) -> PictureError {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            PictureError::CutShort
        }
        // The GIF decoder says so only in words.
        other if other.to_string().to_lowercase().ends_with("end of file") => {
            PictureError::CutShort
        }
        _ => PictureError::Undecodable,
    }
}
