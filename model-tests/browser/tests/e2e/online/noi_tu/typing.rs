use super::*;

/// What is left of a 390 by 844 screen above its keyboard.
const ABOVE_THE_KEYBOARD: f64 = 420.0;

impl Phone {
    fn compose(&self, text: &str) {
        let end = text.encode_utf16().count();
        self.call("Input.imeSetComposition", json!({ "text": text, "selectionStart": end, "selectionEnd": end }));
    }

    /// As Telex shows "cas vangf", with the ring redrawn between any two keys.
    fn compose_a_goldfish(&self) {
        for stages in [&["c", "ca", "cá"][..], &["v", "va", "van", "vang", "vàng"]] {
            for stage in stages {
                self.compose(stage);
                sleep(Duration::from_millis(150));
            }
            if stages[0] == "c" {
                self.type_text("cá ");
            }
        }
    }

    /// A key that the input method has used.
    fn processed_key(&self, name: &str, text: &str) {
        let key = json!({ "type": "keyDown", "key": name, "windowsVirtualKeyCode": 229, "text": text });
        self.call("Input.dispatchKeyEvent", key);
    }

    fn tap(&self, selector: &str) {
        self.touch_at(self.place_of(selector));
    }
}

#[test]
fn a_composition_survives_redrawing_and_its_enter_does_not_submit() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    phone.eval("window.compositions = 0; addEventListener('compositionstart', () => compositions++)");
    phone.compose_a_goldfish();
    phone.processed_key("Escape", "");
    phone.processed_key("ArrowLeft", "");
    phone.processed_key("Enter", "\r");
    assert_eq!((phone.field(), phone.eval("compositions")), (("cá vàng".into(), true), json!(2)));

    // Safari ends the composition first.
    phone.type_text("vàng");
    phone.processed_key("Enter", "\r");
    assert_eq!((phone.field(), phone.chain().len()), (("cá vàng".into(), true), 1));
    phone.key("Enter");
    phone.expect_words("vàng tươi");
    assert_eq!((phone.field(), phone.chain().len()), ((String::new(), true), 3));
}

#[test]
fn with_the_keyboard_up_a_turn_is_within_a_thumbs_reach_and_the_field_never_loses_the_focus() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    phone.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    phone.eval(&format!(
        "Object.defineProperty(visualViewport, 'height', {{ value: {ABOVE_THE_KEYBOARD} }});
        visualViewport.dispatchEvent(new Event('resize'));
        window.blurs = 0; addEventListener('focusout', () => blurs++)"
    ));
    let place = |selector: &str| {
        let rect = phone.eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"));
        ["top", "bottom", "height"].map(|side| rect[side].as_f64().unwrap())
    };
    for control in [".entry input", ".entry button", "[data-control=stuck]"] {
        let [top, bottom, height] = place(control);
        assert!(top >= ABOVE_THE_KEYBOARD / 2.0 && bottom <= ABOVE_THE_KEYBOARD && height >= 44.0, "{control}: {top}");
    }

    // A phone's keyboard is still composing the last syllable when the button is tapped.
    phone.compose_a_goldfish();
    phone.tap(".entry button");
    phone.expect_words("vàng tươi");
    assert_eq!(phone.field(), (String::new(), true));
    phone.play("tươi như hoa");
    phone.expect_my_turn();
    [".list", "[role=timer]", "[data-control=stuck]"].iter().for_each(|selector| phone.tap(selector));
    phone.expect_words("Vẫn còn từ để nối");
    assert_eq!(phone.eval("blurs"), 0);

    phone.key("PageUp");
    let ([top, bottom, _], [newest_top, newest_bottom, _]) = (place(".list"), place(".list li:last-child"));
    assert!(phone.eval("document.querySelector('.list').scrollTop < 0") == true, "the chain scrolls");
    assert!(top <= newest_top && newest_bottom <= bottom + 1.0, "the newest word is pinned");
}
