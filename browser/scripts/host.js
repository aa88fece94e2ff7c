// How the page reaches kitgen on a static host: through a worker, in this browser.
// It takes the place of templates/web/host.js. Addresses stand after the #, which is never sent to the host.

export const FAILURE = "kitgen could not make this. If it was large, ask for less at a time.";
export const SILENCE = `${FAILURE} If nothing works now, load the page again.`;

// Pictures are drawn when they come this near to the window.
const LOOK_AHEAD = "400px";

// Requests

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
// Each open request by its id. A request has a handler for each kind of message that the worker sends about it.
const requests = new Map();
let lastId = 0;

worker.addEventListener("error", loading.failed);
worker.addEventListener("message", ({ data }) => {
  if (data.kind === "progress") loading.advance(data.loaded, data.total);
  else if (data.kind === "started") keepForOffline();
  else if (data.kind === "unsupported") loading.unsupported();
  else if (data.kind === "failed") loading.failed();
  else requests.get(data.id)?.[data.kind](data);
});

// Works as `fetch` does.
export function ask(address, signal) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let body = null;
    const stream = new ReadableStream({ start: (controller) => (body = controller) });

    function forget() {
      requests.delete(id);
      signal?.removeEventListener("abort", abort);
    }

    function fail(reason) {
      forget();
      reject(reason);
      body.error(reason);
    }

    function abort() {
      // A message with no address cancels the request.
      worker.postMessage({ id });
      fail(signal.reason);
    }

    requests.set(id, {
      head: ({ status, headers }) => resolve(new Response(stream, { status, headers })),
      piece: ({ bytes }) => body.enqueue(bytes),
      error: () => fail(new Error("The worker could not answer.")),
      end() {
        forget();
        body.close();
      },
    });
    signal?.addEventListener("abort", abort);
    worker.postMessage({ id, address });
  });
}

export function addressOf(link) {
  return link.hash.slice(1) || "/";
}

export function linkTo(address) {
  return `#${address}`;
}

// Pictures. Each names its address in `data-src`, and is drawn when it is near the window.

const near = new Set();
// The address that each picture was last drawn from.
const drawnFrom = new WeakMap();
let isDrawing = false;

export function showPicture(image, address) {
  image.dataset.src = address;
}

function isWaiting(image) {
  return image.isConnected && image.dataset.src && drawnFrom.get(image) !== image.dataset.src;
}

async function draw(image) {
  const address = image.dataset.src;
  drawnFrom.set(image, address);
  const picture = await (await ask(address)).blob();
  // It may have been covered, or given another kit's page, in the meantime.
  if (image.dataset.src !== address) return;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(picture);
}

// The enlarged page comes first, and then the others from the top.
function nextPicture() {
  const enlarged = document.querySelectorAll("#viewer img");
  const small = [...document.querySelectorAll(".pages img")].filter((image) => near.has(image));
  return [...enlarged, ...small].find(isWaiting);
}

// One at a time, so that a new choice waits for one picture at most.
async function drawWaiting() {
  if (isDrawing) return;
  isDrawing = true;
  for (let image = nextPicture(); image; image = nextPicture()) {
    await draw(image).catch(console.error);
  }
  isDrawing = false;
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) near.add(target);
    else near.delete(target);
  }
  drawWaiting();
}, { rootMargin: LOOK_AHEAD });

function picturesIn(nodes) {
  const elements = [...nodes].filter((node) => node.nodeType === Node.ELEMENT_NODE);
  const withTheirImages = elements.flatMap((element) => [element, ...element.querySelectorAll("img")]);
  return withTheirImages.filter((element) => element.dataset?.src);
}

function release(image) {
  watcher.unobserve(image);
  near.delete(image);
  URL.revokeObjectURL(image.src);
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes, removedNodes } of changes) {
    for (const image of picturesIn(removedNodes)) release(image);
    for (const image of picturesIn(addedNodes)) watcher.observe(image);
    if (type !== "attributes") continue;
    // The old picture stays until the new one is drawn.
    drawnFrom.delete(target);
    target.ariaBusy = "true";
  }
  if (nextPicture()) drawWaiting();
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-src"] });

// Offline

// A browser offers service workers only to a page that came by https, or from its own machine.
function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}
