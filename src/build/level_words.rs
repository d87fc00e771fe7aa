//! Only markup is translated, so the levels' sentences are turned into markup, for `build.rs` and its test.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use toml::Value;

/// The keys whose text a player reads.
const KEYS: [&str; 4] = ["title", "say", "about", "hints"];

/// The global `SheetWords`, which translates each sentence of the TOML files in `folder`.
pub(crate) fn markup(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut sentences = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let table = fs::read_to_string(&path)?.parse();
            let table = table.map_err(|error| format!("{}: {error}", path.display()))?;
            gather("", Value::Table(table), &mut sentences);
        }
    }
    let mut markup = String::from("export global SheetWords {\n");
    markup += "public pure function translate(text: string) -> string {\n";
    for sentence in sentences {
        let plain = sentence.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        let source = plain.replace('{', "{{").replace('}', "}}");
        markup += &format!("text == \"{plain}\" ? @tr(\"{source}\") :\n");
    }
    Ok(markup + "text } }")
}

fn gather(key: &str, value: Value, sentences: &mut BTreeSet<String>) {
    match value {
        Value::String(text) if KEYS.contains(&key) => _ = sentences.insert(text),
        // Of a procedure, only the name is a level's own word.
        Value::String(text) if key == "answer" => {
            sentences.extend(text.split(':').next().map(String::from));
        }
        Value::Array(values) => values.into_iter().for_each(|it| gather(key, it, sentences)),
        Value::Table(table) => table.into_iter().for_each(|(key, it)| gather(&key, it, sentences)),
        _ => {}
    }
}
