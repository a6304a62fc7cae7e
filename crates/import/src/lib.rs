//! Turns files and pasted text into labels, by a plan that the user can change.
