//! Letters, emoji and icons, all as text. egui's own fonts have no Vietnamese and no colour.

use std::sync::Arc;

use eframe::egui::{ColorImage, Context, FontData, FontDefinitions, FontFamily, FontId, vec2};
use eframe::epaint::text::{
    FontPriority, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph, has_emoji_presentation,
};
use resvg::{tiny_skia, usvg};
use shell_core::icon::Icon;
use shell_core::language::{Text, text};
use shell_core::words;
use twemoji_assets::svg::SvgTwemojiAsset;

/// For the fonts and pictures that the window carries.
pub const CREDITS: &[Text] = &[
    words::ICON_CREDIT,
    text("Phông chữ: Noto Sans (SIL OFL 1.1) và DejaVu.", "Fonts: Noto Sans (SIL OFL 1.1) and DejaVu."),
    text(
        "Emoji: Twemoji, của Twitter và những người đóng góp (CC BY 4.0).",
        "Emoji: Twemoji, by Twitter and other contributors (CC BY 4.0).",
    ),
];

/// Icons are given characters from Unicode's private use area.
const FIRST_ICON: u32 = 0xe000;
const BOLD: &str = "bold";

/// The font of headings, buttons and numbers.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// The font of running text.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Text that draws as this icon.
pub fn icon_text(icon: Icon) -> String {
    char::from_u32(FIRST_ICON + icon as u32).into_iter().collect()
}

/// Gives a context the fonts. Call it before the first frame.
pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let faces = [("regular", notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF), ("symbols", dejavu::sans::regular())];
    for (name, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, face) in
        [(regular(1.0).family, "regular"), (FontFamily::Monospace, "regular"), (bold(1.0).family, BOLD)]
    {
        fonts.families.insert(family, vec![face.into(), "symbols".into()]);
    }
    context.set_fonts(fonts);
    context.add_glyph_rasterizer(GlyphRasterizer::new("tohe::pictures", picture).with_priority(FontPriority::Highest));
}

pub(crate) fn emoji_svg(emoji: &str) -> Option<&'static str> {
    SvgTwemojiAsset::from_emoji(emoji).map(|asset| asset.data.0)
}

fn picture(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let place = u32::from(request.cluster.chars().next()?).checked_sub(FIRST_ICON);
    let size = request.font_size_px.round();
    let (image, is_color) = match place.and_then(|place| Icon::ALL.get(place as usize)) {
        Some(icon) => (rasterize(&icon.svg().replace("currentColor", "white"), size)?, false),
        None if has_emoji_presentation(request.cluster) => (rasterize(emoji_svg(request.cluster)?, size)?, true),
        None => return None,
    };
    let bitmap = GlyphBitmap { image, offset_px: vec2(0.0, (size * -0.86).round()), is_color };
    Some(RasterizedGlyph { bitmap, advance_px: size })
}

/// A square drawing, `side` pixels wide.
pub(crate) fn rasterize(svg: &str, side: f32) -> Option<ColorImage> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(side as u32, side as u32)?;
    let scale = side / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data()))
}
