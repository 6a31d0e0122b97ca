// puzzleroom for browsers and Node, on puzzleroom.wasm. puzzleroom.d.ts documents it.

export const Button = Object.freeze({ up: 1, down: 2, left: 4, right: 8, shoot: 16, power: 32, giveup: 64 });

export class PuzzleroomError extends Error {
  name = "PuzzleroomError";
  faults = [];
}

const phases = ["waiting", "active", "dying", "failed", "cleared"];
const facings = ["up", "right", "down", "left"];
const maxRequestBytes = 64 << 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export async function open(source = new URL("puzzleroom.wasm", import.meta.url)) {
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(await bytesOf(source));
  let onProgress;
  const system = systemFor(module, () => wasm.memory.buffer, (progress) => onProgress?.(progress));
  const wasm = (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system })).exports;
  wasm._initialize();

  // Any call may grow the memory, which detaches its buffer, so each view is made after the call before it.
  function write(text) {
    const bytes = encoder.encode(text).subarray(0, maxRequestBytes + 1); // One byte too many is enough to be refused.
    const address = wasm.reserve_input(bytes.length) >>> 0;
    new Uint8Array(wasm.memory.buffer, address).set(bytes);
  }
  function read(length) {
    const address = wasm.output() >>> 0;
    const bytes = new Uint8Array(wasm.memory.buffer, address, Math.abs(length));
    if (length < 0) throw new PuzzleroomError(decoder.decode(bytes));
    return bytes;
  }
  function send(line) {
    write(line);
    return decoder.decode(read(wasm.request()));
  }
  function request(request, listener) {
    // What a listener throws waits until the call is over, since it would tear through the engine's stack.
    const thrown = [];
    onProgress = (progress) => {
      try {
        if (thrown.length === 0) listener?.(progress);
      } catch (error) {
        thrown.push(error);
      }
    };
    const reply = JSON.parse(send(JSON.stringify(request)));
    onProgress = undefined;
    if (thrown.length > 0) throw thrown[0];
    if (!reply.ok) throw Object.assign(new PuzzleroomError(reply.error), { faults: reply.faults ?? [] });
    return reply;
  }
  return {
    send,
    request,
    step(engine, buttons) {
      if (!Number.isSafeInteger(engine) || engine < 0) throw new PuzzleroomError(`there is no engine ${engine}`);
      if (buttons !== buttons >>> 0) throw new PuzzleroomError(`buttons must be a whole number from 0 to 127, not ${buttons}`);
      const bytes = read(wasm.step(BigInt(engine), buttons));
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      const outcome = {
        frame: view.getUint32(0, true),
        phase: phases[view.getInt32(16, true)],
        hash: view.getBigUint64(8, true).toString(16).padStart(16, "0"),
      };
      outcome.phase ??= request({ op: "state", engine }).state.phase; // One of a rule set's own, or between two rooms.
      return outcome;
    },
    sprite({ terrain, mark, kind, mode, facing, look, pose }) {
      const entity = { kind: kind || "?", mode, facing: facings.find((known) => known === facing), look, pose: pose & 1 };
      const subject = terrain ? { terrain } : mark ? { mark } : entity;
      const { rgba } = request({ op: "sprite", size: 16, ...subject });
      return Uint8ClampedArray.from(atob(rgba), (byte) => byte.charCodeAt(0));
    },
  };
}

async function bytesOf(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  if (String(source).startsWith("file:")) {
    const files = "node:fs/promises"; // In a variable, so that bundlers for the browser leave it alone.
    return (await import(files)).readFile(new URL(source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new PuzzleroomError(`${source}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

// systemFor returns as much of WASI as Go's runtime needs. The engine itself uses none of it.
function systemFor(module, memory, progress) {
  const [success, badDescriptor, standardOutput] = [0, 8, 1];
  const put = (address, value) => new DataView(memory()).setUint32(address >>> 0, value, true);
  const get = (address) => new DataView(memory()).getUint32(address >>> 0, true);
  const none = (count, size) => (put(count, 0), put(size, 0), success);
  const system = {
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield: () => success,
    poll_oneoff: (_in, _out, _count, ready) => (put(ready, 0), success),
    clock_time_get(_clock, _precision, time) {
      new DataView(memory()).setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6)) + 1n, true);
      return success;
    },
    random_get(address, length) {
      crypto.getRandomValues(new Uint8Array(memory(), address >>> 0, length));
      return success;
    },
    fd_write(descriptor, parts, count, written) {
      const length = count > 0 ? get(parts + 4) : 0;
      const text = length > 0 ? decoder.decode(new Uint8Array(memory(), get(parts), length)) : "";
      if (descriptor === standardOutput && text.startsWith('{"states":')) progress(JSON.parse(text));
      else if (text) console.error(text);
      put(written, length);
      return success;
    },
    proc_exit(status) {
      throw new PuzzleroomError(`the engine stopped with status ${status}, and must be opened again`);
    },
  };
  for (const { name } of WebAssembly.Module.imports(module)) system[name] ??= () => badDescriptor;
  return system;
}
