//! `cargo xtask`: builds, serves, tests and measures the project, and installs what each of those needs.

mod browsers;
mod preview;
mod release;
mod shell;
mod tools;

use shell::{Result, Shell};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask <command>
  serve [trunk options]   build the lesson and serve it at http://127.0.0.1:8080
  preview                 write what `serve` serves to dist/, without serving it
  translated LANGUAGE     record that a translation is up to date with the English
  dist                    write the site and its zip to dist/, and the JavaScript package to pkg/
  test                    run every test
  bench [suite...]        run the benchmarks: load, page, methods, files, package, ami, crate";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = Shell::new().and_then(|shell| match arguments.as_slice() {
        ["serve", options @ ..] => preview::serve(&shell, options),
        ["preview"] => preview::build(&shell),
        ["translated", language] => shell.run("cargo run --quiet --package site -- translated", &[language]),
        ["dist"] => release::build(&shell),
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

fn test(mut shell: Shell) -> Result {
    tools::python(&mut shell)?;
    shell.run("cargo test --locked --workspace", &[])?;
    release::build(&shell)?;
    let report = shell.capture("wasm-pack test --mode no-install --node crates/ari --locked --test core")?;
    println!("{report}");
    // wasm-pack also succeeds when it finds nothing to run.
    if !report.contains("test result: ok") || report.contains("ok. 0 passed") {
        return Err("the core's tests did not run on wasm32".into());
    }
    browsers::chromium(&mut shell)?;
    browsers::firefox(&mut shell)?;
    browsers::webkit(&mut shell);
    shell.run("npm --prefix tests test", &[])
}

fn bench(mut shell: Shell, suites: &[&str]) -> Result {
    release::build(&shell)?;
    browsers::chromium(&mut shell)?;
    tools::python(&mut shell)?;
    shell.run("node benches/run.js", suites)
}
