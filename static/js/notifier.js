// A service worker for notifications alone. It must never listen for "fetch": a table or a script from a cache is stale.
addEventListener("notificationclick", (event) => event.waitUntil(returnTo(event.notification)));

async function returnTo(notification) {
  notification.close();
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const table = pages.find(({ url }) => url === notification.data);
  return table ? table.focus() : clients.openWindow(notification.data);
}
