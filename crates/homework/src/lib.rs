//! Question banks and answer keys for a class.
