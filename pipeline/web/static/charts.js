// Draw each element's `data-chart` with Plotly, in the colours of the current theme.

import { goFrom } from "./place.js";

const RETRY_MS = 3000;
const OPTIONS = { displayModeBar: false, responsive: true, showAxisDragHandles: false, showTips: false };
const dark = matchMedia("(prefers-color-scheme: dark)");
// What each chart was last drawn from.
const drawn = new Map();
let loading;

// Plotly is large, so only pages with a chart fetch it.
function loadPlotly(onload) {
  const script = document.createElement("script");
  const onerror = () => {
    script.remove();
    setTimeout(loadPlotly, RETRY_MS, onload);
  };
  document.head.append(Object.assign(script, { src: "/plotly/plotly.min.js", onload, onerror }));
}

function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function themed(layout) {
  const axis = { automargin: true, fixedrange: true, gridcolor: colour("--line"), zeroline: false };
  const upright = { ...axis, rangemode: "tozero", hoverformat: ",", ticklabelstandoff: 6 };
  return {
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: colour("--faint") },
    margin: { l: 8, r: 8, t: 8, b: 8 },
    showlegend: true,
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
    hovermode: "x unified",
    hoverlabel: { bgcolor: colour("--card"), bordercolor: colour("--line"), font: { color: colour("--ink") } },
    hoversubplots: "axis",
    bargap: 0.2,
    // While this stays the same, Plotly keeps the reader's zoom and choices in the legend.
    uirevision: "kept",
    ...layout,
    xaxis: { ...axis, showgrid: false, linecolor: colour("--line"), ...layout.xaxis },
    yaxis: { ...upright, ...layout.yaxis },
    yaxis2: { ...upright, ...layout.yaxis2 },
  };
}

function openMark({ points: [point] }) {
  if (point.customdata) location.assign(point.customdata);
}

function setRange(chart, { "xaxis.range[0]": since, "xaxis.range[1]": until }) {
  if (!since || !until) return;
  const url = new URL(location);
  for (const [name, time] of Object.entries({ since, until })) {
    url.searchParams.set(name, time.replace(" ", "T").split(".")[0]);
  }
  goFrom(chart, url);
}

function draw(element) {
  const source = `${dark.matches} ${element.dataset.chart}`;
  if (drawn.get(element) === source) return;
  const { data, layout } = JSON.parse(element.dataset.chart, (key, value) =>
    key === "color" ? colour(value) : value,
  );
  // Without a `uid`, a choice in the legend passes to whichever trace takes that place.
  for (const trace of data) trace.uid = trace.name.replace(/\W/g, "-");
  const isOverTime = layout.xaxis.type === "date";
  Plotly.react(element, data, themed(layout), { ...OPTIONS, doubleClick: !isOverTime && "autosize" });
  if (!drawn.has(element)) {
    element.on("plotly_click", openMark);
    if (isOverTime) element.on("plotly_relayout", (change) => setRange(element, change));
  }
  drawn.set(element, source);
}

export async function drawCharts() {
  for (const element of drawn.keys()) {
    if (element.isConnected) continue;
    Plotly.purge(element);
    drawn.delete(element);
  }
  if (!document.querySelector("[data-chart]")) return;
  await (loading ??= new Promise(loadPlotly));
  document.querySelectorAll("[data-chart]").forEach(draw);
}

dark.addEventListener("change", drawCharts);

// Plotly would take a swipe for a drag, and stop the page scrolling. A tap still comes as a click.
document.addEventListener(
  "touchstart",
  (event) => event.target.closest("[data-chart]") && event.stopPropagation(),
  { capture: true },
);
