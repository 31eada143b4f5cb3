CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    seen_ms INTEGER NOT NULL,
    -- Its name is on a leaderboard, so it is never forgotten.
    has_scores INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX forgettable_profiles ON profiles (seen_ms) WHERE NOT has_scores;

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    solo_owner INTEGER,
    saved_ms INTEGER NOT NULL,
    record BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX rooms_by_solo_owner ON rooms (solo_owner, game);
CREATE INDEX solo_rooms_by_age ON rooms (saved_ms) WHERE solo_owner IS NOT NULL;

-- Moves that their rooms' records may lack. With no index, a commit of many rooms' moves touches a page or two.
CREATE TABLE journal (
    room INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    player INTEGER NOT NULL,
    by_person INTEGER NOT NULL,
    action BLOB NOT NULL
) STRICT;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- How many of its players still have it among their last hands.
    keepers INTEGER NOT NULL,
    ended_ms INTEGER NOT NULL,
    deal BLOB NOT NULL
) STRICT;

CREATE TABLE kept_hands (
    profile INTEGER NOT NULL,
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    PRIMARY KEY (profile, game, hand)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER release_hand AFTER DELETE ON kept_hands BEGIN
    UPDATE hands SET keepers = keepers - 1 WHERE id = old.hand;
    DELETE FROM hands WHERE id = old.hand AND keepers = 0;
END;

CREATE TRIGGER forget_profile AFTER DELETE ON profiles BEGIN
    DELETE FROM kept_hands WHERE profile = old.id;
END;

-- The highest score of each run, so that sending one again does not put it on another day's board.
CREATE TABLE runs (
    profile INTEGER NOT NULL,
    game TEXT NOT NULL,
    seed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (profile, game, seed)
) STRICT, WITHOUT ROWID;

-- `period` is 0 for a day, 1 for a week and 2 for all time; `since_day` is its first day, counted from 1970.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    period INTEGER NOT NULL,
    since_day INTEGER NOT NULL,
    UNIQUE (game, period, since_day)
) STRICT;

CREATE TABLE bests (
    board INTEGER NOT NULL,
    profile INTEGER NOT NULL,
    score INTEGER NOT NULL,
    made_ms INTEGER NOT NULL,
    PRIMARY KEY (board, profile)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (board, score DESC, made_ms);

-- How many bests have each value of `score >> shift`. A rank is a sum of a few hundred of these, however long the board.
CREATE TABLE tallies (
    board INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER forget_board AFTER DELETE ON boards BEGIN
    DELETE FROM bests WHERE board = old.id;
    DELETE FROM tallies WHERE board = old.id;
END;
