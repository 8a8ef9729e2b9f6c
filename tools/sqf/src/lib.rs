//! The SQF language, its preprocessor and the config format.
