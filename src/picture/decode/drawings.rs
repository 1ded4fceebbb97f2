//! PNG, WebP and GIF. A few kilobytes of these can unpack to a vast picture, so their decoders get
//! the file in small helpings, and only while somebody waits.

use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};

use super::channels::flattened;
use super::{MAX_PIXELS, check_size, photo, unmirrored};
use crate::picture::error::{IsWanted, PictureError, unless_cancelled};
use crate::picture::raster::Photo;

const MAX_BYTES: usize = 4 * MAX_PIXELS as usize;

pub fn png(file: &[u8], is_wanted: IsWanted<'_>) -> Result<Photo, PictureError> {
    let refusal = |error| match error {
        png::DecodingError::IoError(error) => failure_to_read(&error),
        _ => PictureError::Undecodable,
    };
    let limits = png::Limits { bytes: MAX_BYTES };
    let mut decoder = png::Decoder::new_with_limits(in_helpings(file, is_wanted), limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(refusal)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(refusal)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or(PictureError::Undecodable)?];
    let channels = reader.next_frame(&mut bytes).map_err(refusal)?.color_type.samples();
    unless_cancelled(is_wanted)?;
    let photo = photo(width, height, flattened(bytes, channels))?;
    Ok(unmirrored(photo, reader.info().exif_metadata.as_deref()))
}

pub fn webp(file: &[u8], is_wanted: IsWanted<'_>) -> Result<Photo, PictureError> {
    if riff_is_cut(file) {
        return Err(PictureError::CutShort);
    }
    let refusal = |error| match error {
        image_webp::DecodingError::IoError(error) => failure_to_read(&error),
        _ => PictureError::Undecodable,
    };
    let mut decoder =
        image_webp::WebPDecoder::new(in_helpings(file, is_wanted)).map_err(refusal)?;
    // Its tags cannot be longer than the file.
    decoder.set_memory_limit(file.len());
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let mut bytes = vec![0; decoder.output_buffer_size().ok_or(PictureError::Undecodable)?];
    decoder.read_image(&mut bytes).map_err(refusal)?;
    unless_cancelled(is_wanted)?;
    let photo = photo(width, height, flattened(bytes, 3 + usize::from(decoder.has_alpha())))?;
    Ok(unmirrored(photo, decoder.exif_metadata().ok().flatten().as_deref()))
}

/// The first frame, without any bare canvas around it.
pub fn gif(file: &[u8], is_wanted: IsWanted<'_>) -> Result<Photo, PictureError> {
    let refusal = |error| match error {
        gif::DecodingError::UnexpectedEof => PictureError::CutShort,
        gif::DecodingError::Io(error) => failure_to_read(&error),
        _ => PictureError::Undecodable,
    };
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(in_helpings(file, is_wanted)).map_err(refusal)?;
    check_size(decoder.width().into(), decoder.height().into())?;
    let frame = decoder.next_frame_info().map_err(refusal)?.ok_or(PictureError::Undecodable)?;
    let (width, height) = (frame.width.into(), frame.height.into());
    check_size(width, height)?;
    let mut bytes = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut bytes).map_err(refusal)?;
    unless_cancelled(is_wanted)?;
    photo(width, height, flattened(bytes, 4))
}

fn failure_to_read(error: &io::Error) -> PictureError {
    match error.kind() {
        ErrorKind::UnexpectedEof => PictureError::CutShort,
        _ => PictureError::Undecodable,
    }
}

fn riff_is_cut(file: &[u8]) -> bool {
    let length = file.get(4..).and_then(<[u8]>::first_chunk).copied().map(u32::from_le_bytes);
    // The last byte may be padding.
    length.is_none_or(|length| (file.len() as u64) < u64::from(length) + 7)
}

fn in_helpings<'a>(file: &'a [u8], is_wanted: IsWanted<'a>) -> BufReader<WhileWanted<'a>> {
    BufReader::with_capacity(512, WhileWanted { file: Cursor::new(file), is_wanted })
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
