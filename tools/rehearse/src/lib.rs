//! Plays an FF Horror mission without the game.
