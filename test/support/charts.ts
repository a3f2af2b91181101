/** The body of a `chart` block. Cells are parted by semicolons. */
export const chartText = (settings, ...rows) =>
  [...settings, "", ...rows.map((row) => `| ${row.split(";").join(" | ")} |`)].join("\n");

export const fenced = (text) => `\`\`\`chart\n${text}\n\`\`\``;

const REGIONS = ["Quarter;North;South", "Q1;420;310", "Q2;460;305", "Q3;510;290"];
const CHANNELS = ["Channel;Share", "Direct;56%", "Partners;41%", "Mail;2.6%"];

/** Each type and each setting at least once. */
export const EVERY_CHART = {
  column: chartText(
    ["title: Sales & <costs>", "sort: descending", "highlight: B", "note: B: Won 2 <big> contracts", "target: Plan 14"],
    "Team;Sales",
    "A;12",
    "B;19",
    "C;-4",
  ),
  bar: chartText(["type: bar", "stacked: true", "highlight: Q2", "target: Limit 750"], ...REGIONS),
  shares: chartText(["stacked: percent"], ...REGIONS),
  line: chartText(["type: line", "highlight: South", "note: Q2: Strike"], ...REGIONS),
  area: chartText(["type: area"], ...REGIONS),
  members: chartText(["type: area"], "Year;Members", "2023;1200", "2024;1987"),
  pie: chartText(["type: pie", "format: 0%", "highlight: Partners"], ...CHANNELS),
  doughnut: chartText(
    ["type: doughnut", "note: Mail: 郵送は来年の春に終了する予定で、在庫がなくなり次第終わる"],
    ...CHANNELS,
  ),
  scatter: chartText(["type: scatter", "highlight: Ours"], "Vendor;Price (EUR);Rating", "Ours;42;4.6", "Alpha;65;4.4"),
  points: chartText(["type: scatter"], "Price;Rating", "42;4.6", "65;4.4"),
  waterfall: chartText(
    ["type: waterfall", "totals: Low", "format: €0.0m"],
    "Step;Cash",
    "Opening;30",
    "Plant;-70.5",
    "Low;",
    "Loan;80",
    "Closing;39.5",
  ),
  cut: chartText(["type: waterfall"], "Step;Staff", "2025;1000", "Hired;90", "Left;-40", "2026;1050"),
  combined: chartText(
    ["unit: EUR million", "line: Margin"],
    "Year;Revenue (EUR million);Margin (%)",
    "2023;172;11.2",
    "2024;198;12.6",
  ),
};
