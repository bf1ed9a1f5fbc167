// Keeps the page current: by socket when there is one, by polling when there is not.
(() => {
  const POLL_MS = 1500;
  const SIGNED_OUT = 4401;
  const NOT_AT_TABLE = 4403;
  const table = () => document.getElementById("table");
  const on = (name, listener) => document.addEventListener(name, listener);
  let socket = null;

  async function poll() {
    if (!socket) {
      try {
        const response = await fetch(table().dataset.poll, { headers: { "HX-Request": "true" } });
        if (response.headers.has("HX-Refresh")) return location.reload();
        const text = await response.text();
        // A socket that opened meanwhile has sent something newer.
        if (response.ok && !socket) await htmx.swap({ sourceElement: table(), target: table(), swap: "none", text });
      } catch {
        // The next poll tries again.
      }
    }
    setTimeout(poll, POLL_MS);
  }

  on("DOMContentLoaded", () => setTimeout(poll, POLL_MS));
  on("htmx:ws:after:connection", (event) => (socket = event.detail.connection.socket));
  on("htmx:ws:close", (event) => {
    socket = null;
    if ([SIGNED_OUT, NOT_AT_TABLE].includes(event.detail.code)) location.reload();
  });

  on("htmx:config:request", (event) => {
    const request = event.detail.ctx.request;
    request.headers["X-CSRFToken"] = table().dataset.csrf;
    if (socket?.readyState === WebSocket.OPEN && event.target.closest("[data-move]")) {
      event.preventDefault();
      socket.send(JSON.stringify({ ...Object.fromEntries(request.body), seats: request.body.getAll("seats") }));
    }
  });
})();
