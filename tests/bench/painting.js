// Notes when each frame comes, and when the paint after its last swap is done.
window.painted = [];

window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", () => painted.push({ came: performance.now() }));
  }
};

document.addEventListener("htmx:after:swap", () => {
  const frame = painted.at(-1);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => frame && (frame.shown = performance.now());
  requestAnimationFrame(() => port2.postMessage(null));
});
