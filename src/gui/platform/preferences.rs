//! Whether the system asks for high contrast or large text. It is asked once, off the window's thread.

use slint::ComponentHandle;

use crate::gui::markup::{AppWindow, Theme};

/// A system's text counts as large from this much above the usual size.
#[cfg(any(target_os = "linux", windows))]
const LARGE: f64 = 1.15;

#[derive(Default, PartialEq)]
struct Preferences {
    high_contrast: bool,
    large_text: bool,
}

pub(super) fn follow(window: &AppWindow) {
    let weak = window.as_weak();
    let ask = move || {
        if let Some(asked) = ask_system().filter(|asked| *asked != Preferences::default()) {
            // This fails only if the window has closed.
            let _ = weak.upgrade_in_event_loop(move |window| {
                window.global::<Theme>().set_system_high_contrast(asked.high_contrast);
                window.global::<Theme>().set_system_large_text(asked.large_text);
            });
        }
    };
    // Without an answer, Settings still has both.
    let _ = std::thread::Builder::new().name("preferences".into()).spawn(ask);
}

/// Through the desktop's settings portal.
#[cfg(target_os = "linux")]
fn ask_system() -> Option<Preferences> {
    use std::collections::HashMap;

    const APPEARANCE: &str = "org.freedesktop.appearance";
    const GNOME: &str = "org.gnome.desktop.interface";

    let reply = zbus::block_on(async {
        let (portal, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let (interface, groups) = ("org.freedesktop.portal.Settings", (vec![APPEARANCE, GNOME],));
        let bus = zbus::Connection::session().await?;
        bus.call_method(Some(portal), path, Some(interface), "ReadAll", &groups).await
    });
    let groups: HashMap<String, HashMap<String, zbus::zvariant::OwnedValue>> =
        reply.ok()?.body().deserialize().ok()?;
    let setting = |group, key| groups.get(group)?.get(key);
    let scale = setting(GNOME, "text-scaling-factor").and_then(|it| it.downcast_ref::<f64>().ok());
    Some(Preferences {
        high_contrast: setting(APPEARANCE, "contrast")
            .is_some_and(|it| it.downcast_ref::<u32>() == Ok(1)),
        large_text: scale.is_some_and(|scale| scale >= LARGE),
    })
}

#[cfg(windows)]
fn ask_system() -> Option<Preferences> {
    let open = |key| windows_registry::CURRENT_USER.open(key).ok();
    let flags = open(r"Control Panel\Accessibility\HighContrast")
        .and_then(|key| key.get_string("Flags").ok()?.parse::<u32>().ok());
    let percent = open(r"Software\Microsoft\Accessibility")
        .and_then(|key| key.get_u32("TextScaleFactor").ok());
    Some(Preferences {
        high_contrast: flags.is_some_and(|flags| flags & 1 == 1),
        large_text: percent.is_some_and(|percent| f64::from(percent) / 100.0 >= LARGE),
    })
}

/// macOS has no text size for all programs.
#[cfg(not(any(target_os = "linux", windows)))]
fn ask_system() -> Option<Preferences> {
    let mut defaults = std::process::Command::new("defaults");
    let output =
        defaults.args(["read", "com.apple.universalaccess", "increaseContrast"]).output().ok()?;
    Some(Preferences { high_contrast: output.stdout.trim_ascii() == b"1", large_text: false })
}
