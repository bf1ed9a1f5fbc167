// Loaded in <head> without defer, so that a stored theme applies before the first paint.
(() => {
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);
  const showTheme = () => {
    for (const toggle of document.querySelectorAll("[data-theme-toggle]")) {
      toggle.hidden = false;
      toggle.setAttribute("aria-pressed", isDark());
    }
  };

  // Browsers that block storage throw; the choice then lasts for one page.
  try {
    if (localStorage.theme) root.dataset.theme = localStorage.theme;
  } catch {}

  function toggleTheme() {
    root.dataset.theme = isDark() ? "light" : "dark";
    showTheme();
    try {
      // Choosing the system's own theme goes back to following the system.
      if (isDark() === systemDark.matches) localStorage.removeItem("theme");
      else localStorage.theme = root.dataset.theme;
    } catch {}
  }

  const openMenu = () => document.querySelector(".site-menu[open]");

  addEventListener("DOMContentLoaded", showTheme);
  systemDark.addEventListener("change", showTheme);
  addEventListener("click", ({ target }) => {
    if (target.closest("[data-theme-toggle]")) toggleTheme();
    if (!target.closest(".site-menu")) openMenu()?.removeAttribute("open");
  });
  addEventListener("keydown", ({ key }) => {
    const menu = key === "Escape" && openMenu();
    if (!menu) return;
    menu.open = false;
    menu.firstElementChild.focus();
  });
})();
