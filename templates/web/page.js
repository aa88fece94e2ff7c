// The form works by itself. This makes it answer in place, and adds the enlarged view.

const form = document.querySelector("#choices");
const viewer = document.querySelector("#viewer");
const enlarged = viewer.querySelector("img");
const editedSinceAsking = new Set();
let asking = null;
let viewed = null;

// Changes only what differs, so that focus, open drawers and a half-made click all survive.
function morph(node, wanted) {
  if (node.nodeName !== wanted.nodeName || node.id !== wanted.id) return node.replaceWith(wanted);
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = wanted.nodeValue);
  const isNewPicture = node.getAttribute("src") !== wanted.getAttribute("src");
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "aria-busy") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && name !== "open") node.setAttribute(name, value);
  }
  if (isNewPicture && !node.complete) node.ariaBusy = "true";
  const [children, wantedChildren] = [[...node.childNodes], [...wanted.childNodes]];
  wantedChildren.forEach((child, at) => (at < children.length ? morph(children[at], child) : node.append(child)));
  children.slice(wantedChildren.length).forEach((child) => child.remove());
}

function revealMistakes() {
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.closest("details")?.setAttribute("open", "");
    field.closest("[popover]")?.togglePopover(true);
  }
  form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "nearest" });
}

function show(markup) {
  const page = new DOMParser().parseFromString(markup, "text/html");
  const wanted = page.querySelector("#choices");
  if (!wanted) return complain("kitgen refused that request. Shorten what you typed, or reload the page.");
  morph(form, wanted);
  for (const input of form.querySelectorAll("input")) {
    if (editedSinceAsking.has(input.name)) continue;
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
    input.checked = input.defaultChecked;
  }
  document.title = page.title;
  revealMistakes();
}

function complain(message) {
  form.querySelector("#trouble").textContent = message;
  revealMistakes();
}

function complainOfSilence() {
  complain("kitgen is not answering. Start it again with “kitgen serve”, then try once more.");
}

async function load(address, signal) {
  editedSinceAsking.clear();
  form.ariaBusy = "true";
  try {
    const response = await fetch(address, { signal, headers: { "X-Script": "on" } });
    show(await response.text());
  } catch {
    if (signal.aborted) return;
    complainOfSilence();
  }
  asking = form.ariaBusy = null;
}

function ask(address) {
  // Enter both changes a field and submits it.
  if (asking?.address !== address) {
    asking?.controller.abort();
    const controller = new AbortController();
    asking = { address, controller, done: load(address, controller.signal) };
  }
  return asking.done;
}

// A click that ends some typing must act on the kit that was typed.
async function caughtUp() {
  while (asking) await asking.done;
}

async function go(address) {
  await ask(address);
  const settled = new URL(form.dataset.address, location).href;
  if (!asking && settled !== location.href) history.pushState(null, "", settled);
}

function query(button) {
  return new URLSearchParams(new FormData(form, button));
}

async function download(button) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  await caughtUp();
  try {
    if (!button.isConnected) return;
    const response = await fetch(`${button.formAction}?${query(button)}`);
    if (!response.ok) return show(await response.text());
    const link = document.createElement("a");
    link.download = response.headers.get("Content-Disposition").split("filename=")[1];
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    if (form.querySelector(".error:not(:empty)")) ask(location.href);
  } catch {
    complainOfSilence();
  } finally {
    button.ariaBusy = null;
  }
}

function view(link) {
  viewed = link;
  enlarged.src = link.href;
  enlarged.alt = viewer.querySelector("p").textContent = link.dataset.caption;
  enlarged.ariaBusy = enlarged.complete ? null : "true";
  if (!viewer.open) viewer.showModal();
}

function turn(step) {
  const links = [...form.querySelectorAll(".pages a")];
  view(links.at((links.indexOf(viewed) + step) % links.length));
}

function zoom(on = !viewer.classList.contains("zoomed")) {
  viewer.querySelector("#zoom").ariaPressed = viewer.classList.toggle("zoomed", on);
}

form.addEventListener("input", (event) => editedSinceAsking.add(event.target.name));
form.addEventListener("change", () => go(`/?${query()}`));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.hasAttribute("formaction")) download(event.submitter);
  else go(`/?${query(event.submitter)}`);
});
form.addEventListener("click", async (event) => {
  const link = event.target.closest(".pages a, [data-uncover]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await caughtUp();
  if (!link.isConnected) return;
  if (link.dataset.caption) view(link);
  else go(link.href);
});

viewer.addEventListener("click", ({ target }) => {
  if (target.dataset.step) turn(Number(target.dataset.step));
  else if (target === enlarged || target.id === "zoom") zoom();
  else if (target.matches("#close, .stage")) viewer.close();
});
viewer.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isPanning = event.target.matches(".zoomed .stage");
  if (step && !isPanning) turn(step);
});
viewer.addEventListener("close", () => {
  zoom(false);
  // Otherwise a secret page would show for a moment when the view next opens.
  enlarged.removeAttribute("src");
  viewed.focus();
});

document.addEventListener("load", (event) => (event.target.ariaBusy = null), true);
addEventListener("popstate", () => ask(location.href));

// The address never keeps `show`, so no bookmark or reload gives a secret away.
history.replaceState(null, "", form.dataset.address);
if (matchMedia("(min-width: 56rem)").matches) {
  for (const drawer of form.querySelectorAll("details")) drawer.open = true;
}
revealMistakes();
