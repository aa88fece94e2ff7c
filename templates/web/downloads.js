// Saves a download, and shows the notes that came with it.

import { catchUp, isStale, later, page, show, submit } from "./answers.js";
import { addressOf, ask } from "./host.js";

// A browser may still be reading a file well after the click.
const KEEP_FILE_MS = 60_000;

function addressFor(control) {
  if (!control.form) return addressOf(control);
  const route = control.getAttribute("formaction") ?? control.form.getAttribute("action");
  return `${route}?${new URLSearchParams(new FormData(control.form))}`;
}

async function save(response) {
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").split("filename=")[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

// Adds the notes that are not yet shown to the list that is nearest to the control.
function showNotes(control, notes) {
  const list = control.form?.querySelector(".notes") ?? page.querySelector("#summary > .notes");
  const shown = [...list.children].map((item) => item.textContent);
  for (const note of notes.filter((note) => !shown.includes(note))) {
    const item = document.createElement("li");
    item.textContent = note;
    list.append(item);
    item.scrollIntoView({ block: "nearest" });
  }
}

async function fetchFile(id, signal) {
  // The control is looked up again after catching up, since its address names the kit.
  const control = document.getElementById(id);
  if (!control || isStale()) return;
  const response = await ask(addressFor(control), signal);
  if (!response.ok) return show(response, signal);
  await save(response);
  const hasOldError = page.querySelector(".error:not(:empty)");
  if (hasOldError) await submit(signal);
  showNotes(control, JSON.parse(response.headers.get("X-Notes")));
}

export async function download(control) {
  if (control.ariaBusy) return;
  const { id } = control;
  control.ariaBusy = "true";
  later(catchUp);
  await later((signal) => fetchFile(id, signal));
  control.ariaBusy = null;
}
