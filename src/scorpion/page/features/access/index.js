import "./display.js";
import "./keys.js";
