// Bundled, and not loaded as a module, so that it runs before the first paint.
import "./site.js";
import "./once.js";
import "./taps.js";
import "./facts.js";
