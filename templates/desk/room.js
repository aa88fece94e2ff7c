// The projector's view follows the desk, and shows the pages of a long list in turn.

import { follow, inTurn, show } from "./following.js";

const MILLISECONDS_A_TURN = 10_000;
let turn = 0;

follow(() => show(`?turn=${turn}`));
setInterval(() => {
  turn += 1;
  // If the desk is gone, `follow` says so.
  inTurn(() => show(`?turn=${turn}`)).catch(() => {});
}, MILLISECONDS_A_TURN);
