/** The worker as a file of its own, for where one that is made from a blob is refused. */

import { runKernel } from "./worker.js";

runKernel();
