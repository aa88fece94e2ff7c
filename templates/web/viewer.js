// The enlarged page: turning, zooming and panning.

import { addressOf, showPicture } from "./host.js";

const PAN_PIXELS = 120;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const viewer = document.querySelector("#viewer");
const caption = viewer.querySelector("p");
const stage = viewer.querySelector(".stage");
const picture = viewer.querySelector("img");
const zoomButton = viewer.querySelector("#zoom");
let viewedLink = null;

function view(link) {
  viewedLink = link;
  caption.textContent = link.dataset.caption;
  picture.alt = link.dataset.caption;
  showPicture(picture, addressOf(link));
  stage.scrollTop = 0;
}

// The viewer has an entry of its own in the history, so that Back only closes it.
export function enlarge(link) {
  view(link);
  if (viewer.open) return;
  viewer.showModal();
  history.pushState({ isViewing: true }, "");
}

function setZoomed(isZoomed) {
  viewer.classList.toggle("zoomed", isZoomed);
  zoomButton.ariaPressed = isZoomed;
}

function isZoomed() {
  return viewer.classList.contains("zoomed");
}

// Empties the viewer at once, since it may hold a secret page.
export function closeViewer() {
  if (!viewer.open) return;
  picture.removeAttribute("src");
  picture.removeAttribute("data-src");
  picture.alt = "";
  caption.textContent = "";
  setZoomed(false);
  viewer.close();
  viewedLink.focus();
}

// Closes the viewer at the user's wish, and takes its entry out of the history.
function dismiss() {
  closeViewer();
  if (history.state?.isViewing) history.back();
}

function turnPage(step) {
  const links = [...document.querySelectorAll(".pages a")];
  const next = (links.indexOf(viewedLink) + step) % links.length;
  view(links.at(next));
}

// Zooms in or out, so that the spot of the page at (x, y) in the window stays there.
function toggleZoom(x, y) {
  const before = picture.getBoundingClientRect();
  const across = (x - before.left) / before.width;
  const down = (y - before.top) / before.height;
  setZoomed(!isZoomed());
  const after = picture.getBoundingClientRect();
  stage.scrollBy(after.left + across * after.width - x, after.top + down * after.height - y);
}

viewer.addEventListener("click", ({ target, detail, clientX, clientY }) => {
  if (target.dataset.step) return turnPage(Number(target.dataset.step));
  // The first click of a double click opened the viewer, or zoomed it.
  if (detail > 1) return;
  if (target === picture) toggleZoom(clientX, clientY);
  else if (target === zoomButton) toggleZoom(innerWidth / 2, picture.getBoundingClientRect().top);
  else if (target.matches("#close, .stage")) dismiss();
});

viewer.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  if (isZoomed()) stage.scrollBy(right * PAN_PIXELS, down * PAN_PIXELS);
  else if (right) turnPage(right);
});

viewer.addEventListener("cancel", dismiss);
