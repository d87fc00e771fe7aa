//! Every `@tr` string of the markup has a sound translation in every language.

#[path = "../src/build/level_words.rs"]
mod level_words;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use polib::message::MessageView;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Each bundled language, and how many plural forms it has.
const LANGUAGES: [(&str, usize); 4] = [("de", 2), ("es", 2), ("fr", 2), ("vi", 1)];

/// An English string, as the markup and the catalogues both name it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    context: String,
    text: String,
    plural: Option<String>,
}

struct Entry {
    source: Source,
    forms: Vec<String>,
    fuzzy: bool,
}

/// The string literal that `text` starts with, without its escapes, and what follows it.
fn literal(text: &str) -> Outcome<(String, &str)> {
    let fault = || format!("expected a string at: {text:.60}");
    let body = text.trim_start().strip_prefix('"').ok_or_else(fault)?;
    let mut escaped = false;
    for (at, character) in body.char_indices() {
        if character == '"' && !escaped {
            return Ok((
                body[..at].replace("\\\"", "\"").replace("\\n", "\n"),
                body[at + 1..].trim_start(),
            ));
        }
        escaped = character == '\\' && !escaped;
    }
    Err(fault().into())
}

fn sources_in(markup: &str) -> Outcome<BTreeSet<Source>> {
    let mut sources = BTreeSet::new();
    for call in markup.split("@tr(").skip(1) {
        let mut context = String::new();
        let (mut text, mut rest) = literal(call)?;
        if let Some(after) = rest.strip_prefix("=>") {
            context = text;
            (text, rest) = literal(after)?;
        }
        let plural = rest.strip_prefix('|').map(literal).transpose()?.map(|(plural, _)| plural);
        sources.insert(Source { context, text, plural });
    }
    Ok(sources)
}

fn sources_under(folder: &Path) -> Outcome<BTreeSet<Source>> {
    let mut sources = BTreeSet::new();
    for child in fs::read_dir(folder)? {
        let path = child?.path();
        if path.is_dir() {
            sources.extend(sources_under(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "slint") {
            sources.extend(sources_in(&fs::read_to_string(&path)?)?);
        }
    }
    Ok(sources)
}

fn entry_of(message: &dyn MessageView) -> Outcome<Entry> {
    let source = Source {
        context: message.msgctxt().unwrap_or_default().to_owned(),
        text: message.msgid().to_owned(),
        plural: message.msgid_plural().ok().map(str::to_owned),
    };
    let forms = match message.msgstr_plural() {
        Ok(forms) => forms.clone(),
        Err(_) => vec![message.msgstr()?.to_owned()],
    };
    Ok(Entry { source, forms, fuzzy: message.is_fuzzy() })
}

/// The arguments that `text` shows, with each `{}` given its number.
/// `None` if a brace is unpaired or `{}` is mixed with numbered placeholders.
fn placeholders(text: &str) -> Option<BTreeSet<String>> {
    let text = text.replace("{{", "").replace("}}", "");
    if text.matches('{').count() != text.matches('}').count() {
        return None;
    }
    let mut names = BTreeSet::new();
    let (mut unnumbered, mut any_numbered) = (0, false);
    for piece in text.split('{').skip(1) {
        let (name, _) = piece.split_once('}')?;
        if name.is_empty() {
            names.insert(unnumbered.to_string());
            unnumbered += 1;
        } else {
            any_numbered |= name != "n";
            names.insert(name.to_owned());
        }
    }
    (unnumbered == 0 || !any_numbered).then_some(names)
}

fn fault_of(entry: &Entry, plural_forms: usize) -> Option<&'static str> {
    let Source { text, plural, .. } = &entry.source;
    if entry.fuzzy {
        return Some("fuzzy, so it would show in English");
    }
    if entry.forms.len() != if plural.is_some() { plural_forms } else { 1 } {
        return Some("wrong number of plural forms");
    }
    if entry.forms.iter().any(|form| form.trim().is_empty()) {
        return Some("empty");
    }
    let (one, many) = (placeholders(text), placeholders(plural.as_ref().unwrap_or(text)));
    let fits = |(index, form): (usize, &String)| {
        let used = placeholders(form);
        // A lone form serves every count, so it may follow either English one.
        let may_be_many = index > 0 || entry.forms.len() == 1;
        used.is_some() && ((index == 0 && used == one) || (may_be_many && used == many))
    };
    (!entry.forms.iter().enumerate().all(fits)).then_some("other placeholders than the source")
}

/// One line for each thing wrong with a catalogue.
fn faults(
    sources: &BTreeSet<Source>,
    catalogue: &str,
    plural_forms: usize,
) -> Outcome<Vec<String>> {
    let mut faults = Vec::new();
    let mut report = |fault: &str, source: &Source| {
        faults.push(match source.context.as_str() {
            "" => format!("{fault}: \"{}\"", source.text),
            context => format!("{fault}: \"{context}\" => \"{}\"", source.text),
        });
    };
    let parsed = polib::po_file::parse_from_reader(catalogue.as_bytes())?;
    let entries = parsed.messages().map(|it| entry_of(it).map(|it| (it.source.clone(), it)));
    let mut entries: BTreeMap<_, _> = entries.collect::<Outcome<_>>()?;
    let written =
        catalogue.matches("\nmsgid ").count() - usize::from(!catalogue.starts_with("msgid"));
    for source in sources {
        let entry = entries.remove(source);
        if let Some(fault) = entry.map_or(Some("missing"), |entry| fault_of(&entry, plural_forms)) {
            report(fault, source);
        }
    }
    for source in entries.keys() {
        report("stale", source);
    }
    if written != parsed.count() {
        faults.push("a string is translated twice".to_owned());
    }
    if parsed.metadata.plural_rules.nplurals != plural_forms {
        faults.push(format!("the header does not say nplurals={plural_forms}"));
    }
    Ok(faults)
}

#[test]
fn every_language_translates_every_string() -> Outcome {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sources = sources_under(&root.join("ui"))?;
    assert!(!sources.is_empty(), "no @tr string was found in ui/");
    sources.extend(sources_in(&level_words::markup(&root.join("assets/journey"))?)?);
    let mut report = Vec::new();
    for (language, plural_forms) in LANGUAGES {
        let path = root.join(format!("assets/translations/{language}/LC_MESSAGES/hanoi.po"));
        let found = fs::read_to_string(&path)
            .map_err(Box::from)
            .and_then(|catalogue| faults(&sources, &catalogue, plural_forms))
            .map_err(|error| format!("{}: {error}", path.display()))?;
        report.extend(found.iter().map(|fault| format!("{language}: {fault}")));
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
    Ok(())
}

#[test]
fn no_language_is_bundled_unchecked() -> Outcome {
    for child in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/translations"))? {
        let child = child?;
        let listed = LANGUAGES.iter().any(|(language, _)| child.file_name() == *language);
        assert!(listed || !child.path().is_dir(), "{:?} is not in LANGUAGES", child.file_name());
    }
    Ok(())
}

#[test]
fn a_levels_sentence_is_found_however_it_is_written() -> Outcome {
    let folder = tempfile::tempdir()?;
    let level = r#"
        title='one'
        [[problem]]
        from = "CBB"
        blanks = ["first"]
        say="Tight." # A remark.
        hints = ['Say "{n}".', """
Long."""]
    "#;
    fs::write(folder.path().join("1.toml"), level)?;
    let found = sources_in(&level_words::markup(folder.path())?)?;
    let found: Vec<_> = found.iter().map(|source| &source.text).collect();
    assert_eq!(found, ["Long.", r#"Say "{{n}}"."#, "Tight.", "one"]);
    Ok(())
}

const SAMPLE_MARKUP: &str = r#"
    a: @tr("map" => "Start") + @tr("{} to \"{}\"", from, to);
    b: @tr("{n} disk" | "{n} disks" % count);
"#;

const SAMPLE_CATALOGUE: &str = r#"msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "map"
msgid "Start"
msgstr "Inicio"

msgid "{} to \"{}\""
msgstr "a {1} "
"desde {0}"

msgid "{n} disk"
msgid_plural "{n} disks"
msgstr[0] "{n} disco"
msgstr[1] "{n} discos"
"#;

#[test]
fn each_kind_of_fault_is_named() -> Outcome {
    let sources = sources_in(SAMPLE_MARKUP)?;
    assert_eq!(faults(&sources, SAMPLE_CATALOGUE, 2)?, [""; 0]);
    let misplaced = r#"other placeholders than the source: "{} to "{}"""#;
    for (sound, broken, expected) in [
        ("msgctxt \"map\"\n", "", r#"missing: "map" => "Start""#),
        ("msgctxt \"map\"\n", "", r#"stale: "Start""#),
        ("{n} disks", "{n} discs", r#"missing: "{n} disk""#),
        ("Inicio", "", r#"empty: "map" => "Start""#),
        ("{n} discos", "", r#"empty: "{n} disk""#),
        ("msgctxt", "#, fuzzy\nmsgctxt", r#"fuzzy, so it would show in English: "map" => "Start""#),
        (
            "msgctxt",
            "msgid \"Start\"\nmsgctxt \"map\"\nmsgstr \"B\"\n\nmsgctxt",
            "a string is translated twice",
        ),
        ("msgstr[1] \"{n} discos\"", "", r#"wrong number of plural forms: "{n} disk""#),
        ("nplurals=2", "nplurals=3", "the header does not say nplurals=2"),
        ("{n} discos", "{} discos", r#"other placeholders than the source: "{n} disk""#),
        ("{1}", "{2}", misplaced),
        ("{1}", "", misplaced),
        ("{0}", "{}", misplaced),
        ("{0}", "{0", misplaced),
    ] {
        let found = faults(&sources, &SAMPLE_CATALOGUE.replace(sound, broken), 2)?;
        assert!(found.iter().any(|fault| fault == expected), "{expected} is not in {found:#?}");
    }
    Ok(())
}
