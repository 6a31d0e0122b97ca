// The files beside the page.

/**
 * Fetches one of the page's own files.
 * @param {string} path
 */
export async function fetchOwn(path) {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched${response ? `: HTTP status ${response.status}` : ""}.`);
  return response;
}

/** The engine's code, which workers share. */
export const compiled = await WebAssembly.compile(await (await fetchOwn("puzzleroom/puzzleroom.wasm")).arrayBuffer());
