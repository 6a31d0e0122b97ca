// Files in, by drop or by the file dialog, and files out.

import { byId, element, notify } from "./dom.js";

const maxFileBytes = 64 << 20;

/** take is called with each file's name and text, and whether it is a replay. What it throws is shown. */
export function listenForFiles(take) {
  async function read(files) {
    for (const file of [...files]) {
      try {
        const text = await textOf(file);
        take({ name: file.name, text, isReplay: isReplay(file.name, text) });
      } catch (error) {
        notify(`${file.name}: ${error.message}`);
      }
    }
  }
  byId("open").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => read(target.files).then(() => (target.value = "")));
  const onDrag = (type, act) => addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").hidden = type !== "dragover";
    act?.(event.dataTransfer.files);
  });
  onDrag("dragover");
  onDrag("dragleave");
  onDrag("drop", read);
}

async function textOf(file) {
  if (file.size > maxFileBytes) throw new Error(`its ${file.size} bytes are past the limit of 64 MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const starts = (a, b) => bytes[0] === a && bytes[1] === b;
  const encoding = starts(0xff, 0xfe) || bytes[1] === 0 ? "utf-16le" : starts(0xfe, 0xff) || bytes[0] === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 or UTF-16 text, so it is neither a room nor a replay");
  }
}

function isReplay(name, text) {
  if (/\.replay$/i.test(name)) return true;
  try {
    return "room" in JSON.parse(text.split("\n", 1)[0]);
  } catch {
    return false;
  }
}

export const stemOf = (name) => name.replace(/(\.room)?\.\w+$/i, "");

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
