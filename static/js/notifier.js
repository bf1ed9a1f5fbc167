// A service worker for notifications alone. It must never listen for "fetch": a table or a script from a cache is stale.
addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("notificationclick", (event) => event.waitUntil(returnTo(event.notification)));

// A message that is sent again has the same tag, and so takes the place of the first without a sound.
function show({ title, body, tag, lang, url, icon }) {
  const link = new URL(url, location);
  // The host's own browser has its seat under this name, and not under the public one.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return registration.showNotification(title, { body, tag, lang, icon, data: isLocal ? location.origin + link.pathname : link.href });
}

async function returnTo(notification) {
  notification.close();
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const pathOf = (url) => url.split(/[?#]/)[0];
  const table = pages.find(({ url }) => pathOf(url) === pathOf(notification.data));
  return table ? table.focus() : clients.openWindow(notification.data);
}
