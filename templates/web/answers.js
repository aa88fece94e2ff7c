// Asks kitgen for the page that the form describes, and shows its answer in place.
// Requests go one at a time, in the order of the user's actions, so a slow answer never undoes a later one.

import { edited, forgetSeeds, form, query, restoreCars, takeAnswer } from "./choices.js";
import { ask, FAILURE, linkTo, SILENCE } from "./host.js";
import { morph } from "./morph.js";
import { closeViewer } from "./viewer.js";

const TOO_LONG = "That is more text than kitgen takes. Shorten what you typed or pasted.";
const STATUS_TOO_LONG = 431;

export const page = document.querySelector("#page");
// Each names a secret part, and the kit that it was uncovered for.
export const uncovered = new Set();

let queue = Promise.resolve();
// It is aborted when the user goes back or leaves.
let visit = new AbortController();
// It is pending while a mouse button is held down.
let clickEnded = Promise.resolve();

// kitgen did answer, but not with a page. Any other error means that no answer came.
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

// Tells whether the last request failed, so that the preview may not match the form.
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

// Makes the page look like the one in kitgen's response.
export async function show(response, signal) {
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!answer.querySelector("#page")) throw new Refusal(response.status === STATUS_TOO_LONG ? TOO_LONG : FAILURE);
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

// Adds an address to the history. Back should not stop at three kinds of entry, so those are replaced:
// a draft that got no answer, the viewer's, and an earlier pause while a car is typed.
function record(address, state) {
  const last = history.state ?? {};
  const link = linkTo(address);
  const replacesLast = last.isDraft || last.isViewing || (last.isTyping && state.isTyping);
  if (replacesLast) history.replaceState(state, "", link);
  else if (new URL(link, location).href !== location.href) history.pushState(state, "", link);
}

// Sends the form, shows the answer and records its address. With `roll`, it asks for a fresh seed.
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
    // With no answer, the address bar keeps the edits, so that a reload brings them back.
    const gotNoAnswer = !signal.aborted && !(error instanceof Refusal);
    if (wasEdited && gotNoAnswer) record(address, { isDraft: true });
    throw error;
  }
  if (form.dataset.scenario !== fields.get("scenario")) restoreCars();
  record(page.dataset.address, { isTyping });
}

// Submits until the address, the form and the preview describe one kit.
export async function catchUp(signal) {
  while (edited.size || isStale()) await submit(signal);
}

// Answers wait while a mouse button is down. If they moved the page then, the click would miss.
addEventListener("pointerdown", () => {
  const pressing = new AbortController();
  clickEnded = new Promise((resolve) => {
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(name, () => setTimeout(resolve), { signal: pressing.signal });
    }
  }).then(() => pressing.abort());
});
