// Starts the workshop, or says why it cannot. It is built on ../core, which plays and saves.
//
// library/ holds what can be played, view/ draws what stands around the board, and edit/ changes a file's text. app.js joins them.

import { byId, messageOf, setText } from "../core/dom.js";
import { notify } from "./notices.js";

try {
  await import("./wiring.js");
} catch (error) {
  document.body.dataset.broken = "true";
  setText(byId("title"), "The game did not load");
  notify(messageOf(error), { offer: { label: "Try again", act: () => location.reload() } });
}
