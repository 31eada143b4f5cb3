tohe_conformance::conforms!(game_hello, game_hello::Hello);
