//! From grey or colour, with or without clear parts, to red, green and blue.

/// Of pixels that have so many channels of a byte each. It is done in place, which halves the memory
/// that it takes.
pub fn flattened(mut bytes: Vec<u8>, channels: usize) -> Vec<u8> {
    let (is_grey, has_alpha) = (channels < 3, channels.is_multiple_of(2));
    if has_alpha {
        lay_on_a_ground(&mut bytes, channels);
    }
    if is_grey {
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
