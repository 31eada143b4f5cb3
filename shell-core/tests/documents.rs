//! Stored documents as other programs and later releases may write them.

use shell_core::store::{DeviceSettings, Document, GameSave, Unreadable};

fn nickname(json: &str) -> Result<Option<String>, Unreadable> {
    let text = format!(r#" {{ "version": 1, "revision": 0, "muted": false, "nickname": {json} }} "#);
    DeviceSettings::decode(&text, 0).map(|settings| settings.nickname)
}

#[test]
fn every_escape_is_read_and_half_a_character_is_damage() {
    assert_eq!(nickname(r#""M\u00E8o \ud83d\udc31\t\/\"\\""#), Ok(Some("Mèo 🐱\t/\"\\".into())));
    for broken in [r#""\ud83d""#, r#""\udc31""#, r#""\ud83d\u0041""#, r#""\u12""#, r#""\x""#, r#""open"#, "7"] {
        assert_eq!(nickname(broken), Err(Unreadable::Damaged), "{broken}");
    }
}

#[test]
fn a_newer_save_may_be_wide_and_hold_any_json() {
    let wide = vec![r#"{"at":[-1.5e3,true,null,"]"]}"#; 1000].join(",");
    assert_eq!(GameSave::decode(&format!(r#"{{"log":[{wide}],"version":2}}"#), 1), Err(Unreadable::Newer));
}

#[test]
fn depth_has_a_limit() {
    let nested = |depth| format!(r#"{{"version":2,"deep":{}{}}}"#, "[".repeat(depth), "]".repeat(depth));
    assert_eq!(GameSave::decode(&nested(127), 1), Err(Unreadable::Newer));
    assert_eq!(GameSave::decode(&nested(128), 1), Err(Unreadable::Damaged));
    assert_eq!(GameSave::decode(&nested(1_000_000), 1), Err(Unreadable::Damaged));
}

#[test]
fn numbers_reach_their_limits_and_no_further() {
    let best = |number: &str| {
        let text = format!(r#"{{"version":1,"revision":0,"best":{number},"howToSeen":true,"picks":[]}}"#);
        GameSave::decode(&text, 1).map(|save| save.best).ok()
    };
    assert_eq!([best("-9223372036854775808"), best("9223372036854775807")], [Some(i64::MIN), Some(i64::MAX)]);
    for wrong in ["9223372036854775808", "99999999999999999999999", "1.5", "-", "1,"] {
        assert_eq!(best(wrong), None, "{wrong}");
    }
}
