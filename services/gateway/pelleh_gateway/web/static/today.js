// Brings the due cards onto the device, so that they can be reviewed after the connection has gone.
import { refresh } from "./flashcard-queue.js";

refresh().catch(() => {});
