//! The scripts, wasm modules, messages and font. They go in a folder named after the build, so that neither a
//! cache nor a tab left open can mix the files of two builds.

use crate::{Build, Language, VIEWS, files, styles};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

/// The module that holds every view. Teach needs it, since the slides show the other views' figures.
const WHOLE_APP: &str = "all";
const WORKERS: [&str; 2] = ["methods-worker", "calculator-worker"];
/// The styles that nothing near the top of the lesson needs, and that therefore need not delay its first paint.
const VIEW_STYLES: &str = "views.css";
/// These become `boot.js`, in this order.
const BOOT_SCRIPTS: [&str; 3] = ["modules.js", "address.js", "page.js"];

pub struct Assets {
    /// From the site's root, with its last slash.
    pub folder: String,
    files: BTreeMap<String, Vec<u8>>,
    /// The script of each worker, with its wasm inside.
    packed_workers: Vec<(&'static str, String)>,
}

impl Assets {
    pub fn write(root: &Path, site: &Path, languages: &[Language], build: Build) -> Result<Self> {
        let is_packed = build.is_packed();
        let script = |name: &str| files::read(&root.join("src/scripts").join(name));
        let mut assets = Self { folder: String::new(), files: BTreeMap::new(), packed_workers: Vec::new() };
        let boot: String = BOOT_SCRIPTS.into_iter().map(script).collect::<Result<_>>()?;
        assets.add("boot.js", format!("{{{boot}}}"));

        assets.add(VIEW_STYLES, styles::combined(&root.join("style/views"))?);

        let font = files::read_bytes(&root.join("style/fonts/ari-math.woff2"))?;
        assets.add("font.packed.js", register("font", &json!(BASE64_STANDARD.encode(&font)).to_string()));
        assets.add("ari-math.woff2", font);

        let mut modules = vec![WHOLE_APP];
        modules.extend(
            VIEWS.into_iter().map(|view| module_of(view, build)).filter(|&module| module != WHOLE_APP),
        );
        for &module in &modules {
            let (glue, wasm) = take_module(site, module, build)?;
            let glue = register(module, &format!("(() => {{{glue}\nreturn wasm_bindgen;}})()"));
            if is_packed {
                assets.add(
                    &format!("{module}.packed.js"),
                    glue.clone() + &register(&format!("{module}.wasm"), &unpacking(&wasm)?),
                );
            }
            assets.add(&format!("{module}.js"), glue);
            assets.add(&format!("{module}.wasm"), wasm);
            for language in languages {
                let source = language.catalogue.source(Some(module).filter(|&module| module != WHOLE_APP));
                let name = format!("{module}.{}", language.code);
                assets.add(
                    &format!("{name}.js"),
                    register(&name, &json!(source).to_string().replace('<', r"\u003c")),
                );
            }
        }
        for worker in WORKERS {
            let ((glue, wasm), starter) = (take_module(site, worker, build)?, script("worker.js")?);
            let script = |wasm: &str| format!("{glue}\nconst WASM = {wasm};\n{starter}");
            if is_packed {
                assets.packed_workers.push((worker, script(&unpacking(&wasm)?)));
            }
            assets.add(&format!("{worker}.js"), script(&format!("'{worker}.wasm'")));
            assets.add(&format!("{worker}.wasm"), wasm);
        }
        assets.save(site, build)?;
        Ok(assets)
    }

    fn add(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(name.into(), contents.into());
    }

    fn save(&mut self, site: &Path, build: Build) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        match build {
            Build::Release(_) => self.files.hash(&mut hasher),
            // Unoptimised modules are large, and hashing them would slow each edit.
            Build::Preview { .. } => SystemTime::now().hash(&mut hasher),
        }
        self.folder = format!("assets/{:08x}/", hasher.finish() as u32);
        if site.join("assets").exists() {
            std::fs::remove_dir_all(site.join("assets"))?;
        }
        self.files
            .iter()
            .try_for_each(|(name, contents)| files::write(&site.join(&self.folder).join(name), contents))
    }

    pub fn view_styles(&self) -> String {
        String::from_utf8_lossy(&self.files[VIEW_STYLES]).into_owned()
    }

    /// Every script that the one-file edition needs, as HTML; `None` in a build that packs nothing.
    pub fn inline_scripts(&self, language: &Language) -> Option<String> {
        let workers = self.packed_workers.iter();
        let mut html: String = workers
            .map(|(name, source)| format!(r#"<script type="text/plain" id="{name}">{source}</script>"#))
            .collect();
        let messages = format!("{WHOLE_APP}.{}.js", language.code);
        for name in ["font.packed.js", &format!("{WHOLE_APP}.packed.js"), &messages, "boot.js"] {
            html += &format!("<script>{}</script>", String::from_utf8_lossy(self.files.get(name)?));
        }
        Some(html)
    }
}

/// The wasm module that brings a view to life.
pub fn module_of(view: &str, build: Build) -> &str {
    if view == "teach" || matches!(build, Build::Preview { .. }) { WHOLE_APP } else { view }
}

/// A module's script and wasm, as Trunk left them. A preview keeps them there, to be rebuilt without Trunk.
fn take_module(site: &Path, name: &str, build: Build) -> Result<(String, Vec<u8>)> {
    let paths = [site.join(format!("{name}.js")), site.join(format!("{name}_bg.wasm"))];
    let module = (files::read(&paths[0])?, files::read_bytes(&paths[1])?);
    if matches!(build, Build::Release(_)) {
        paths.iter().try_for_each(std::fs::remove_file)?;
    }
    Ok(module)
}

/// A statement that leaves a value where `modules.js` looks for it.
fn register(name: &str, value: &str) -> String {
    format!("(window.ariLabFiles ??= {{}})['{name}'] = {value};\n")
}

/// A JavaScript expression for a promise of `bytes`, which it holds compressed.
fn unpacking(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    let packed = format!(
        "Uint8Array.from(atob('{}'), (c) => c.charCodeAt(0))",
        BASE64_STANDARD.encode(encoder.finish()?)
    );
    Ok(format!(
        "new Response(new Response({packed}).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()"
    ))
}
