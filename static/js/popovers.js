// What the site uses of `popover`, for browsers without it. The state is an attribute that a morph leaves alone.
if (!HTMLElement.prototype.togglePopover) {
  const dismissible = () => [...document.querySelectorAll("[popover=''][data-shown]")];

  HTMLElement.prototype.togglePopover = function (wanted) {
    return this.toggleAttribute("data-shown", wanted);
  };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[popovertarget]");
    const popover = button && document.getElementById(button.getAttribute("popovertarget"));
    for (const other of dismissible()) if (other !== popover && !other.contains(target)) other.togglePopover(false);
    popover?.togglePopover(button.getAttribute("popovertargetaction") === "hide" ? false : undefined);
  });

  document.addEventListener("keydown", ({ key }) => key === "Escape" && dismissible().pop()?.togglePopover(false));
}
