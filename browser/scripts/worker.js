// Runs kitgen in Pyodide, away from the page's own thread, and answers the addresses that host.js sends.

import createPyodideModule from "../pyodide.asm.js";
import { loadPyodide } from "../pyodide.js";

// build.py fills this in.
const TOTAL_BYTES = BUNDLE_BYTES;
const LIBRARIES = "/libraries";

const release = new URL("..", import.meta.url).href;
// The ids of the requests that somebody still waits for.
const wanted = new Set();
// A promise for each large file that is being stored for use offline.
const keeping = [];
let loadedBytes = 0;

// Loading

class Unsupported extends Error {}

function countingBytes() {
  return new TransformStream({
    transform(chunk, output) {
      loadedBytes += chunk.length;
      postMessage({ kind: "progress", loaded: loadedBytes, total: TOTAL_BYTES });
      output.enqueue(chunk);
    },
  });
}

// Saves offline.js from fetching a large file again. Where nothing may be stored, the page still works.
async function keep(address, response) {
  try {
    const cache = await caches.open(release);
    if (!(await cache.match(address))) await cache.put(address, response);
  } catch {}
}

// Fetches one of build.py's bundles, and gives its files by name.
async function fetchBundle(name) {
  const response = await fetch(release + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  keeping.push(keep(release + name, response.clone()));
  const unpacked = response.body.pipeThrough(countingBytes()).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unpacked).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const files = new Map();
  for (const [path, size] of sizes) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

async function startPyodide() {
  const files = await fetchBundle("runtime.bin");
  // Pyodide would wait for ever in a browser that cannot run it.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) throw new Unsupported();
  // From here on, nothing in this worker reaches the network: Pyodide fetches its files from the bundle.
  self.fetch = async (address) => {
    const file = files.get(String(address).slice(release.length));
    return new Response(file, { status: file ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({ indexURL: release, createPyodideModule });
  files.clear();
  return pyodide;
}

async function startKitgen() {
  const [pyodide, libraries] = await Promise.all([startPyodide(), fetchBundle("libraries.bin")]);
  for (const [name, content] of libraries) {
    const path = `${LIBRARIES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  pyodide.pyimport("sys").path.insert(0, LIBRARIES);
  // The release's address ends in its folder's name and a slash.
  const folder = release.split("/").at(-2);
  return pyodide.pyimport("bridge").Bridge(folder);
}

const started = startKitgen();

async function reportStart() {
  try {
    await started;
    await Promise.all(keeping);
    postMessage({ kind: "started" });
  } catch (error) {
    console.error(error);
    postMessage({ kind: error instanceof Unsupported ? "unsupported" : "failed" });
  }
}

reportStart();

// Answering

// Lets the messages that have come in the meantime be handled.
function takeTurns() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

async function answer(id, address) {
  // If it never starts, the page says so, and its requests stay unanswered.
  const bridge = await new Promise((resolve) => started.then(resolve, () => {}));
  await takeTurns();
  if (!wanted.has(id)) return;
  const result = bridge.answer(address);
  const [status, headers, body] = result.toJs({ depth: 1 });
  postMessage({ kind: "head", id, status, headers: JSON.parse(headers) });
  // A playtest comes in many pieces, between which other requests are answered.
  for (const piece of body) {
    const bytes = piece.toJs();
    piece.destroy();
    postMessage({ kind: "piece", id, bytes }, [bytes.buffer]);
    await takeTurns();
    if (!wanted.has(id)) break;
  }
  body.destroy();
  result.destroy();
  postMessage({ kind: "end", id });
}

addEventListener("message", async ({ data: { id, address } }) => {
  // A message with no address cancels its request.
  if (!address) return wanted.delete(id);
  wanted.add(id);
  try {
    await answer(id, address);
  } catch (error) {
    console.error(error);
    postMessage({ kind: "error", id });
  }
  wanted.delete(id);
});
