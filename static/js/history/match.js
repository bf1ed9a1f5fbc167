// The match page: the one-tap check, and picking out one racer's line.
{
  const fairness = document.getElementById("fairness");
  const check = document.getElementById("check");
  const verdict = document.getElementById("verdict");
  const { secret, commitment } = fairness.dataset;

  // Browsers withhold crypto.subtle over plain HTTP, and then this finding is left out.
  async function ownHash() {
    if (!crypto.subtle) return null;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret)));
    const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hash === commitment ? "hashed" : "wrong-hash";
  }

  // The table's page stored this browser's value under the hash that it was shown.
  function ownValue() {
    let value = null;
    try {
      value = localStorage.getItem(`contribution:${commitment}`);
    } catch {
      // Storage may be switched off.
    }
    if (!value) return "stranger";
    const mixed = Array.from(fairness.querySelectorAll("[data-contribution]"), (code) => code.textContent);
    return mixed.includes(value) ? "mine" : "left-out";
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
      show(await ownHash(), ownValue());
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
