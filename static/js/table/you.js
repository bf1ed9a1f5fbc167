// Everyone is sent the same lists of people, so each page adds "(you)" to its own person's name.
import { $, $$, create, onUpdate, table } from "./page.js";

function ownNames() {
  const { myNumber } = table.dataset;
  const seat = $("#panel [data-me]")?.dataset.me;
  const mine = `[data-seat="${seat}"], [data-member="${myNumber}"], #person-${myNumber}, #lobby-seat-${myNumber}, li[aria-current]`;
  return $$(mine, table).map((row) => (row.matches("bdi") ? row : $("bdi", row))).filter(Boolean);
}

onUpdate(() => {
  const names = ownNames();
  for (const mark of $$(".you")) if (!names.includes(mark.parentElement)) mark.remove();
  for (const name of names) {
    if ($(".you", name)) continue;
    name.append(create("i", { className: "you", textContent: ` ${table.dataset.you}` }));
  }
});
