// The list of zones is short, so the host's own is added to it. With `data-own-zone` on the list or its form, it is chosen.
{
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A browser may have another name for the same zone, such as Calcutta for Kolkata.
  const isOwn = ({ value }) => {
    try {
      return Intl.DateTimeFormat("en", { timeZone: value }).resolvedOptions().timeZone === own;
    } catch {
      return false; // a zone that is newer than the browser
    }
  };
  const unasked = document.querySelector("input[type=hidden][name=zone]:not([value])");
  if (unasked) unasked.value = own;
  const offered = new WeakSet();
  const offer = (zones) => {
    if (!zones || offered.has(zones) || !own || own === "Etc/Unknown") return;
    offered.add(zones);
    let option = [...zones.options].find(isOwn);
    if (!option) zones.prepend((option = new Option(own.split("/").pop().replaceAll("_", " "), own)));
    if (zones.closest("[data-own-zone]")) option.selected = true;
  };
  offer(document.querySelector("select[name=zone]"));
  addEventListener("zones-shown", ({ target }) => offer(target));
}
