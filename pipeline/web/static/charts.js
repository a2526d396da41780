// Draw each element's `data-chart` with Plotly, in the colours of the current theme.

let loading;

// Plotly is large, so only pages with a chart fetch it.
function loadPlotly() {
  loading ??= new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: "/plotly/plotly.min.js", onload, onerror }));
  });
  return loading;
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
    ...layout,
    xaxis: { ...axis, showgrid: false, linecolor: colour("--line"), ...layout.xaxis },
    yaxis: { ...upright, ...layout.yaxis },
    yaxis2: { ...upright, ...layout.yaxis2 },
  };
}

export async function drawCharts(root) {
  for (const element of root.querySelectorAll("[data-chart]")) {
    await loadPlotly();
    const { data, layout } = JSON.parse(element.dataset.chart, (key, value) =>
      key === "color" ? colour(value) : value,
    );
    await Plotly.newPlot(element, data, themed(layout), { displayModeBar: false, responsive: true });
    element.on("plotly_click", ({ points: [point] }) => {
      if (point.customdata) location.assign(point.customdata);
    });
  }
}

export function discardCharts(root) {
  for (const element of root.querySelectorAll(".js-plotly-plot")) Plotly.purge(element);
}
