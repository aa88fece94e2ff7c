// How the page reaches kitgen: here, through the server that sent it.
// The build for a static host puts browser/scripts/host.js in this file's place.
// An address is a route with its query, such as "/?seed=friday".

export const SILENCE = "kitgen is not answering. Start it again with “kitgen serve”, then press Show.";
export const FAILURE = "kitgen could not make this. The window in which it runs says why.";

export function ask(address, signal) {
  return fetch(address, { signal, headers: { "X-Script": "on" } });
}

// Reads an address from a link, or from the address bar.
export function addressOf(link) {
  return link.pathname + link.search;
}

// Writes an address as the address bar shows it.
export function linkTo(address) {
  return address;
}

export function showPicture(image, address) {
  image.src = address;
  image.ariaBusy = image.complete ? null : "true";
}
