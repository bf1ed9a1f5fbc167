// Every date on the site is worded here, for the reader's own time zone and region. See templates/site/time.html.
{
  const day = { day: "numeric", month: "long", year: "numeric" };
  const deadline = { weekday: "long", hour: "numeric", minute: "2-digit" };
  const moment = { ...day, hour: "numeric", minute: "2-digit" };
  const FORMATS = { day, moment, deadline, appointment: { ...moment, weekday: "long", timeZoneName: "short" } };
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang; // 20:00 or 8 PM
  const worded = (time, format) => new Date(time.dateTime).toLocaleString(locale, format);
  const reword = () => {
    for (const time of document.querySelectorAll("time[data-local]")) {
      time.textContent = worded(time, FORMATS[time.dataset.local]);
      if (time.dataset.inTitle) document.title = document.title.replace(time.dataset.inTitle, worded(time, day));
    }
  };
  for (const name of ["DOMContentLoaded", "htmx:after:swap"]) document.addEventListener(name, reword);
  reword(); // a table's page loads this late
}
