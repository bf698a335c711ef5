// The chart of docs/benchmarks.md: a panel of bars for each measure, two abreast.
import { format, median, quantile } from './samples.js';

const [WIDTH, ROW, LABELS, BARS, MARGIN] = [440, 24, 136, 220, 24];
/** A bar that is this many times the shortest is cut, so that the others can be told apart. */
const LONGEST = 12;

function panel({ name, unit, samples }) {
  const rows = Object.entries(samples).sort(([, a], [, b]) => median(a) - median(b));
  const longest = Math.max(...rows.map(([, list]) => quantile(list, 0.75)));
  const scale = BARS / Math.min(longest, LONGEST * median(rows[0][1]));
  const bars = rows.map(([label, list], index) => {
    const y = 40 + index * ROW;
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) =>
      Math.min(BARS, Math.round(quantile(list, share) * scale)),
    );
    const cut = `<path class="cut" d="M${LABELS + BARS - 24} ${y + 19}l8-21"/>`;
    return `<g${label.startsWith('Butai') ? ' class="butai"' : ''}>
<text x="${LABELS - 8}" y="${y + 13}" text-anchor="end">${label}</text>
<rect x="${LABELS}" y="${y}" width="${middle}" height="17" rx="2"/>
<path d="M${LABELS + low} ${y + 8.5}H${LABELS + high}"/>${median(list) * scale > BARS + 1 ? cut : ''}
<text x="${LABELS + high + 6}" y="${y + 13}">${format(median(list))}</text></g>`;
  });
  return `<text y="10" class="name">${name}</text>
<text y="28" class="unit">${unit}; less is better</text>\n${bars.join('\n')}`;
}

export function chart(measures) {
  const height = 64 + ROW * Math.max(...measures.map(({ samples }) => Object.keys(samples).length));
  const place = (index) => [MARGIN + (index % 2) * WIDTH, MARGIN + (index >> 1) * height];
  const size = [2 * WIDTH + MARGIN, MARGIN + Math.ceil(measures.length / 2) * height];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size.join(' ')}" font-family="system-ui, sans-serif" font-size="13">
<style>text{fill:#2b2622}rect{fill:#bdb6ac}path{stroke:#2b2622}.butai rect{fill:#d9572b}.butai,.name{font-weight:600}.cut{stroke:#faf7f2;stroke-width:4}.unit{fill:#6f675e}</style>
<rect width="100%" height="100%" rx="8" style="fill:#faf7f2"/>
${measures.map((measure, index) => `<g transform="translate(${place(index)})">${panel(measure)}</g>`).join('\n')}
</svg>\n`;
}
