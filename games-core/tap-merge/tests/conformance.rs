tohe_conformance::conforms!(game_tap_merge, game_tap_merge::TapMerge);
