// Reads and fills the form, and remembers each scenario's choices while another one is shown.

export const form = document.querySelector("#choices");
// The names of the fields that were changed since kitgen was last asked.
export const edited = new Set();

// For each scenario, the values of the fields that only it has.
const ownFields = new Map();
// For each scenario, the seed that it last showed. Typing or rolling a seed clears them all.
const seeds = new Map();

// Disabled fields are sent too, so that they still have their values when they apply again.
function isSent(control) {
  if (!control.name || !control.matches("input, textarea")) return false;
  return control.checked || !control.matches("[type=checkbox], [type=radio]");
}

function valuesOf(controls) {
  return Object.fromEntries(controls.filter(isSent).map((control) => [control.name, control.value]));
}

// Writes the form as a query. If another scenario was just picked, its own fields are as it last had them.
export function query() {
  const controls = [...form.elements];
  const isOwn = (control) => control.closest("[data-per-scenario]");
  const shared = valuesOf(controls.filter((control) => !isOwn(control)));
  const shown = form.dataset.scenario;
  ownFields.set(shown, valuesOf(controls.filter(isOwn)));
  seeds.set(shown, { seed: shared.seed, opened: shared.opened });
  if (shared.seed !== form.elements.seed.defaultValue) forgetSeeds();
  const picked = shared.scenario;
  return new URLSearchParams({ ...shared, ...ownFields.get(picked), ...seeds.get(picked) });
}

export function forgetSeeds() {
  seeds.clear();
}

// Shows kitgen's values, except in the fields that were edited while it was answering.
export function takeAnswer() {
  for (const control of form.elements) {
    if (edited.has(control.name) || !control.matches("input, textarea")) continue;
    if (control.type !== "radio" && control.value !== control.defaultValue) control.value = control.defaultValue;
    control.checked = control.defaultChecked;
  }
}

// Puts back the cars that were last pasted in this scenario, after a kit code has led to it.
export function restoreCars() {
  const remembered = ownFields.get(form.dataset.scenario) ?? {};
  for (const box of form.querySelectorAll("textarea")) {
    if (!remembered[box.name]) continue;
    box.value = remembered[box.name];
    edited.add(box.name);
  }
}
