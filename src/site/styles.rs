use super::{Result, files, read};
use std::path::Path;

/// Every sheet in `style`, in the order of the file names, without comments or spare white space.
pub fn combined(root: &Path) -> Result<String> {
    let css: String =
        files(&root.join("style"), "css")?.iter().map(|path| read(path)).collect::<Result<_>>()?;
    let code: String =
        css.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code)).collect();
    let one_line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let tight = [(" { ", "{"), ("; }", "}"), ("} ", "}"), ("; ", ";"), (": ", ":"), (", ", ",")];
    Ok(tight.into_iter().fold(one_line, |css, (loose, tight)| css.replace(loose, tight)))
}
