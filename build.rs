//! Compiles the markup and its translations into the program.

#[cfg(feature = "window")]
#[path = "src/build/level_words.rs"]
mod level_words;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "window")]
    compile_markup();
    widen_windows_stack();
    link_core_audio_weakly();
}

#[cfg(feature = "window")]
fn compile_markup() {
    let words = match write_sheet_words() {
        Ok(path) => path,
        Err(error) => return println!("cargo::error=the levels' words are not written: {error}"),
    };
    let config = slint_build::CompilerConfiguration::new()
        .with_library_paths([("sheet-words".to_owned(), words)].into())
        .with_style("fluent".into())
        .with_bundled_translations("assets/translations")
        // Otherwise renaming a component would orphan its strings.
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // The interface tests find elements through this.
        .with_debug_info(std::env::var("PROFILE").as_deref() == Ok("debug"));
    println!("cargo::rerun-if-changed=assets/translations");
    if let Err(error) = slint_build::compile_with_config("ui/app-window.slint", config) {
        println!("cargo::error=the markup does not compile: {error}");
    }
}

#[cfg(feature = "window")]
fn write_sheet_words() -> Result<std::path::PathBuf, Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    println!("cargo::rerun-if-changed=assets/journey");
    let markup = level_words::markup(Path::new("assets/journey"))?;
    let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("sheet-words.slint");
    fs::write(&path, markup)?;
    // The markup's compiler watches this file. If it were newer than this run, the next build would start over.
    let earlier = fs::metadata("build.rs")?.modified()?;
    fs::File::options().write(true).open(&path)?.set_modified(earlier)?;
    Ok(path)
}

/// Windows gives the main thread 1 MB, which unoptimised Slint overflows.
fn widen_windows_stack() {
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    match (target("OS").as_str(), target("ENV").as_str()) {
        ("windows", "msvc") => println!("cargo::rustc-link-arg=/STACK:8000000"),
        ("windows", _) => println!("cargo::rustc-link-arg=-Wl,--stack,8000000"),
        _ => {}
    }
}

/// The sound library names two calls of macOS 14.2. The game never makes them, but an older system would refuse to
/// start a program that required them.
fn link_core_audio_weakly() {
    if cfg!(feature = "sound") && std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("macos") {
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
}
