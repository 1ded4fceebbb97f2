//! Makes files of pictures, for the decoders to read.

use crate::picture::raster::Photo;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
}

pub fn encoded(photo: &Photo, format: Format) -> Vec<u8> {
    let (width, height) = (photo.width as u16, photo.height as u16);
    let (rgb, mut file) = (photo.pixels.as_flattened(), Vec::new());
    match format {
        Format::Jpeg => jpeg_encoder::Encoder::new(&mut file, 75)
            .encode(rgb, width, height, jpeg_encoder::ColorType::Rgb)
            .unwrap(),
        Format::Png => file = png_of(photo, png::ColorType::Rgb, png::BitDepth::Eight, rgb),
        Format::WebP => image_webp::WebPEncoder::new(&mut file)
            .encode(rgb, width.into(), height.into(), image_webp::ColorType::Rgb8)
            .unwrap(),
        Format::Gif => {
            // In 256 greys, which are the green of each pixel.
            let greys = (0..=u8::MAX).flat_map(|grey| [grey; 3]).collect::<Vec<u8>>();
            let greens = Vec::from_iter(photo.pixels.iter().map(|pixel| pixel[1]));
            let frame = gif::Frame::from_indexed_pixels(width, height, greens, None);
            gif::Encoder::new(&mut file, width, height, &greys)
                .unwrap()
                .write_frame(&frame)
                .unwrap();
        }
    }
    file
}

/// A PNG of the photo's size, with these samples.
pub fn png_of(
    photo: &Photo,
    colour: png::ColorType,
    depth: png::BitDepth,
    samples: &[u8],
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, photo.width as u32, photo.height as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}
