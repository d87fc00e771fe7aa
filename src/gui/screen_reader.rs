//! What Orca needs beyond what the toolkit gives it, through a second connection to Linux's accessibility bus.

use std::collections::HashMap;

use futures_lite::StreamExt;
use slint::ComponentHandle;
use zbus::message::Type;
use zbus::zvariant::OwnedObjectPath;
use zbus::{Connection, MatchRule, Message, MessageStream, Proxy, fdo};

use super::markup::{AppWindow, News};

const REGISTRY: &str = "org.a11y.atspi.Registry";
const CACHE: &str = "org.a11y.atspi.Cache";
const REMOVAL: &str = "RemoveAccessible";
/// Whoever listens for this speaks the focused control's description as it changes.
const DESCRIPTION_CHANGED: &str = "Object:PropertyChange:AccessibleDescription";

/// Tells the window when such a screen reader comes and goes, and serves it meanwhile.
pub(super) fn follow(window: &AppWindow) {
    let weak = window.as_weak();
    let tell = move |present| {
        // This fails only if the window has closed.
        let _ = weak.upgrade_in_event_loop(move |it| it.global::<News>().set_by_focus(present));
    };
    // With no bus there is no screen reader either.
    let _ = std::thread::Builder::new()
        .name("screen reader".into())
        .spawn(move || zbus::block_on(serve(tell)));
}

async fn serve(tell: impl Fn(bool)) -> zbus::Result<()> {
    let bus = connect_once_enabled().await?;
    let registry = Proxy::new(&bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY).await?;
    let mut signals = signals_of(&bus, REGISTRY).await?.or(signals_of(&bus, CACHE).await?);
    let mut removals = Removals::new(&bus).await?;
    let mut present = has_reader(&registry).await?;
    tell(present);
    while let Some(signal) = signals.try_next().await? {
        if signal.header().interface().is_some_and(|name| name == REGISTRY) {
            present = has_reader(&registry).await?;
            tell(present);
        } else if present {
            // It may come from a program that has ended since.
            let _ = removals.repeat_if_ours(&signal).await;
        }
    }
    Ok(())
}

/// Waits for the desktop to switch accessibility on, as the toolkit does, and joins the same bus.
async fn connect_once_enabled() -> zbus::Result<Connection> {
    let (name, path) = ("org.a11y.Bus", "/org/a11y/bus");
    let session = Connection::session().await?;
    let status = Proxy::new(&session, name, path, "org.a11y.Status").await?;
    let mut changes = status.receive_property_changed::<bool>("IsEnabled").await;
    while !changes.next().await.ok_or(zbus::Error::InvalidReply)?.get().await? {}
    let address = match std::env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => Proxy::new(&session, name, path, name).await?.call("GetAddress", &()).await?,
    };
    zbus::connection::Builder::address(address.as_str())?.build().await
}

async fn signals_of(bus: &Connection, interface: &'static str) -> zbus::Result<MessageStream> {
    /// A full queue would hold up the replies that are awaited while it is being emptied.
    const ROOM: usize = 1 << 12;
    let rule = MatchRule::builder().msg_type(Type::Signal).interface(interface)?.build();
    MessageStream::for_match_rule(rule, bus, Some(ROOM)).await
}

async fn has_reader(registry: &Proxy<'_>) -> zbus::Result<bool> {
    let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &()).await?;
    Ok(listeners.iter().any(|(_, event)| event == DESCRIPTION_CHANGED))
}

/// Slint gives a removed element's identity to a later one, so a screen reader has to forget the first.
///
/// AccessKit 0.22 says so with two arguments where AT-SPI wants one pair, and is ignored. Orca then takes the later
/// element for dead, and never speaks it. This says it again in the right form.
struct Removals<'a> {
    bus: &'a Connection,
    daemon: fdo::DBusProxy<'a>,
    /// The process of each connection that has been heard from, as the bus numbers it.
    processes: HashMap<String, u32>,
}

impl<'a> Removals<'a> {
    async fn new(bus: &'a Connection) -> zbus::Result<Self> {
        Ok(Self { bus, daemon: fdo::DBusProxy::new(bus).await?, processes: HashMap::new() })
    }

    async fn repeat_if_ours(&mut self, signal: &Message) -> zbus::Result<()> {
        let header = signal.header();
        let (Some(sender), Some(own)) = (header.sender(), self.bus.unique_name()) else {
            return Ok(());
        };
        if header.member().is_some_and(|member| member == REMOVAL)
            && sender.as_str() != own.as_str()
            && self.process_of(sender).await? == self.process_of(own).await?
        {
            let element: (String, OwnedObjectPath) = signal.body().deserialize()?;
            let path = "/org/a11y/atspi/cache";
            self.bus.emit_signal(None::<&str>, path, CACHE, REMOVAL, &(element,)).await?;
        }
        Ok(())
    }

    async fn process_of(&mut self, connection: &str) -> zbus::Result<u32> {
        if let Some(&process) = self.processes.get(connection) {
            return Ok(process);
        }
        let process = self.daemon.get_connection_unix_process_id(connection.try_into()?).await?;
        self.processes.insert(connection.to_owned(), process);
        Ok(process)
    }
}
