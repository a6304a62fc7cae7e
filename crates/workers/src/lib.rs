//! The web workers that keep heavy work off the page.
