"""Stands in for the settings portal of a desktop that asks for high contrast and large text."""

from typing import Any

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Settings">
<method name="ReadAll"><arg type="as"/><arg type="a{sa{sv}}" direction="out"/></method>
</interface></node>"""
SETTINGS = {
    "org.freedesktop.appearance": {"contrast": GLib.Variant("u", 1)},
    "org.gnome.desktop.interface": {"text-scaling-factor": GLib.Variant("d", 1.25)},
}


def _answer(*call: Any) -> None:
    call[-1].return_value(GLib.Variant("(a{sa{sv}})", (SETTINGS,)))


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    (interface,) = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
    bus.register_object("/org/freedesktop/portal/desktop", interface, _answer)
    name = "org.freedesktop.portal.Desktop"
    Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.REPLACE)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
