//! The HUD and the board.

use shell_core::flow::Screen;
use shell_core::geometry::Rect;
use shell_core::scene::Kind;
use shell_core::stage::StatLook;
use shell_core::view::{Play, View};

use super::html::{Html, when, whole};
use super::{control, sheet, widgets};

pub fn play(html: &mut Html, view: &View, Play { hud, scene, buttons }: &Play) {
    html.raw("<header class=hud>");
    control::control(html, view, &hud.menu);
    sheet::figure(html, &hud.score);
    for stat in &hud.stats {
        let warning = matches!(stat.look, StatLook::Number { warning: true, .. });
        html.put(
            "<p class='figure stat $' data-stat='$'><small>$</small><b>",
            &[when(warning, "warning"), &stat.id, &stat.label],
        );
        match &stat.look {
            StatLook::Tile(face) => sheet::tile(html, face),
            StatLook::Number { icon, .. } => {
                html.icon(Some(*icon));
                html.text(&stat.shown(view.lang));
            }
        }
        html.raw("</b></p>");
    }
    if let Some(best) = &hud.best {
        sheet::figure(html, best);
    }
    html.put(
        "</header><div class=board role=application aria-label='$' tabindex=-1 $><canvas></canvas>",
        &[&view.title(), when(view.screen != Screen::Playing, "inert")],
    );
    widgets::widgets(html, scene);
    for (rect, button) in buttons {
        html.raw("<div ");
        place(html, *rect);
        if !widgets::field(html, view, scene, button) {
            control::control(html, view, button);
        }
        html.raw("</div>");
    }
    // Invisible twins of the scene's targets, for screen readers and voice control.
    for (target, node) in scene.targets() {
        html.put("<button tabindex=-1 data-target='$' aria-label='$' ", &[&target.id, &target.label]);
        place(html, node.rect);
        html.raw("</button>");
    }
    // The score's true value, as the HUD's counts up. Each line has an element, so that only what changes is read.
    html.put(
        "</div><div class=spoken aria-live=polite><h1>$</h1><p>$ $</p>",
        &[&view.title(), hud.score.label, &view.lang.number(hud.score.value)],
    );
    for node in &scene.nodes {
        if let Kind::Spoken(line) = &node.kind {
            html.put("<p>$</p>", &[line]);
        }
    }
    html.raw("</div>");
}

/// Ends an opening tag.
pub fn place(html: &mut Html, Rect { x, y, width, height }: Rect) {
    let [x, y, width, height] = [x, y, width, height].map(|length| whole(length as u32));
    html.put("style='left:$px;top:$px;width:$px;height:$px'>", &[&x, &y, &width, &height]);
}
