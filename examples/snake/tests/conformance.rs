tohe_conformance::conforms!(snake_game, snake_game::Game);
