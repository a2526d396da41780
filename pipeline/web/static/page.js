// What every page runs.

import "./forms.js";
import "./messages.js";
import "./refreshing.js";
import { drawCharts } from "./charts.js";

// A page that Back takes from the browser's memory has the form, and the figures, it was left with.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

drawCharts();
