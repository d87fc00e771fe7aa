"""Stands in for a desktop's screen saver, and prints who asks it to hold off."""

from typing import Any

from gi.repository import Gio, GLib

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}"><method name="Inhibit">
<arg type="s"/><arg type="s"/><arg type="u" direction="out"/>
</method></interface></node>"""


def _answer(_bus: Any, sender: str, *call: Any) -> None:
    print(sender, flush=True)
    call[-1].return_value(GLib.Variant("(u)", (1,)))


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    (interface,) = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
    bus.register_object("/org/freedesktop/ScreenSaver", interface, _answer)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.REPLACE)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
