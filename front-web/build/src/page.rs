//! One HTML page: the catalog's, or a game's.

use anyhow::{Result, anyhow};
use front_web::markup::{self, Html};
use front_web::site::SiteData;
use shell_core::app::{App, Options};
use shell_core::catalog::{Catalog, GameIndex};
use shell_core::contract::Mode;
use shell_core::flow::hub::Visit;
use shell_core::icon::Icon;
use shell_core::theme::{Palette, Theme};
use shell_core::view::{Block, View};
use shell_core::words;

/// Paths below the site's root.
pub struct Assets {
    pub glue: &'static str,
    pub shell: &'static str,
    pub stages: Vec<&'static str>,
}

pub fn page(catalog: Catalog, opens: Option<usize>, assets: &Assets) -> Result<String> {
    let known = opens.map_or(0..catalog.manifests.len(), |index| index..index + 1);
    let (games, stages) = (catalog.manifests[known.clone()].to_vec(), assets.stages[known].to_vec());
    let data = SiteData { is_game_page: opens.is_some(), games, stages };
    let root = data.root();
    let view = waiting_view(catalog, opens);
    let (picture, about) = view.game.map_or((words::PICTURE, words::ABOUT), |game| (game.picture, game.blurb));
    let mut html = Html::default();
    html.put(
        "<!doctype html><html lang='$'><meta charset=utf-8>\
         <meta name=viewport content='width=device-width,initial-scale=1,viewport-fit=cover'>\
         <title>$</title><meta name=description content='$'><link rel=icon href=\"data:image/svg+xml,\
         <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><text y='7.4' font-size='7.4'>$</text></svg>\">",
        &[view.lang.tag(), &view.title(), about.get(view.lang), picture],
    );
    // Everything is asked for at once, instead of each file naming the next.
    html.put("<link rel=modulepreload href='$$'>", &[root, assets.glue]);
    for wasm in std::iter::once(assets.shell).chain(opens.map(|index| assets.stages[index])) {
        html.put("<link rel=preload as=fetch crossorigin href='$$'>", &[root, wasm]);
    }
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| markup::variables(Palette { theme, ..view.palette }));
    let css = [front_web::STYLESHEET, if data.is_game_page { "" } else { front_web::HUB_STYLESHEET }].concat();
    let css = minifier::css::minify(&css).map_err(|error| anyhow!("the stylesheet is broken: {error}"))?;
    html.0 +=
        &format!("<style>#app{{{light}}}@media(prefers-color-scheme:dark){{#app{{{dark}}}}}{css}</style><main id=app>");
    markup::layers(&mut html, &view);
    html.raw("</main><svg style=display:none>");
    for &icon in Icon::ALL {
        let symbol = format!("<symbol id={}", markup::icon_id(icon));
        html.0 += &coarsened(icon.svg())
            .replace("<svg xmlns=\"http://www.w3.org/2000/svg\"", &symbol)
            .replace("</svg>", "</symbol>");
    }
    html.put(
        "</svg><script id=site type=text/plain>$</script>\
         <script type=module>import start from '$$';start({module_or_path:'$$'})</script>",
        &[&data.encode()?, root, assets.glue, root, assets.shell],
    );
    Ok(html.0)
}

/// An icon is 256 units wide and drawn at a tenth of that, so a second decimal place shows nowhere.
fn coarsened(svg: &str) -> String {
    let mut decimals = None;
    let is_kept = |character: &char| {
        decimals = match character {
            '.' => Some(0),
            '0'..='9' => decimals.map(|count| count + 1),
            _ => None,
        };
        decimals < Some(2)
    };
    svg.chars().filter(is_kept).collect()
}

/// What shows until the wasm runs: the app's first screen, with dots in place of controls that could not work yet.
fn waiting_view(catalog: Catalog, opens: Option<usize>) -> View {
    let open = opens.map(|index| Visit { game: GameIndex(index), mode: Mode::Solo });
    let mut app: App = App::new(catalog.manifests, Options { open, ..Options::default() }, 0);
    let mut view = app.view();
    if let Some(sheet) = &mut view.sheet {
        sheet.blocks.retain(|block| matches!(block, Block::Picture(_) | Block::Name(_)));
        sheet.blocks.push(Block::Busy(words::LOADING.get(view.lang)));
    }
    view
}
