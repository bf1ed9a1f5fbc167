// A shared screen's part of main.js: nobody moves, writes or keeps a secret there.
import "../popovers.js";
import "../remote.js";
import "./connection.js";
import "./game.js";
import "./dialogs.js";
import "./fullscreen.js";
import "./keys.js";
import "./controls.js";
import "./deltas.js";
import "./clock.js";
import "./attention.js";
import "./moments.js";
import "./narrator.js";
import "./bubbles.js";
import "./ambience.js";
import "./awake.js";
import "./feeds.js";
