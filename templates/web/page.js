// What each click, key and step through the history does. A served page also works without any script.

import {
  catchUp, coverAll, isStale, later, leave, load, page, removeCovered, revealMistakes, submit, uncovered,
} from "./answers.js";
import { edited, form } from "./choices.js";
import { download } from "./downloads.js";
import { addressOf, linkTo } from "./host.js";
import { startPlaytest, stopPlaytest } from "./playtest.js";
import { closeViewer, enlarge } from "./viewer.js";

const TYPING_PAUSE_MS = 500;
let typingTimer = null;

// Clicks

function focusHeading(link) {
  link.closest("section").querySelector("h3").focus({ preventScroll: true });
}

function uncover(link) {
  const secret = link.dataset.uncover;
  focusHeading(link);
  later(async (signal) => {
    await catchUp(signal);
    uncovered.add(secret);
    const shown = new URLSearchParams([...uncovered].map((name) => ["show", name]));
    await load(`${page.dataset.address}&${shown}`, signal);
  });
}

// Covering asks kitgen nothing, so it cannot be slow or fail.
function cover(link) {
  focusHeading(link);
  uncovered.delete(link.dataset.secret);
  removeCovered(page);
}

function enlargeWhenCaughtUp(link) {
  later(async (signal) => {
    await catchUp(signal);
    if (link.isConnected) enlarge(link);
  });
}

function skipToKit() {
  page.querySelector("main").focus();
}

const CLICKS = {
  "a[id^='get-']": download,
  "a[data-uncover]": uncover,
  "a[data-secret]": cover,
  "a[data-caption]": enlargeWhenCaughtUp,
  "a[data-playtest]": startPlaytest,
  ".playtest .stop": stopPlaytest,
  "a.skip": skipToKit,
};

page.addEventListener("click", (event) => {
  // The second click of a double click would roll again, or land on whatever the first one put there.
  const isSecondClick = event.detail > 1;
  if (isSecondClick && event.target.closest("button")) event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const [selector, act] of Object.entries(CLICKS)) {
    const control = event.target.closest(selector);
    if (!control) continue;
    event.preventDefault();
    if (!isSecondClick) act(control);
  }
});

// The form

// A car is judged as soon as it is pasted, or when its typist pauses.
function judgeSoon(box, isPasted) {
  box.closest(".car").classList.add("edited");
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => later(catchUp), isPasted ? 0 : TYPING_PAUSE_MS);
}

page.addEventListener("input", ({ target, inputType }) => {
  if (target.form !== form) return;
  edited.add(target.name);
  if (target.matches("textarea")) judgeSoon(target, inputType === "insertFromPaste");
});

page.addEventListener("change", ({ target }) => {
  if (target.form === form) later(catchUp);
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target !== form) download(event.submitter);
  else if (event.submitter?.name === "roll") later((signal) => submit(signal, { roll: true }));
  else later(catchUp);
});

// History

// Drops any edits, and shows the page that the address bar names.
function returnToAddress() {
  edited.clear();
  later(async (signal) => {
    try {
      await load(addressOf(location), signal);
    } catch (error) {
      // With no answer to fill the form from, only the browser's own error page is truthful.
      if (!signal.aborted) location.reload();
      throw error;
    }
  });
}

function isShowing(address) {
  const shown = new URL(linkTo(page.dataset.address), location);
  return !isStale() && addressOf(shown) === address;
}

addEventListener("popstate", () => {
  // Only the viewer has an entry with the same address as the page's.
  if (isShowing(addressOf(location))) return closeViewer();
  leave();
  returnToAddress();
});

// The browser may keep the page as it is left, and show it again on Back.
addEventListener("pagehide", leave);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) returnToAddress();
});

// The start

// The address never keeps `show`, so no bookmark or reload gives a secret away.
function takeOver() {
  history.replaceState(null, "", linkTo(page.dataset.address));
  coverAll();
  revealMistakes();
}

// A static host sends only the page's frame.
if (page.querySelector("#loading")) {
  // The address may choose otherwise than the frame does, and a click on a checked button would not count.
  for (const button of page.querySelectorAll("[type=radio]")) button.checked = false;
  later(async (signal) => {
    const { search } = new URL(addressOf(location), location);
    await load(`/${search}`, signal);
    takeOver();
  });
} else {
  takeOver();
}
