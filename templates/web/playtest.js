// Runs a pasted car's playtest, and shows its results as the games are played.
// It runs beside the page's other requests, and ends if its car or its kit changes.

import { catchUp, isStale, later } from "./answers.js";
import { addressOf, ask, FAILURE, SILENCE } from "./host.js";
import { morph } from "./morph.js";

// The running playtest of each panel.
const runs = new WeakMap();

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop();
    yield* lines;
  }
}

function showResults(panel, markup) {
  const results = new DOMParser().parseFromString(markup, "text/html").querySelector(".results");
  const shown = panel.querySelector(".results");
  if (shown) return morph(shown, results);
  panel.replaceChildren(results);
  panel.scrollIntoView({ block: "nearest" });
}

function showMessage(panel, message, kind) {
  const words = document.createElement("p");
  words.className = kind;
  words.textContent = message;
  panel.replaceChildren(words);
}

async function follow(panel, address, run) {
  const response = await ask(address, run.signal);
  if (!response.ok) {
    const isUsersMistake = response.status === 400;
    return showMessage(panel, isUsersMistake ? await response.text() : FAILURE, "mistake");
  }
  for await (const line of linesOf(response)) {
    if (!panel.isConnected) return run.abort();
    showResults(panel, JSON.parse(line));
  }
}

async function play(link) {
  const panel = link.closest(".car").querySelector(".playtest");
  const run = new AbortController();
  runs.get(panel)?.abort();
  runs.set(panel, run);
  panel.ariaBusy = "true";
  showMessage(panel, "Setting up the first game.", "help");
  try {
    await follow(panel, addressOf(link), run);
  } catch {
    if (!run.signal.aborted) showMessage(panel, SILENCE, "mistake");
  }
  if (runs.get(panel) === run) panel.ariaBusy = null;
}

export function startPlaytest({ id }) {
  later(async (signal) => {
    await catchUp(signal);
    // The link is looked up again after catching up, since its address holds the car.
    const link = document.getElementById(id);
    if (link && !isStale()) play(link);
  });
}

// Stops the games, and leaves the results so far on the page.
export function stopPlaytest(button) {
  runs.get(button.closest(".playtest")).abort();
}
