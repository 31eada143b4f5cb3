use shell_core::manifest::{Mark, Sketch};
use shell_core::online::ONLINE;
use shell_core::scene::TileFace;
use shell_core::view::{Block, Figure, Form, Sheet, View};

use super::control::control;
use super::html::{Html, hex, when, whole};

pub fn sheet(html: &mut Html, view: &View, sheet: &Sheet) {
    let (form, role) = match sheet.form {
        Form::Cover => ("cover", "region"),
        Form::Page => ("page", "region"),
        Form::Dialog => ("dialog", "dialog"),
    };
    html.put(
        "<section class='sheet $' role=$ aria-labelledby=heading aria-describedby=about><header id=about>",
        &[form, role],
    );
    let (header, body) = sheet.header_and_body();
    header.iter().for_each(|it| block(html, view, it));
    html.raw("</header>");
    if !body.is_empty() {
        html.raw("<div class=body>");
        body.iter().for_each(|it| block(html, view, it));
        html.raw("</div>");
    }
    html.raw("</section>");
}

fn block(html: &mut Html, view: &View, block: &Block) {
    let group = match block {
        Block::Picture(picture) => {
            html.raw("<div class=picture aria-hidden=true>");
            html.picture(picture);
            return html.raw("</div>");
        }
        Block::Name(name) => return html.put("<h1 id=heading class=name>$</h1>", &[name]),
        Block::Text(text) => return html.put("<p class=text aria-live=polite>$</p>", &[text]),
        Block::Busy(label) => {
            return html.put("<p class=busy role=status aria-label='$'><i></i><i></i><i></i></p>", &[label]);
        }
        Block::Heading(icon, text) => {
            html.raw("<h1 id=heading>");
            html.icon(*icon);
            return html.put("$</h1>", &[text]);
        }
        Block::Section(icon, text) => {
            html.raw("<h2>");
            html.icon(Some(*icon));
            return html.put("$</h2>", &[text]);
        }
        Block::Credits(credits) => return super::widgets::credits(html, view, credits),
        Block::List(entries, controls) if ONLINE => return super::online::entries(html, view, entries, controls),
        Block::Qr(qr) if ONLINE => return super::online::qr(html, qr),
        Block::List(..) | Block::Qr(_) => return,
        Block::Tabs(..) => "tabs",
        Block::Chips(_) => "chips",
        Block::Figures(_) => "figures",
        Block::Hints(_) => "hints",
        Block::Keys(_) => "keys",
        Block::Stack(_) => "stack",
        Block::Row(_) => "row",
        Block::Choices(..) => "choices",
        Block::Games(_) => "games",
        Block::Corner(_) => "corner",
    };
    match block {
        Block::Choices(label, _) | Block::Tabs(label, _) => {
            html.put("<div class=$ role=radiogroup aria-label='$'>", &[group, label])
        }
        _ => html.put("<div class=$>", &[group]),
    }
    match block {
        Block::Chips(figures) | Block::Figures(figures) => figures.iter().for_each(|it| figure(html, it)),
        Block::Keys(keys) => {
            keys.iter().for_each(|it| html.put("<p><kbd>$</kbd>$</p>", &[it.keys, it.does.get(view.lang)]))
        }
        Block::Hints(hints) => {
            for hint in *hints {
                html.raw("<p>");
                sketch(html, &hint.sketch);
                html.put("<span>$</span></p>", &[hint.text.get(view.lang)]);
            }
        }
        _ => block.controls().iter().for_each(|it| control(html, view, it)),
    }
    html.raw("</div>");
}

pub fn figure(html: &mut Html, figure: &Figure) {
    html.put("<p class='figure $'><small>", &[when(figure.lit, "lit")]);
    html.icon(figure.icon);
    html.put(
        "$</small><b style='--letters:$'>$</b></p>",
        &[figure.label, &whole(figure.shown.len() as u32), &figure.shown],
    );
}

pub fn tile(html: &mut Html, TileFace { label, fill, ink }: &TileFace) {
    let letters = whole(label.chars().count().max(2) as u32);
    html.put(
        "<i class=tile style='background:$;color:$;--letters:$'><span>$</span></i>",
        &[&hex(*fill), &hex(*ink), &letters, label],
    );
}

pub fn sketch(html: &mut Html, sketch: &Sketch) {
    html.put("<span class=sketch aria-hidden=true style='--columns:$'>", &[&whole(sketch.columns)]);
    for mark in &sketch.marks {
        match mark {
            Mark::Blank => html.raw("<i></i>"),
            Mark::Slot => html.raw("<i class=slot></i>"),
            Mark::Tile(face) => tile(html, face),
            Mark::Dot { color, size } => {
                html.put("<i class=dot style='background:$;scale:$%'></i>", &[&hex(*color), &whole(*size)])
            }
            Mark::Icon(icon) => html.icon(Some(*icon)),
            Mark::Text(text) => html.put("<i>$</i>", &[text]),
        }
    }
    html.raw("</span>");
}
