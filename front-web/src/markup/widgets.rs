//! A scene's list, text field and notes, and a game's credits.

use shell_core::manifest::Credit;
use shell_core::scene::Scene;
use shell_core::theme::Token;
use shell_core::view::{Control, Role, View};
use shell_core::widget::{List, SHOWN, Side, Widget};

use super::html::{Html, when, whole};
use super::play::place;

fn side(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Middle => "middle",
        Side::Right => "right",
    }
}

fn ink(token: Token) -> &'static str {
    Token::ALL.iter().zip(super::VARIABLES).find(|(known, _)| **known == token).map_or("ink", |(_, name)| name)
}

/// They share one element, so that the text field after it keeps its place, and with it the keyboard.
pub fn widgets(html: &mut Html, scene: &Scene) {
    if !SHOWN {
        return;
    }
    html.raw("<div class=widgets>");
    for (rect, widget) in scene.widgets() {
        match widget {
            Widget::List(rows) => {
                html.put("<div class=list role=log tabindex=0 aria-label='$' ", &[&rows.label]);
                place(html, rect);
                list(html, rows);
            }
            Widget::Note(note) => {
                html.put("<div class='note $' $ ", &[side(note.side), when(note.is_news, "role=status")]);
                place(html, rect);
                html.put("<span style='color:var(--$)'>$</span>", &[ink(note.ink), &note.text]);
            }
            // The canvas has its picture.
            Widget::Ring(ring) => {
                html.put("<div role=timer aria-label='$' ", &[&ring.label]);
                place(html, rect);
            }
            Widget::Field(_) => continue,
        }
        html.raw("</div>");
    }
    html.raw("</div>");
}

fn list(html: &mut Html, list: &List) {
    html.raw("<ol>");
    for row in &list.rows {
        html.put(
            "<li class=$><span class=owner>$</span><b>$</b><mark>$</mark><small>$</small></li>",
            &[side(row.side), &row.owner, &row.text, &row.badge, &row.note],
        );
    }
    html.raw("</ol>");
}

/// Whether the control was the scene's text field. Its markup never holds its text, so no redraw can rewrite that.
pub fn field(html: &mut Html, view: &View, scene: &Scene, control: &Control) -> bool {
    let (Role::Field { max_chars, submit, .. }, Some(field)) = (&control.role, scene.field()) else { return false };
    html.put("<form class='entry $'><input ", &[when(field.is_open, "open")]);
    if view.board_field().is_some() {
        html.put("data-control='$' ", &[&control.id]);
    }
    html.put(
        "aria-label='$' placeholder='$' maxlength='$' autocomplete=off autocapitalize=none autocorrect=off \
         spellcheck=false enterkeyhint=send><button class='button $' tabindex=-1 $>",
        &[
            &control.label,
            &control.label,
            &whole(*max_chars as u32),
            when(field.is_open, "primary"),
            when(!field.is_open, "aria-disabled=true"),
        ],
    );
    html.icon(control.icon);
    html.put("$</button></form>", &[submit]);
    true
}

pub fn credits(html: &mut Html, view: &View, credits: &[Credit]) {
    if SHOWN {
        html.raw("<footer class=credits>");
        for credit in credits {
            html.put("<a href='$' target=_blank rel=noopener>$</a>", &[credit.link, credit.text.get(view.lang)]);
        }
        html.raw("</footer>");
    }
}
