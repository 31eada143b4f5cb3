tohe_conformance::conforms!(game_noi_tu + game_noi_tu::WORDS, game_noi_tu::NoiTu, tohe_conformance::nothing_hidden);
