// Sends the desk's forms without leaving the page, and makes results quick to enter.

import { follow, inTurn, show } from "./following.js";

const MILLISECONDS_TO_READ = 6000;
const report = document.getElementById("report");
const sure = document.getElementById("sure");
let reportTimer;
let pendingForms = 0;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Good news goes away by itself. A note or an error stays until it is closed or replaced.
function tell({ done = [], notes = [], error = "" }) {
  clearTimeout(reportTimer);
  const lines = [
    ...done.map((text) => element("p", "done", text)),
    ...notes.map((text) => element("p", "note", text)),
  ];
  if (error) lines.push(element("p", "refused", error));
  if (notes.length || error || done.length > 2) {
    const close = element("button", "", "OK");
    close.addEventListener("click", () => report.replaceChildren());
    lines.push(close);
  } else {
    reportTimer = setTimeout(() => report.replaceChildren(), MILLISECONDS_TO_READ);
  }
  report.replaceChildren(...lines);
}

async function goTo(address) {
  const arrived = await show(address, { afresh: true });
  if (arrived !== location.href) history.pushState(null, "", arrived);
  scrollTo(0, 0);
  document.getElementById("main").focus({ preventScroll: true });
  setUpPage();
}

// The page may be gone, as a round's is when its pairing is undone.
async function refresh() {
  const asked = location.href;
  const arrived = await show(asked);
  if (arrived !== asked && location.href === asked) history.replaceState(null, "", arrived);
}

function isSure(button) {
  if (!button?.dataset.sure) return true;
  sure.querySelector("p").textContent = button.dataset.sure;
  sure.querySelector(".primary").textContent = button.textContent;
  sure.returnValue = "";
  sure.showModal();
  return new Promise((resolve) => {
    sure.addEventListener("close", () => resolve(sure.returnValue === "yes"), { once: true });
  });
}

// A sign-up sheet may leave something open. The question joins the form, to be sent with it.
function ask(form, markup) {
  const question = new DOMParser().parseFromString(markup, "text/html").body.firstElementChild;
  const asked = form.querySelector(`#${question.id}`);
  if (asked) tell({ error: "Tick at least one of the boxes." });
  else form.querySelector(".questions").append(question);
  const shown = asked ?? question;
  shown.querySelector("input").focus();
  shown.scrollIntoView({ block: "center" });
}

async function send(form, fields) {
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body: fields });
  if (!answer.headers.get("Content-Type")?.includes("json")) throw new Error(answer.statusText);
  const reply = await answer.json();
  if (reply.question) {
    tell({});
    ask(form, reply.question);
    return;
  }
  if (reply.go_to) {
    await goTo(reply.go_to);
  } else {
    // Once the page is refreshed, the form may no longer be in it.
    const place = form.closest(".table, .arrivals, .latecomers");
    if (!reply.error) forget(form);
    await refresh();
    if (!reply.error) await carryOnAfter(form, place);
  }
  // The page itself shows a result, and its foot repeats it.
  tell(form.matches(".result") ? { ...reply, done: [] } : reply);
}

// Takes the eye and the keyboard to whatever is likely to be wanted next.
async function carryOnAfter(form, place) {
  if (place?.matches(".table")) await moveOnFrom(place);
  if (place?.matches(".arrivals")) await clearSearch();
  if (place?.matches(".latecomers")) document.querySelector(".waiting button")?.focus();
  if (form.matches("[action=order], [action=sheet]")) scrollTo(0, 0);
}

function forget(form) {
  form.reset();
  form.querySelector(".questions")?.replaceChildren();
}

function countPending(change) {
  pendingForms += change;
  document.body.ariaBusy = pendingForms ? "true" : null;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  const fields = new FormData(form, event.submitter);
  fields.set("event", document.getElementById("view").dataset.event);
  if (form.ariaBusy || !(await isSure(event.submitter))) return;
  form.ariaBusy = "true";
  countPending(+1);
  try {
    await inTurn(() => send(form, fields));
  } catch {
    tell({ error: "That did not go through. Check the page, and try again." });
  }
  form.ariaBusy = null;
  countPending(-1);
});

// Entering a result

function fitMargin(form) {
  const winner = form.querySelector(":checked");
  const margin = form.elements.margin;
  margin.disabled = winner?.value === "draw";
  margin.required = "needed" in margin.dataset;
  margin.max = winner?.dataset.most ?? "";
}

function pickWinner(radio) {
  radio.checked = true;
  fitMargin(radio.form);
  const margin = radio.form.elements.margin;
  if (margin.disabled) {
    radio.form.querySelector("button").focus();
  } else {
    margin.focus();
    margin.select();
  }
}

function goToTable(table) {
  table.scrollIntoView({ block: "nearest" });
  (table.querySelector("[type=radio]") ?? table.querySelector("a")).focus();
}

// After a result, the keyboard waits at the next table that is still out, or at what comes next.
async function moveOnFrom(table) {
  if (await clearSearch()) return;
  if (document.activeElement !== document.body) return;
  const tables = [...document.querySelectorAll(".table")];
  const index = tables.findIndex((each) => each.id === table.id);
  const next = [...tables.slice(index), ...tables].find((each) => each.matches(":not(.in)"));
  if (next) next.querySelector("[type=radio]").focus({ preventScroll: true });
  else document.querySelector("#next .primary")?.focus();
}

document.addEventListener("click", (event) => {
  // An arrow key clicks a radio button too, but with no pointer.
  if (event.target.matches(".result [type=radio]") && event.detail) pickWinner(event.target);
  const number = event.target.closest(".chip")?.dataset.table;
  const table = number && document.getElementById(`table-${number}`);
  if (table) {
    event.preventDefault();
    goToTable(table);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target;
  if (target.matches(".result [type=radio]")) {
    const value = { 1: "seat 1", 2: "seat 2", d: "draw", Enter: target.value }[event.key];
    const radio = target.form.querySelector(`[value="${value}"]`);
    if (radio) {
      event.preventDefault();
      pickWinner(radio);
    }
  }
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (event.key === "/" && !isTyping && document.getElementById("find")) {
    event.preventDefault();
    document.getElementById("find").focus();
  }
  if (event.key === "Enter" && target.id === "find") inTurn(goToWhatWasFound);
});

// Searching

function search(text) {
  const address = new URL(location);
  address.search = text ? new URLSearchParams({ find: text }) : "";
  history.replaceState(null, "", address);
  return refresh();
}

// Makes the list whole again after its one entry was dealt with, ready for the next search.
async function clearSearch() {
  const find = document.getElementById("find");
  if (!find?.value) return false;
  find.value = "";
  await search("");
  document.getElementById("find").focus({ preventScroll: true });
  return true;
}

function goToWhatWasFound() {
  const table = document.querySelector(".table:not(.in)") ?? document.querySelector(".table");
  if (table) goToTable(table);
  else document.querySelector(".arrivals button, .people a, .standings a")?.focus();
}

document.addEventListener("input", (event) => {
  const field = event.target;
  if (field.id === "find") inTurn(() => search(field.value));
  if (field.matches(".result [type=radio]")) fitMargin(field.form);
  if (field.matches("[data-sheet]")) field.form.querySelector(".questions").replaceChildren();
  if (field.id === "round-count") showRounds(Number(field.value));
});

function showRounds(count) {
  document.querySelectorAll(".round-list label").forEach((label, index) => {
    label.hidden = index >= count;
    label.querySelector("select").disabled = label.hidden;
  });
}

function setUpPage() {
  const find = document.getElementById("find");
  if (find) find.value = new URLSearchParams(location.search).get("find") ?? "";
  document.querySelectorAll(".result").forEach(fitMargin);
  document.querySelector(".steps [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

// A sheet that is dropped beside its place must not take the browser away from the desk.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const input = document.querySelector("input[type=file]");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (!input) return;
  input.files = event.dataTransfer.files;
  input.closest("details")?.setAttribute("open", "");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("popstate", () => location.reload());
setUpPage();
follow(refresh);
