"""Stands in for a desktop's file dialog.

Usage: chooser.py ANSWER. Whenever it is asked, it chooses the paths that this file lists.
"""

import sys
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

ARGUMENTS = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
<method name="OpenFile">{ARGUMENTS}</method><method name="SaveFile">{ARGUMENTS}</method>
</interface></node>"""
ROOT = "/org/freedesktop/portal/desktop"


def _answer(bus: Any, sender: str, *call: Any) -> None:
    token = call[-2].unpack()[2]["handle_token"]
    request = f"{ROOT}/request/{sender[1:].replace('.', '_')}/{token}"
    call[-1].return_value(GLib.Variant("(o)", (request,)))
    uris = [Path(line).as_uri() for line in Path(sys.argv[1]).read_text().splitlines()]
    choice = GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", uris)}))

    def choose() -> None:
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", choice)

    GLib.timeout_add(500, choose)


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    (interface,) = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
    bus.register_object(ROOT, interface, _answer)
    name = "org.freedesktop.portal.Desktop"
    Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.REPLACE)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
