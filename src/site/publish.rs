//! Finishes Trunk's staging folder: the page, its workers, and the one-file edition.

use super::{Figures, Lesson, Result, at, read, styles};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

/// The modules that load on first use, each with the script that starts it.
const LATER: [(&str, &str); 3] = [
    ("part-two", "src/site/part-two.js"),
    ("labels-worker", "src/site/worker.js"),
    ("methods-worker", "src/site/worker.js"),
];
const FONT: &str = "style/fonts/ari-math.woff2";

pub fn publish(root: &Path, staging: &Path, figures: &dyn Figures) -> Result<()> {
    let bytes = |path: &Path| std::fs::read(path).map_err(at(path));
    let write =
        |name: &str, text: &str| std::fs::write(staging.join(name), text).map_err(at(&staging.join(name)));
    let wasm = |name: &str| bytes(&staging.join(format!("{name}_bg.wasm")));
    let glue = |name: &str| read(&staging.join(format!("{name}.js")));
    let inline_wasm = |name| unpacking_script(&wasm(name)?).map_err(at(staging));

    // In every file's address, so that a cache never pairs an old file with a new page.
    let mut hasher = DefaultHasher::new();
    for name in LATER.map(|(name, _)| name).into_iter().chain(["page"]) {
        wasm(name)?.hash(&mut hasher);
    }
    bytes(&root.join(FONT))?.hash(&mut hasher);
    let version = format!("{:08x}", hasher.finish() as u32);

    let (mut linked, mut inlined) = (String::new(), String::new());
    for (name, starter) in LATER {
        let (glue, starter) = (glue(name)?, read(&root.join(starter))?);
        let script = |wasm: &str| format!("(() => {{ {glue}\nconst WASM = {wasm};\n{starter}}})();");
        write(&format!("{name}.js"), &script(&format!("'{name}_bg.wasm?v={version}'")))?;
        linked +=
            &format!(r#"<script type="text/plain" id="{name}" data-src="{name}.js?v={version}"></script>"#);
        inlined +=
            &format!(r#"<script type="text/plain" id="{name}">{}</script>"#, script(&inline_wasm(name)?));
    }

    // For pages that may not fetch: files on disk and sandboxed frames.
    let font = STANDARD.encode(bytes(&root.join(FONT))?);
    let packed =
        format!("{}\nwindow.packed = {{ font: '{font}', wasm: {} }};", glue("page")?, inline_wasm("page")?);
    write("packed.js", &packed)?;

    let lesson = Lesson::build(root, figures)?;
    let page = read(&staging.join("index.html"))?
        .replace("%STYLE%", &styles::combined(root)?)
        .replace("%BOOT%", &read(&root.join("src/site/boot.js"))?)
        .replace("%VERSION%", &version)
        .replace("%CONTENTS%", &lesson.contents)
        .replace("%SECTIONS%", &lesson.sections);
    write("index.html", &page.replace("%EDITION%", "site").replace("%SCRIPTS%", &linked))?;
    let scripts = format!(
        "<!--\n{}-->\n<script>{packed}</script>{inlined}",
        read(&root.join("style/fonts/OFL.txt"))?.replace("--", "")
    );
    write("ari-lab.html", &page.replace("%EDITION%", "one-file").replace("%SCRIPTS%", &scripts))
}

/// A JavaScript expression for a promise of `bytes`, which it holds compressed.
fn unpacking_script(bytes: &[u8]) -> std::io::Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    let packed =
        format!("Uint8Array.from(atob('{}'), (c) => c.charCodeAt(0))", STANDARD.encode(encoder.finish()?));
    Ok(format!(
        "new Response(new Response({packed}).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()"
    ))
}
