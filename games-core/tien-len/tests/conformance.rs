tohe_conformance::conforms!(game_tien_len, game_tien_len::TienLen, |game, seat, rng| {
    game.table.disguise(seat.0.into(), rng.below(u32::MAX).into())
});
