use shell_core::HAS_CATALOG;
use shell_core::flow::Action;
use shell_core::icon::Icon;
use shell_core::theme::Palette;
use shell_core::view::{Control, Role, View};

use super::html::{Html, whole};
use super::{sheet, variables};

pub fn control(html: &mut Html, view: &View, control: &Control) {
    let Control { id, label, icon, .. } = control;
    let class = match &control.role {
        Role::Primary => "button primary",
        Role::Secondary | Role::Unavailable => "button",
        Role::Danger => "button danger",
        Role::Quiet => "quiet",
        Role::IconOnly => "button bare",
        Role::Tool | Role::Toggle { .. } => "tool",
        Role::Switch { .. } | Role::Opens { .. } => "line",
        Role::Choice { .. } => "choice",
        Role::Game(_) => "button game",
        Role::Field { value, max_chars, submit } => {
            html.put(
                "<form><input data-control='$' aria-label='$' placeholder='$' value='$' maxlength='$' \
                 autocomplete=off enterkeyhint=done><button class='button primary'>",
                &[id, label, label, value, &whole(*max_chars as u32)],
            );
            html.icon(*icon);
            return html.put("$</button></form>", &[submit]);
        }
    };
    // What a hub's conformance checks look for.
    let marker = match control.action {
        Action::Play => "data-tohe-play",
        Action::Exit => "data-tohe-exit",
        Action::Menu => "data-tohe-menu",
        Action::MainMenu => "data-tohe-main-menu",
        _ => "",
    };
    html.put("<button class='$' ", &[class]);
    // The HUD's and the board's buttons stay in view under a sheet.
    if view.control(id).is_some() {
        html.put("data-control='$' $ ", &[id, marker]);
    } else {
        html.raw("disabled ");
    }
    let checked = |on: bool| if on { "true" } else { "false" };
    match control.role {
        Role::Toggle { on } | Role::Switch { on } => html.put("role=switch aria-checked=$", &[checked(on)]),
        Role::Choice { chosen, .. } => html.put("role=radio aria-checked=$", &[checked(chosen)]),
        Role::Unavailable => html.raw("aria-disabled=true"),
        Role::IconOnly => html.put("aria-label='$'", &[label]),
        Role::Game(game) if HAS_CATALOG => {
            html.put("style='$'", &[&variables(Palette { hues: game.hues, ..view.palette })])
        }
        _ => {}
    }
    html.raw(">");
    match control.role {
        Role::IconOnly => html.icon(*icon),
        Role::Tool | Role::Toggle { .. } => {
            html.raw("<span class='button bare'>");
            html.icon(*icon);
            html.put("</span>$", &[label]);
        }
        Role::Game(game) if HAS_CATALOG => {
            let blurb = game.blurb.get(view.lang);
            html.raw("<i aria-hidden=true>");
            html.picture(game.picture);
            html.put("</i><span><b>$</b><small>$</small></span>", &[label, blurb]);
            html.icon(Some(Icon::Play));
        }
        _ => {
            html.icon(*icon);
            html.put("<span>$</span>", &[label]);
        }
    }
    match control.role {
        Role::Switch { .. } => html.raw("<i class=switch></i>"),
        Role::Opens { value } => {
            html.put("<small>$</small>", &[value]);
            html.icon(Some(Icon::More));
        }
        Role::Choice { preview, .. } => {
            sheet::sketch(html, preview);
            html.icon(Some(Icon::Yes));
        }
        _ => {}
    }
    html.raw("</button>");
}
