// Starts the page, or says why it cannot. No module of the page knows a rule of any game: they send commands, and show states.
//
// library/ holds what can be played, and stores it. play/ turns keys and time into frames, view/ draws, and edit/ changes a file's text.
// app.js joins them.

import { byId, messageOf, setText } from "./dom.js";
import { notify } from "./notices.js";

try {
  await import("./wiring.js");
} catch (error) {
  document.body.dataset.broken = "true";
  setText(byId("title"), "The game did not load");
  notify(messageOf(error), { offer: { label: "Try again", act: () => location.reload() } });
}
