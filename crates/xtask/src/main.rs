//! `cargo xtask`: builds, serves, tests and measures the project, and installs what each of those needs.

mod browsers;
mod preview;
mod shell;
mod tools;

use shell::{Result, Shell};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask <command>
  serve [trunk options]   build the lesson and serve it at http://127.0.0.1:8080
  preview                 write what `serve` serves to dist/, without serving it
  translated LANGUAGE     record that a translation is up to date with the English
  dist                    write the site to dist/ and the JavaScript package to pkg/
  test                    run every test
  bench [suite...]        run the benchmarks: page, load, files, methods, package, crate";

/// Every module that does not need Leptos.
const PLAIN_FEATURES: &str = "site,labels,methods";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = Shell::new().and_then(|mut shell| match arguments.as_slice() {
        ["serve", options @ ..] => preview::serve(&shell, options),
        ["preview"] => preview::build(&shell),
        ["translated", language] => shell.run("cargo run --quiet --package site -- translated", &[language]),
        ["dist"] => dist(&mut shell),
        ["test"] => test(shell),
        ["bench", suites @ ..] => bench(shell, suites),
        _ => Err(USAGE.into()),
    });
    outcome.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn dist(shell: &mut Shell) -> Result {
    tools::for_site(shell)?;
    tools::for_package(shell)?;
    shell.hide_home_in_builds();
    shell.run("trunk build", &[])?;
    shell.run("wasm-pack build --mode no-install --target web --release -- --locked --features package", &[])
}

fn test(mut shell: Shell) -> Result {
    shell.run("cargo test --locked --features", &[PLAIN_FEATURES])?;
    dist(&mut shell)?;
    let report = shell.capture("wasm-pack test --mode no-install --node -- --locked --test core")?;
    println!("{report}");
    // wasm-pack also succeeds when it finds nothing to run.
    if !report.contains("test result: ok") || report.contains("ok. 0 passed") {
        return Err("the core's tests did not run on wasm32".into());
    }
    browsers::chromium(&mut shell)?;
    browsers::firefox(&mut shell)?;
    shell.run("npm --prefix tests test", &[])
}

fn bench(mut shell: Shell, suites: &[&str]) -> Result {
    dist(&mut shell)?;
    browsers::chromium(&mut shell)?;
    tools::python_peers(&mut shell)?;
    shell.run("node tests/bench/run.js", suites)
}
