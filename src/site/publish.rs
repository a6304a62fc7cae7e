//! Finishes Trunk's staging folder: the page, its workers, and the one-file edition.

use super::{Figures, Lesson, Result, at, read, styles};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

const WORKERS: [&str; 2] = ["labels-worker", "methods-worker"];
const FONT: &str = "style/fonts/ari-math.woff2";

pub fn publish(root: &Path, staging: &Path, figures: &dyn Figures) -> Result<()> {
    let bytes = |path: &Path| std::fs::read(path).map_err(at(path));
    let write =
        |name: &str, text: &str| std::fs::write(staging.join(name), text).map_err(at(&staging.join(name)));
    let wasm = |name: &str| bytes(&staging.join(format!("{name}_bg.wasm")));
    let glue = |name: &str| read(&staging.join(format!("{name}.js")));
    let inline_wasm = |name| {
        Ok::<_, String>(format!(
            "Uint8Array.from(atob('{}'), (c) => c.charCodeAt(0))",
            STANDARD.encode(wasm(name)?)
        ))
    };

    // In every file's address, so that a cache never pairs an old file with a new page.
    let mut hasher = DefaultHasher::new();
    (wasm("page")?, wasm(WORKERS[0])?, wasm(WORKERS[1])?, bytes(&root.join(FONT))?).hash(&mut hasher);
    let version = format!("{:08x}", hasher.finish() as u32);

    let relay = read(&root.join("src/site/worker.js"))?;
    let (mut linked_workers, mut inline_workers) = (String::new(), String::new());
    for name in WORKERS {
        let glue = glue(name)?;
        let script = |wasm: &str| format!("{glue}\nconst WASM = {wasm};\n{relay}");
        write(&format!("{name}.js"), &script(&format!("'{name}_bg.wasm?v={version}'")))?;
        linked_workers +=
            &format!(r#"<script type="text/plain" id="{name}" data-src="{name}.js?v={version}"></script>"#);
        inline_workers +=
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
    write("index.html", &page.replace("%EDITION%", "site").replace("%SCRIPTS%", &linked_workers))?;
    let scripts = format!(
        "<!--\n{}-->\n<script>{packed}</script>{inline_workers}",
        read(&root.join("style/fonts/OFL.txt"))?.replace("--", "")
    );
    write("ari-lab.html", &page.replace("%EDITION%", "one-file").replace("%SCRIPTS%", &scripts))
}
