//! The languages that the system asks for.

/// Their tags, the most wanted first.
#[cfg(feature = "window")]
pub(super) fn system_languages() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        sys_locale::get_locales().collect()
    } else {
        from_environment(|name| std::env::var(name).ok())
    }
}

/// As gettext has it: only the first locale that is set counts, and `LANGUAGE` comes before it unless it is `C`.
fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let wanted = set("LANGUAGE");
    wanted.iter().flat_map(|list| list.split(':')).map(String::from).chain(locale).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_locale_that_is_set_counts() {
        for (environment, expected) in [
            ("", ""),
            ("LANG=de_DE.UTF-8", "de_DE.UTF-8"),
            ("LC_MESSAGES=C LANG=de_DE", ""),
            ("LC_MESSAGES=pt_BR LANG=de_DE", "pt_BR"),
            ("LC_ALL=fr_FR LC_MESSAGES=C", "fr_FR"),
            ("LC_ALL= LC_MESSAGES= LANG=vi_VN", "vi_VN"),
            ("LANGUAGE=pt:es LANG=de_DE", "pt es de_DE"),
            ("LANGUAGE=es LC_ALL=POSIX", ""),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(from_environment(variable).join(" "), expected, "{environment}");
        }
    }
}
