// A first game night is offered in the host's own time zone.
{
  const zones = document.querySelector("[data-own-zone] [name=zone]");
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zones && [...zones.options].some(({ value }) => value === own)) zones.value = own;
}
