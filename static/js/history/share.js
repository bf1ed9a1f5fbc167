// Passes a page's link on: through the device's own sheet if it has one, and else by copying it.
{
  const [button, link, status] = ["share", "share-link", "shared"].map((id) => document.getElementById(id));
  button.hidden = false;
  button.onclick = async () => {
    if (navigator.share) return navigator.share({ url: link.value }).catch(() => {});
    try {
      await navigator.clipboard.writeText(link.value);
    } catch {
      // Plain HTTP has no clipboard API. If this fails too, the link is left selected.
      link.select();
      if (!document.execCommand("copy")) return;
    }
    status.textContent = button.dataset.copied;
  };
}
