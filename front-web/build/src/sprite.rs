//! The icons as SVG symbols, in few bytes.

use anyhow::{Context, Result};
use front_web::markup::icon_id;
use shell_core::icon::Icon;
use svgtypes::{PathParser, PathSegment};

pub fn symbol(&icon: &Icon) -> Result<String> {
    let mut parts = icon.svg().split(" d=\"");
    let mut svg = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (path, rest) = part.split_once('"').context("an icon's path does not end")?;
        svg += &format!(" d=\"{}\"{rest}", coarsened(path)?);
    }
    let opening = format!("<symbol id={}", icon_id(icon));
    Ok(svg.replace("<svg xmlns=\"http://www.w3.org/2000/svg\"", &opening).replace("</svg>", "</symbol>"))
}

/// In whole, relative steps. An icon is 256 units wide and drawn at a tenth of that, so fractions show nowhere.
fn coarsened(path: &str) -> Result<String> {
    use PathSegment::*;
    let (mut text, mut pen, mut start) = (String::new(), [0.0; 2], [0.0; 2]);
    for segment in PathParser::from(path) {
        let segment = segment?;
        let (letter, is_absolute, mut numbers, points) = match segment {
            MoveTo { abs, x, y } => ('m', abs, vec![], vec![x, y]),
            LineTo { abs, x, y } => ('l', abs, vec![], vec![x, y]),
            HorizontalLineTo { abs, x } => ('h', abs, vec![], vec![x]),
            VerticalLineTo { abs, y } => ('v', abs, vec![], vec![y]),
            CurveTo { abs, x1, y1, x2, y2, x, y } => ('c', abs, vec![], vec![x1, y1, x2, y2, x, y]),
            SmoothCurveTo { abs, x2, y2, x, y } => ('s', abs, vec![], vec![x2, y2, x, y]),
            Quadratic { abs, x1, y1, x, y } => ('q', abs, vec![], vec![x1, y1, x, y]),
            SmoothQuadratic { abs, x, y } => ('t', abs, vec![], vec![x, y]),
            EllipticalArc { abs, rx, ry, x_axis_rotation, large_arc, sweep, x, y } => {
                ('a', abs, vec![rx, ry, x_axis_rotation, large_arc.into(), sweep.into()], vec![x, y])
            }
            ClosePath { abs } => {
                pen = start;
                ('z', abs, vec![], vec![])
            }
        };
        let from: [f64; 2] = pen;
        for (index, coordinate) in points.into_iter().enumerate() {
            let axis = (index + usize::from(letter == 'v')) % 2;
            pen[axis] = if is_absolute { coordinate } else { from[axis] + coordinate };
            // Both ends are rounded, rather than the step, so that errors do not add up.
            numbers.push(pen[axis].round() - from[axis].round());
        }
        if letter == 'm' {
            start = pen;
        }
        text.push(letter);
        text += &numbers.iter().map(|number| (number.round() as i32).to_string()).collect::<Vec<_>>().join(",");
    }
    Ok(text.replace(",-", "-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coarse_path_stays_within_half_a_unit_of_its_own() {
        assert_eq!(
            coarsened("M10.4,20h.4h.4h.4V5.2ZM8,8A2.1,2.1,0,1,0,4,4").unwrap(),
            "m10,20h1h0h1v-15zm-2-12a2,2,0,1,0-4-4"
        );
    }
}
