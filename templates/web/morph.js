// Makes one node look like another by changing only what differs, so that focus and open drawers survive.

// The user or a script sets these, and no answer does.
const KEPT_ATTRIBUTES = ["open", "aria-busy"];

function morphAttributes(node, wanted) {
  // A picture with `data-src` gets its `src` from a script.
  const kept = wanted.dataset.src ? [...KEPT_ATTRIBUTES, "src"] : KEPT_ATTRIBUTES;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !kept.includes(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (kept.includes(name) || node.getAttribute(name) === value) continue;
    node.setAttribute(name, value);
    // A browser shows the old picture until the new one has loaded.
    if (name === "src") node.ariaBusy = node.complete ? null : "true";
  }
}

function morphChildren(node, wanted) {
  const children = [...node.childNodes];
  const wantedChildren = [...wanted.childNodes];
  for (const [index, wantedChild] of wantedChildren.entries()) {
    if (index < children.length) morph(children[index], wantedChild);
    else node.append(wantedChild);
  }
  for (const child of children.slice(wantedChildren.length)) child.remove();
}

export function morph(node, wanted) {
  // A script fills an element that has `data-subject`. It stays as it is for as long as its subject does.
  if (wanted.dataset?.subject || node.dataset?.subject) {
    if (wanted.dataset?.subject !== node.dataset?.subject) node.replaceWith(wanted);
    return;
  }
  const isBrokenPicture = node.src && node.complete && node.naturalWidth === 0;
  if (node.nodeName !== wanted.nodeName || node.id !== wanted.id || isBrokenPicture) {
    node.replaceWith(wanted);
  } else if (node.nodeType === Node.ELEMENT_NODE) {
    morphAttributes(node, wanted);
    morphChildren(node, wanted);
  } else if (node.nodeValue !== wanted.nodeValue) {
    node.nodeValue = wanted.nodeValue;
  }
}

// A picture stops looking busy once it has loaded. The event does not bubble, so it is captured.
document.addEventListener("load", (event) => (event.target.ariaBusy = null), { capture: true });
