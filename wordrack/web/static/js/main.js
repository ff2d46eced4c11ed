/** The views, in the order of their tabs. Each is a folder of that name in `views/`. */

import { startRouter } from "./core/router.js";
import { ignoreSecondPresses } from "./core/second-press.js";
import { followDefaultLists } from "./parts/default-list.js";

ignoreSecondPresses();
await followDefaultLists();
await startRouter(
  {
    words: "Words",
    solver: "Solver",
    play: "Play",
    review: "Review",
    study: "Study",
    sheet: "Sheet",
    stats: "Stats",
  },
  { data: "Your data", duplicate: "Duplicate" },
);
