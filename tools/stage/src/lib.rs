//! A simulated Arma 3 game.
