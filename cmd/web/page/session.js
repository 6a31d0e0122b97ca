import { open } from "./puzzleroom/puzzleroom.js";
import { byId, notify, setText } from "./dom.js";

/** The page's one session with the engine. */
export const session = await open().catch((error) => {
  setText(byId("title"), "The engine did not load");
  notify(error.message);
  throw error;
});
