// A line as plain text, in which a name that runs the other way still cannot reorder its sentence.
const runs = (element) => getComputedStyle(element).direction;

export function wordsOf(node) {
  const text = node.data ?? [...node.childNodes].map(wordsOf).join("");
  return node.localName === "bdi" && runs(node) !== runs(node.parentNode) ? `\u2068${text}\u2069` : text;
}
