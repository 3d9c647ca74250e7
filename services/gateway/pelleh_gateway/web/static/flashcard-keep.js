// A page that loads this puts the due cards on the device, for a review that begins offline.
import { refresh } from "./flashcard-queue.js";

refresh().catch(() => {});
