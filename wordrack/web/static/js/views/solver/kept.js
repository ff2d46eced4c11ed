/** The analysis's line on how the opponent's racks are dealt, in a position with a history. */

import { runJob } from "../../core/api.js";
import { byId, fill } from "../../core/dom.js";
import { keptButton, usesInference } from "../../parts/inference.js";
import { requestOf } from "./requests.js";
import { answerOrNull } from "./state.js";

/** @param {import("./state.js").State} state */
export function showKept(state) {
  const { position, inspection, revision: _ } = state;
  const request = requestOf(state);
  const dealing = usesInference()
    ? "Their racks allow for their last turn."
    : "Their racks are random.";
  const button = keptButton((signal) => runJob("infer", request, { signal }));
  byId("analysis-kept").hidden = !position.history.length || answerOrNull(inspection)?.bag === 0;
  fill(byId("analysis-kept"), dealing, " ", button);
}
