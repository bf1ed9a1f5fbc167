// Tells the server which date it is here. A page with `data-today` loads again if it was drawn for another.
{
  const cookie = `beargames_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isSet = () => document.cookie.split("; ").includes(cookie);
  const { today } = document.currentScript.dataset;
  if (!isSet()) {
    document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
    if (today && today !== new Date().toLocaleDateString("sv") && isSet()) location.reload(); // Swedish dates are ISO
  }
}
