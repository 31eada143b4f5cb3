//! What only the online screens have: lists, a QR code and the link's sign.

use shell_core::view::{Control, Entry, LinkSign, Qr, View};

use super::control::control;
use super::html::{Html, when, whole};

pub fn entries(html: &mut Html, view: &View, entries: &[Entry], controls: &[Control]) {
    // A list with nothing to press may be what makes its page scroll, so the keyboard must be able to reach it.
    html.put("<ul class=entries $>", &[when(controls.is_empty(), "tabindex=0")]);
    for entry in entries {
        html.put(
            "<li class='$'><i>$</i><span><b>$</b><small>$</small></span><strong>$</strong>",
            &[when(entry.lit, "own"), &entry.picture, &entry.title, &entry.detail, &entry.value],
        );
        entry.control.and_then(|index| controls.get(index)).into_iter().for_each(|it| control(html, view, it));
        html.raw("</li>");
    }
    html.raw("</ul>");
}

pub fn qr(html: &mut Html, qr: &Qr) {
    let number = |count: usize| whole(count as u32);
    html.put(
        "<svg class=qr role=img aria-label='$' viewBox='0 0 $ $'><path d='",
        &[&qr.text, &number(qr.side), &number(qr.side)],
    );
    qr.dark.iter().for_each(|&(x, y)| html.put("M$ $h1v1h-1z", &[&number(x), &number(y)]));
    html.raw("'/></svg>");
}

/// Always there, so that a screen reader hears it change.
pub fn sign(html: &mut Html, sign: Option<LinkSign>) {
    let (label, is_up, trouble) = sign.map_or(("", false, false), |sign| (sign.label, sign.is_up, sign.trouble));
    html.put("<p class='link $ $' role=status>", &[when(is_up, "up"), when(trouble, "trouble")]);
    if !label.is_empty() {
        html.put("<span>$</span>", &[label]);
    }
    html.raw("</p>");
}
