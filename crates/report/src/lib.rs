//! What the calculator says about a user's labels.
