//! What the page and its workers say to each other. The page compiles these types, and none of the
//! workers' code.

pub mod labels;
pub mod methods;
