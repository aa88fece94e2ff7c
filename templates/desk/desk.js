// Sends the desk's forms without leaving the page, and makes results quick to enter.

import { follow, inTurn, show } from "./following.js";

const MILLISECONDS_TO_READ = 6000;
const report = document.getElementById("report");
const sure = document.getElementById("sure");
let reportTimer;
// What the report is about, if that is one of many tables or players on the page.
let lastSource = "";
let pendingForms = 0;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Good news goes away by itself. A note or an error stays until it is closed or replaced.
function tell({ done = [], notes = [], error = "" }, source = "") {
  // When slips are typed quickly, the next one's success must not hide this one's refusal.
  const isRefusalPending = report.querySelector(".refused") && source && source !== lastSource;
  if (isRefusalPending && !error && !notes.length) return;
  lastSource = source;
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
  showEstimate();
}

// Gives the question to ask before a form is sent, or nothing if there is no need.
function doubtAbout(form, button) {
  if (button?.id === "lock") return roundsToLock(form);
  const margin = form.matches(".result") && form.elements.margin;
  if (margin && !margin.disabled && margin.value === "") {
    return "Save with no margin? If nobody knows it, that is fine, but it counts against both players in a tie-break.";
  }
  return button?.dataset.sure;
}

function roundsToLock(form) {
  const selects = [...form.querySelectorAll("[name=scenario]:enabled")];
  const titles = selects.map((select) => select.selectedOptions[0].text).join(", ");
  const rounds = selects.length === 1 ? "1 round" : `${selects.length} rounds`;
  const cut = form.elements.cut.value;
  const lastTitle = form.elements.knockout.selectedOptions[0].text;
  const knockout = cut === "none" ? "no knockout" : `then a top ${cut} in ${lastTitle}`;
  return `${rounds}: ${titles}, and ${knockout}. ${estimate(form)} Once locked in, the scenarios cannot be changed.`;
}

// Adds up what the chosen rounds will take to print and cut.
function estimate(form) {
  const sizeOf = (select) => select.selectedOptions[0].dataset;
  const spares = Number(form.elements.spare_tables.value);
  const tables = Math.max(1, Number(form.querySelector("#estimate").dataset.tables) + spares);
  const boxes = new Map();
  let sheets = 0;
  for (const select of form.querySelectorAll("[name=scenario]:enabled")) {
    sheets += tables * sizeOf(select).gameSheets;
    boxes.set(select.value, { size: sizeOf(select), count: tables });
  }
  const cut = Number(form.elements.cut.value);
  const knockout = form.elements.knockout;
  if (cut) sheets += (cut - 1) * sizeOf(knockout).gameSheets;
  if (cut && !boxes.has(knockout.value)) boxes.set(knockout.value, { size: sizeOf(knockout), count: cut / 2 });
  let minutes = 0;
  for (const { size, count } of boxes.values()) {
    sheets += count * size.boxSheets;
    minutes += count * size.boxMinutes;
  }
  const rounded = 10 * Math.ceil(sheets / 10);
  const hours = (minutes / 60).toFixed(1);
  return `That is about ${rounded} sheets to print and ${hours} hours of cutting, unless you already have boxes.`;
}

function showEstimate() {
  const line = document.getElementById("estimate");
  if (line) line.textContent = estimate(line.closest("form"));
}

function isSure(question, button) {
  sure.querySelector("p").textContent = question;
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
  const isOneOfMany = form.matches(".table *, .arrivals *");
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
    const place = form.closest(".table, .latecomers");
    if (!reply.error) forget(form);
    await refresh();
    if (!reply.error) carryOnAfter(form, place);
  }
  const atTheFoot = document.querySelector("footer")?.textContent ?? "";
  const done = reply.done?.filter((line) => !atTheFoot.includes(line));
  tell({ ...reply, done }, isOneOfMany ? form.getAttribute("action") : "");
}

// Takes the eye and the keyboard to whatever is likely to be wanted next.
function carryOnAfter(form, place) {
  const wasLastResult = place?.matches(".table") && !document.querySelector("#next .chip");
  if (wasLastResult) document.querySelector("#next .primary")?.focus();
  if (place?.matches(".latecomers")) document.querySelector(".waiting button")?.focus();
  if (form.matches("[action=order], [action=sheet], [action$=disqualify]")) scrollTo(0, 0);
}

function forget(form) {
  form.reset();
  form.querySelector(".questions")?.replaceChildren();
}

function countPending(change) {
  pendingForms += change;
  document.body.ariaBusy = pendingForms ? "true" : null;
}

function fieldsOf(form, button) {
  const fields = new FormData(form, button);
  fields.set("event", document.getElementById("view").dataset.event);
  return fields;
}

// Runs a task that talks to the desk, and shows that the page is busy until it is over.
async function whileBusy(task) {
  countPending(+1);
  try {
    await inTurn(task);
  } catch {
    tell({ error: "That did not go through. Check the page, and try again." });
  }
  countPending(-1);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  const fields = fieldsOf(form, event.submitter);
  const doubt = doubtAbout(form, event.submitter);
  if (form.ariaBusy || (doubt && !(await isSure(doubt, event.submitter)))) return;
  form.ariaBusy = "true";
  // At once, so that what is typed for the next slip or player goes to the right place.
  if (form.matches(".table *, .arrivals *")) readyForTheNext(form);
  await whileBusy(() => send(form, fields));
  form.ariaBusy = null;
});

// Entering a result

function fitMargin(form) {
  const winner = form.querySelector(":checked");
  const margin = form.elements.margin;
  const most = Number(winner?.dataset.most);
  margin.disabled = winner?.value === "draw";
  margin.setCustomValidity(margin.value > most ? `The margin can be at most ${most}. Check the slip.` : "");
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
  table.scrollIntoView({ block: "center" });
  (table.querySelector("[type=radio]") ?? table.querySelector("a")).focus();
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
  if (event.target.matches("[data-latecomers]")) {
    event.preventDefault();
    document.querySelector("#latecomers :is(button, [name=name])").focus();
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
  if (event.key === "/" && (!isTyping || target.id === "find") && document.getElementById("find")) {
    event.preventDefault();
    document.getElementById("find").focus();
  }
  if (event.key === "Enter" && target.id === "find") {
    event.preventDefault();
    actOnSearch(target);
  }
});

// Searching

function search(text) {
  const address = new URL(location);
  address.search = text ? new URLSearchParams({ find: text }) : "";
  history.replaceState(null, "", address);
  return refresh();
}

// Empties the search and goes back to it, unless that would only raise a touch keyboard.
function readyForTheNext(form) {
  const find = document.getElementById("find");
  const wasSearching = find.value !== "";
  find.value = "";
  history.replaceState(null, "", wasSearching ? location.pathname : location.href);
  const isResult = form.matches(".result") && matchMedia("(pointer: fine)").matches;
  if (wasSearching || isResult) find.focus({ preventScroll: true });
}

// A table that is on the page needs no search, so the keys that follow are never too early.
function tableOnPage(text) {
  if (text === "") return document.querySelector(".table:not(.in, :has([aria-busy]))");
  return document.getElementById(`table-${text}`);
}

// Checks in the one player with this name. The box is already free for the next name.
async function checkInFound(text) {
  await search(text);
  const found = document.querySelectorAll(".arrivals button");
  if (found.length !== 1) {
    tell({ error: `${found.length || "No"} players match “${text}”, so nobody was checked in.` });
    document.getElementById("find").value ||= text;
    return;
  }
  const button = found[0];
  history.replaceState(null, "", location.pathname);
  if (button.ariaPressed === "true") await refresh();
  else await send(button.form, fieldsOf(button.form, button));
}

function actOnSearch(find) {
  const text = find.value.trim();
  const table = tableOnPage(text);
  if (table) {
    goToTable(table);
  } else if (text && document.querySelector(".arrivals")) {
    find.value = "";
    whileBusy(() => checkInFound(text));
  } else {
    whileBusy(async () => {
      await search(text);
      const found = document.querySelector(".table");
      if (found) goToTable(found);
      else document.querySelector(".people a, .standings a")?.focus();
    });
  }
}

function searchAsTyped(find) {
  const isUnfiltered = !new URLSearchParams(location.search).has("find");
  if (isUnfiltered && find.value && tableOnPage(find.value.trim())) return;
  inTurn(() => search(find.value)).catch(() => {});
}

document.addEventListener("input", (event) => {
  const field = event.target;
  if (field.id === "find") searchAsTyped(field);
  if (field.matches(".result *")) fitMargin(field.form);
  if (field.matches("[data-sheet]")) field.form.querySelector(".questions").replaceChildren();
  if (field.id === "round-count" && field.validity.valid) showRounds(Number(field.value));
  showEstimate();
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
  showEstimate();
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
