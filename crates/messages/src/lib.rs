//! The message catalogue, and numbers in the reader's language.
