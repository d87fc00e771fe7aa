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
    let libraries = match write_libraries() {
        Ok(libraries) => libraries,
        Err(error) => {
            return println!("cargo::error=the markup's libraries are not written: {error}");
        }
    };
    let config = slint_build::CompilerConfiguration::new()
        .with_library_paths(libraries.into())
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

/// What the markup imports from outside `ui/`, by name: the levels' words, and the two typefaces.
#[cfg(feature = "window")]
fn write_libraries() -> Result<[(String, std::path::PathBuf); 2], Box<dyn std::error::Error>> {
    use std::{env, fs, io, path::Path};

    const FONTS: &str = r#"import "text.ttf"; import "code.ttf";
        export global Fonts {
            out property <string> text: "Inter Variable";
            out property <string> code: "JetBrains Mono";
        }"#;

    let write = |name: &str, bytes: &[u8]| {
        let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name);
        fs::write(&path, bytes)?;
        // The markup's compiler watches this file. If it were newer than this run, the next build would start over.
        let earlier = fs::metadata("build.rs")?.modified()?;
        fs::File::options().write(true).open(&path)?.set_modified(earlier)?;
        io::Result::Ok(path)
    };
    println!("cargo::rerun-if-changed=assets/journey");
    let words = level_words::markup(Path::new("assets/journey"))?;
    write("text.ttf", damascene_fonts_inter::INTER_VARIABLE)?;
    write("code.ttf", damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE)?;
    Ok([
        ("sheet-words".into(), write("sheet-words.slint", words.as_bytes())?),
        ("fonts".into(), write("fonts.slint", FONTS.as_bytes())?),
    ])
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
