//! The three kinds of row.

/// What our figure has to be, as a multiple of the peer's.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn against(what: &str, ours: f64, (peer, theirs): (&str, f64), target: Target) {
    let (ratio, verdict) = (ours / theirs, |is_met| if is_met { "met" } else { "MISSED" });
    let target = match target {
        Target::AtLeast(least) => format!("  at least {least}×: {}", verdict(ratio >= least)),
        Target::AtMost(most) => format!("  at most {}×: {}", rounded(most), verdict(ratio <= most)),
        Target::None => String::new(),
    };
    println!("  {what:<52}{:>11}  {peer:>12}{:>9}{:>8}×{target}", rounded(ours), rounded(theirs), rounded(ratio));
}

pub fn figure(what: &str, ours: f64) {
    println!("  {what:<52}{:>11}", rounded(ours));
}

/// The same figures at one size and at a larger.
pub fn growth<const N: usize>(what: [&str; N], sizes: [usize; 2], [small, large]: [[f64; N]; 2]) {
    println!("  {:<52}{:>11}{:>11}", "At a size of", rounded(sizes[0] as f64), rounded(sizes[1] as f64));
    for ((what, small), large) in what.iter().zip(small).zip(large) {
        println!("  {what:<52}{:>11}{:>11}{:>8}×", rounded(small), rounded(large), rounded(large / small));
    }
}

/// To three digits, with commas between thousands.
fn rounded(value: f64) -> String {
    let magnitude = if value.is_normal() { value.abs().log10().floor() as i32 } else { 2 };
    if magnitude < 3 {
        return format!("{value:.*}", if value.fract() == 0.0 { 0 } else { (2 - magnitude) as usize });
    }
    let step = 10_f64.powi(magnitude - 2);
    let mut digits = format!("{:.0}", (value / step).round() * step);
    for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
