// Keeps an open page in step with the event, whoever changes it, and runs its clocks.

const POLL_MILLISECONDS = 1000;

// The view as the desk last sent it. What the user has typed or opened since is not in it.
let served = document.getElementById("view").cloneNode(true);
let lastTask = Promise.resolve();

function hasSameOutline(before, after) {
  return (
    before.nodeType === Node.ELEMENT_NODE &&
    before.nodeName !== "FORM" &&
    before.childNodes.length === after.childNodes.length &&
    before.cloneNode(false).isEqualNode(after.cloneNode(false))
  );
}

// Replaces only what the desk has changed, so that a half-typed form elsewhere is kept.
// A form is replaced whole: what was typed in it was meant for what it showed before.
function patch(live, before, after) {
  if (before.isEqualNode(after)) return;
  if (!hasSameOutline(before, after)) {
    live.replaceWith(after.cloneNode(true));
    return;
  }
  [...live.childNodes].forEach((child, index) => {
    patch(child, before.childNodes[index], after.childNodes[index]);
  });
}

// Runs a task after all earlier ones, so that no slow answer lands on top of a newer one.
export function inTurn(task) {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}

// Shows the page at an address, and gives the address that it came from in the end.
export async function show(address, { afresh = false } = {}) {
  const answer = await fetch(address);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const view = page.getElementById("view");
  if (!view) throw new Error(`The desk answered ${answer.status}.`);
  const focusedId = document.activeElement.id;
  const live = document.getElementById("view");
  if (afresh) live.replaceWith(view.cloneNode(true));
  else patch(live, served, view);
  served = view;
  document.title = page.title;
  if (focusedId && document.activeElement === document.body) {
    document.getElementById(focusedId)?.focus({ preventScroll: true });
  }
  showClocks();
  return answer.url;
}

// Calls back whenever the event has changed, and says so on the page if the desk is gone.
export async function follow(onChange) {
  let known = "";
  for (;;) {
    let isThere = false;
    try {
      const answer = await fetch("version");
      const version = await answer.text();
      if (answer.ok && version !== known) {
        await inTurn(onChange);
        known = version;
      }
      isThere = answer.ok;
    } catch {
      // The next try may find it again.
    }
    document.getElementById("offline").hidden = isThere;
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

function showClocks() {
  for (const clock of document.querySelectorAll(".clock")) {
    const { endsAt, secondsLeft } = clock.dataset;
    const left = Math.ceil(endsAt ? endsAt - Date.now() / 1000 : secondsLeft);
    const seconds = String(left % 60).padStart(2, "0");
    clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : "Time!";
    clock.classList.toggle("paused", !endsAt);
    clock.classList.toggle("late", left <= 5 * 60);
  }
}

showClocks();
setInterval(showClocks, 250);
