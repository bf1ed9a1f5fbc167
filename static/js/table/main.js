// The table's script knows no game. Each module gives some attributes their meaning: see docs/developing.md.
import "../popovers.js";
import "./connection.js";
import "./game.js";
import "./moves.js";
import "./dialogs.js";
import "./keys.js";
import "./peek.js";
import "./controls.js";
import "./deltas.js";
import "./clock.js";
import "./attention.js";
import "./moments.js";
import "./awake.js";
import "./seed.js";
import "./cover.js";
import "./you.js";
// Last, as it measures the page: anything written after that would have it laid out twice.
import "./feeds.js";
import "./chat.js";
