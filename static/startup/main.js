// The build bundles this into index.html, so that it needs no request of its own.
import { showEarlyBoard, showWords } from "./early_board.js";
import { showFirstLanguage } from "./language.js";
import { repairAfterFailure } from "./repair.js";

showFirstLanguage(showWords);
showEarlyBoard();
repairAfterFailure();
