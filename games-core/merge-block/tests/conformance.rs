tohe_conformance::conforms!(game_merge_block, game_merge_block::MergeBlock);
