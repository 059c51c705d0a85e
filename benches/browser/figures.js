// Figures as the rows of a Markdown table.
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
