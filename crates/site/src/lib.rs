//! Turns the content, the styles and Trunk's output into the finished site.
