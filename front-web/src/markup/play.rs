//! The HUD and the board.

use shell_core::geometry::Rect;
use shell_core::icon::Icon;
use shell_core::stage::StatLook;
use shell_core::view::{Play, View};

use super::html::{Html, when, whole};
use super::{control, sheet};

pub fn play(html: &mut Html, view: &View, Play { hud, scene }: &Play) {
    html.raw("<header class=hud>");
    if view.menu_button().is_some() {
        control::control(html, view, &hud.menu);
    } else {
        html.raw("<span class='button bare'>");
        html.icon(Some(Icon::Menu));
        html.raw("</span>");
    }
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
    html.put("</header><div class=board tabindex=-1 $><canvas></canvas>", &[when(view.sheet.is_some(), "inert")]);
    // Invisible twins of the scene's targets, for screen readers and voice control.
    for (target, node) in scene.targets() {
        let Rect { x, y, width, height } = node.rect;
        let [x, y, width, height] = [x, y, width, height].map(|length| whole(length as u32));
        html.put(
            "<button tabindex=-1 data-target='$' aria-label='$' style='left:$px;top:$px;width:$px;height:$px'></button>",
            &[&target.id, &target.label, &x, &y, &width, &height],
        );
    }
    html.raw("</div>");
}
