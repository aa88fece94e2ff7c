// The projector's view follows the desk, and shows the pages of a long list in turn.

import { follow, inTurn, show } from "./following.js";

const MILLISECONDS_A_TURN = 10_000;
let turn = 0;

// A new round or new standings are shown from their first page.
async function catchUp() {
  const phase = () => document.getElementById("view").dataset.phase;
  const before = phase();
  await show(`?turn=${turn}`);
  if (phase() !== before) {
    turn = 0;
    await show(`?turn=${turn}`);
  }
}

follow(catchUp);
setInterval(() => {
  turn += 1;
  // If the desk is gone, `follow` says so.
  inTurn(() => show(`?turn=${turn}`)).catch(() => {});
}, MILLISECONDS_A_TURN);
