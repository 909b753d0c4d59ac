import { collisionRule } from "./collision.js";
import { droppedRule } from "./dropped.js";
import { droppedTestRule } from "./dropped-test.js";
import { emptyRule } from "./empty.js";
import { missingRule } from "./missing.js";
import { notRemovedRule } from "./not-removed.js";
import { statusRule } from "./status.js";
import { successorRule } from "./successor.js";
import { unannouncedChangeRule } from "./unannounced-change.js";
import { ungroundedRule } from "./ungrounded.js";
import { unplannedRule } from "./unplanned.js";
import { untouchedRule } from "./untouched.js";

/** By what they are asked of: each promise, a whole plan, the change that carries it out or finishes it, and other plans. */
export const DELIVERY_RULES = {
  promises: [missingRule, emptyRule, notRemovedRule, droppedRule, droppedTestRule, untouchedRule],
  plan: [statusRule, ungroundedRule],
  carriedOut: [unplannedRule],
  finished: [unannouncedChangeRule],
  open: [collisionRule],
  superseded: [successorRule],
};
