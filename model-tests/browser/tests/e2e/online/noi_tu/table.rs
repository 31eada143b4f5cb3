use shell_core::scene::{Kind, Node, TileFace};
use shell_core::theme::Color;

use super::*;

impl Phone {
    /// An everyday word that answers the chain and is not in it.
    pub(super) fn next_word(&self) -> String {
        let chain = self.chain();
        let label = chain.last().unwrap().rsplit(' ').next().unwrap().into();
        let tile = Kind::Tile(TileFace { label, fill: Color::WHITE, ink: Color::BLACK });
        let scene = Scene { nodes: vec![Node::new(Default::default(), tile)], ..Scene::default() };
        (0..100).map(|choice| (resource().sample)(&scene, choice)).find(|word| !chain.contains(word)).unwrap()
    }
}

#[test]
fn two_people_play_under_the_names_that_the_server_gave_them_and_then_play_again() {
    let served = Served::start();
    let host = Phone::signed_in(&served.url(""), "  Bé   Na ");
    ["game:noi-tu", "online", "new-room", "choice:turn:60", "done"].iter().for_each(|id| host.press(id));
    host.expect("room");
    let guest = Phone::signed_in(&served.url(""), "Bé Na");
    guest.open(&host.url());
    guest.click("[data-control^=sit]");
    host.expect_words("Bé Na 2");
    host.press("start");
    host.expect_my_turn();
    guest.expect("playing");
    // The chain makes room for an emote.
    host.eval("window.listTop = document.querySelector('.list').style.top");

    guest.press("emotes");
    guest.press("emote:wave");
    host.wait_until("parseFloat(document.querySelector('.list').style.top) > parseFloat(listTop) + 40");
    guest.say("chưa tới");
    guest.expect_words("Chưa đến lượt bạn.");
    host.play(&host.next_word());
    guest.expect_my_turn();
    assert_eq!(guest.field(), ("chưa tới".into(), true));

    guest.reload();
    guest.expect_my_turn();
    assert_eq!(guest.texts(".note.left,.note.right"), ["Bé Na 2", "Bé Na"]);
    guest.play(&guest.next_word());
    host.give_up();
    guest.expect_words("Bạn thắng!");
    host.expect_words("Bé Na 2 thắng ván này.");
    assert_eq!((guest.chain(), host.chain().len()), (host.chain(), 3));

    host.press("emote:gg");
    guest.expect_words("🤝 Bé Na");

    for phone in [&host, &guest] {
        phone.eval("document.querySelector('[data-control=next-hand]')?.click()");
    }
    for phone in [&host, &guest] {
        phone.wait_until("document.querySelectorAll('[data-screen=playing] .list li').length == 1");
    }
    assert_eq!(guest.chain(), host.chain());
}
