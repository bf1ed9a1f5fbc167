// The match page: the one-tap check, and picking out one racer's line.
{
  const fairness = document.getElementById("fairness");
  const check = document.getElementById("check");
  const verdict = document.getElementById("verdict");
  const { secret, commitment } = fairness.dataset;

  // Plain HTTP has no crypto.subtle, so no finding that needs it.
  async function hashOf(text) {
    const digest = await crypto.subtle?.digest("SHA-256", new TextEncoder().encode(text));
    return digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  async function ownHash() {
    const hash = await hashOf(secret);
    return hash && (hash === commitment ? "hashed" : "wrong-hash");
  }

  // The table's page stored this browser's value under the hash that it was shown.
  async function ownValue() {
    let value = null;
    try {
      value = localStorage.getItem(`contribution:${commitment}`);
    } catch {
      // Storage may be switched off.
    }
    if (!value) return "stranger";
    if ("hashed" in fairness.dataset) value = await hashOf(value);
    const mixed = Array.from(fairness.querySelectorAll("[data-contribution]"), (code) => code.textContent);
    return value && (mixed.includes(value) ? "mine" : "left-out");
  }

  function show(...findings) {
    for (const line of fairness.querySelectorAll("[data-finding]")) line.hidden = !findings.includes(line.dataset.finding);
  }

  check.addEventListener("click", async (event) => {
    event.preventDefault();
    if (check.ariaDisabled) return;
    check.ariaDisabled = "true";
    const response = await fetch(`${check.form.action}?part=verdict`).catch(() => null);
    verdict.hidden = !response?.ok;
    if (response?.ok) {
      verdict.innerHTML = await response.text();
      show(await ownHash(), await ownValue());
    } else {
      show("offline");
    }
    check.ariaDisabled = null;
  });

  const picks = document.querySelectorAll("[data-pick]");
  for (const pick of picks) {
    pick.addEventListener("click", () => {
      const who = pick.ariaPressed === "true" ? null : pick.dataset.pick;
      for (const other of picks) other.ariaPressed = String(other.dataset.pick === who);
      for (const part of document.querySelectorAll(".chart [data-who]")) {
        part.classList.toggle("faded", who !== null && ![who, "bear"].includes(part.dataset.who));
      }
    });
  }
}
