// Shows how far the loading has come, or why it has stopped.
// It is written for browsers that are too old to read the other scripts.

var loading = (function () {
  var MEGABYTE = 1000000;

  function say(message) {
    var words = document.querySelector("#loading p");
    if (words) words.textContent = message;
  }

  function stop(message) {
    var panel = document.querySelector("#loading");
    if (!panel || panel.className === "waiting stopped") return;
    panel.className = "waiting stopped";
    panel.querySelector("h2").textContent = "kitgen cannot start";
    panel.removeChild(panel.querySelector("progress"));
    say(message);
  }

  function unsupported() {
    stop("This browser cannot run kitgen. Open the page in a recent Chrome, Edge, Firefox or Safari.");
  }

  function failed() {
    stop("Part of the page did not load. Check the connection, and load the page again.");
  }

  function advance(loaded, total) {
    var bar = document.querySelector("#loading progress");
    if (!bar) return;
    if (loaded < total) {
      bar.value = loaded / total;
      say("Loaded " + (loaded / MEGABYTE).toFixed(1) + " of " + (total / MEGABYTE).toFixed(1) + " MB.");
    } else {
      bar.removeAttribute("value");
      say("All is loaded. Starting it, and laying out the first kit.");
    }
  }

  if (location.protocol === "file:") {
    stop("This page must come from a web host. To try it here, run “python -m http.server” in its folder.");
  } else if (!(window.WebAssembly && window.Worker && window.DecompressionStream && document.body.togglePopover)) {
    unsupported();
  }
  addEventListener("error", function (event) {
    if (event.target === window) unsupported();
    else if (event.target.nodeName === "SCRIPT") failed();
  }, true);

  return { advance: advance, failed: failed, unsupported: unsupported };
})();
