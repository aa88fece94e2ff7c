// Asks kitgen for the page that the form describes, and shows its answer in place.
// Requests go one at a time, in the order of the user's actions, so a slow answer never undoes a later one.

import { edited, forgetSeeds, form, query, restoreCars, takeAnswer } from "./choices.js";
import { ask, FAILURE, linkTo, SILENCE } from "./host.js";
import { morph } from "./morph.js";
import { closeViewer } from "./viewer.js";

const TOO_LONG = "That is more text than kitgen takes. Shorten what you typed or pasted.";

export const page = document.querySelector("#page");
// Each names a secret part, and the kit that it was uncovered for.
export const uncovered = new Set();

let queue = Promise.resolve();
let visit = new AbortController();
let clickEnded = Promise.resolve();

class Refusal extends Error {}

// Runs a task after all earlier ones. The task's signal aborts if the user goes back or leaves.
export function later(task) {
  const { signal } = visit;
  queue = queue.then(async () => {
    if (signal.aborted) return;
    page.ariaBusy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) await showTrouble(error instanceof Refusal ? error.message : SILENCE);
    }
    page.ariaBusy = null;
  });
  return queue;
}

// Drops every task that is waiting or running, and covers the secrets.
export function leave() {
  visit.abort();
  visit = new AbortController();
  coverAll();
}

export function removeCovered(root) {
  for (const element of root.querySelectorAll("[data-secret]")) {
    if (!uncovered.has(element.dataset.secret)) element.remove();
  }
}

export function coverAll() {
  closeViewer();
  uncovered.clear();
  removeCovered(page);
}

export function isStale() {
  return page.classList.contains("stale");
}

export function revealMistakes() {
  for (const field of page.querySelectorAll("[aria-invalid]")) {
    field.closest("details")?.setAttribute("open", "");
    field.closest("[popover]")?.togglePopover(true);
  }
  // The text must not slide away under someone who is typing a car.
  if (document.activeElement.matches("textarea")) return;
  page.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "nearest" });
}

export async function show(response, signal) {
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!answer.querySelector("#page")) throw new Refusal(response.status === 431 ? TOO_LONG : FAILURE);
  await clickEnded;
  signal.throwIfAborted();
  closeViewer();
  removeCovered(answer);
  morph(page, answer.querySelector("#page"));
  takeAnswer();
  document.title = answer.title;
  revealMistakes();
}

// Hides the preview until an answer comes, since it may now be of another kit than the form's.
async function showTrouble(message) {
  await clickEnded;
  coverAll();
  page.classList.add("stale");
  page.querySelector("#trouble").textContent = message;
  document.title = "kitgen";
  revealMistakes();
}

export async function load(address, signal) {
  await show(await ask(address, signal), signal);
}

// Adds an address to the history. It takes the place of one that got no answer, of a closed viewer's,
// and of the last pause in the typing of a car.
function record(address, state) {
  const last = history.state ?? {};
  const link = linkTo(address);
  if (last.isDraft || last.isViewing || (last.isTyping && state.isTyping)) history.replaceState(state, "", link);
  else if (new URL(link, location).href !== location.href) history.pushState(state, "", link);
}

export async function submit(signal, { roll = false } = {}) {
  const fields = query();
  const address = `/?${fields}`;
  const wasEdited = edited.size > 0;
  const isTyping = wasEdited && [...edited].every((name) => name.startsWith("car_"));
  if (roll) forgetSeeds();
  edited.clear();
  uncovered.clear();
  try {
    await load(roll ? `${address}&roll=on` : address, signal);
  } catch (error) {
    if (wasEdited && !signal.aborted && !(error instanceof Refusal)) record(address, { isDraft: true });
    throw error;
  }
  if (form.dataset.scenario !== fields.get("scenario")) restoreCars();
  record(page.dataset.address, { isTyping });
}

// Submits until the address, the form and the preview describe one kit.
export async function catchUp(signal) {
  while (edited.size || isStale()) await submit(signal);
}

// Nothing may move between the press of a mouse button and its click.
addEventListener("pointerdown", () => {
  const pressing = new AbortController();
  clickEnded = new Promise((resolve) => {
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(name, () => setTimeout(resolve), { signal: pressing.signal });
    }
  }).then(() => pressing.abort());
});
