//! The icon on a home screen: a dough flower on its bamboo stick. It is drawn here, so that it exists in any size.

use anyhow::Result;
use shell_core::theme::{Color, rgb};

/// All points within `radius` of a line. Lengths are hundredths of the icon's side.
struct Stroke {
    from: [f32; 2],
    to: [f32; 2],
    radius: f32,
    color: Color,
}

/// The flower keeps to the middle four fifths, which every launcher's mask leaves.
fn strokes() -> Vec<Stroke> {
    let line = |from, to, radius, color| Stroke { from, to, radius, color: rgb(color) };
    let disc = |center, radius, color| line(center, center, radius, color);
    let around = |[x, y]: [f32; 2], distance: f32, degrees: f32| {
        [x + distance * degrees.to_radians().sin(), y - distance * degrees.to_radians().cos()]
    };
    let (heart, ink) = ([50.0, 45.0], 0x4a2410);
    let mut strokes = vec![line(heart, [50.0, 110.0], 2.4, 0xb9813f), line([55.0, 83.0], [63.0, 77.0], 3.6, 0x2fa860)];
    for (color, index) in [0xe8384f, 0xff8a1f, 0x2fa860, 0x2f8fe0, 0x9b59d0].into_iter().zip(0u8..) {
        let [x, y] = around(heart, 17.5, f32::from(index) * 72.0);
        let shade = Stroke { color: rgb(color).mix(Color::BLACK, 22), ..disc([x, y + 1.6], 12.0, color) };
        strokes.extend([shade, disc([x, y], 12.0, color)]);
    }
    strokes.extend([disc([50.0, 46.4], 13.5, 0xd99a00), disc(heart, 13.5, 0xffd23f)]);
    strokes.extend([disc([45.0, 42.5], 1.9, ink), disc([55.0, 42.5], 1.9, ink)]);
    let smile = |step: u8| around(heart, 6.5, 130.0 + f32::from(step) * 20.0);
    strokes.extend((0..5).map(|step| line(smile(step), smile(step + 1), 1.1, ink)));
    strokes
}

impl Stroke {
    /// Negative inside.
    fn distance(&self, [x, y]: [f32; 2]) -> f32 {
        let [across, down] = [self.to[0] - self.from[0], self.to[1] - self.from[1]];
        let [x, y] = [x - self.from[0], y - self.from[1]];
        let along = ((x * across + y * down) / (across * across + down * down).max(f32::EPSILON)).clamp(0.0, 1.0);
        (x - along * across).hypot(y - along * down) - self.radius
    }
}

pub fn png(side: u16) -> Result<Vec<u8>> {
    let (strokes, pixel) = (strokes(), 100.0 / f32::from(side));
    let mut pixels = Vec::new();
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        let point = [column, row].map(|index| (f32::from(index) + 0.5) * pixel);
        let color = strokes.iter().fold(rgb(0xfff1d6), |under, stroke| {
            let cover = (0.5 - stroke.distance(point) / pixel).clamp(0.0, 1.0);
            if cover > 0.0 { under.mix(stroke.color, (cover * 100.0) as u8) } else { under }
        });
        pixels.extend(color.0);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side.into(), side.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}
