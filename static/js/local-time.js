// A <time data-local> is reworded for the reader's own time zone.
{
  const FORMATS = {
    night: { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit", timeZoneName: "short" },
    day: { dateStyle: "long" },
  };
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang; // 20:00 or 8 PM
  const reword = () => {
    for (const time of document.querySelectorAll("time[data-local]")) {
      time.textContent = new Date(time.dateTime).toLocaleString(locale, FORMATS[time.dataset.local]);
    }
  };
  for (const name of ["DOMContentLoaded", "htmx:after:swap"]) document.addEventListener(name, reword);
}
