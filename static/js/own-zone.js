// The list of zones is short, so the host's own is added to it. A first game night is offered in that zone.
{
  const zones = document.querySelector("select[name=zone]");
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
  if (zones && own && own !== "Etc/Unknown") {
    let option = [...zones.options].find(isOwn);
    if (!option) zones.prepend((option = new Option(own.split("/").pop().replaceAll("_", " "), own)));
    if ("ownZone" in zones.form.dataset) option.selected = true;
  }
}
