// A case's result as text.
import { format, median, quantile } from './samples.js';

/** The median, and the middle half of the samples where they differ. */
export function figure(samples) {
  const [low, high] = [0.25, 0.75].map((share) => format(quantile(samples, share)));
  return format(median(samples)) + (low === high ? '' : ` (${low} to ${high})`);
}

const claim = ({ text, value }) => (typeof value === 'number' ? `${text}: ${format(value)}` : text);

export const heading = ({ name, unit }) => (unit ? `${name}, ${unit}` : name);

export function print({ name, title, measures, seconds, error }) {
  console.log(`\n${title} [${name}, ${Math.round(seconds)} s]`);
  if (error) console.log(`  NOT MEASURED: it ${error}`);
  for (const measure of measures) {
    console.log(`  ${heading(measure)}`);
    const width = Math.max(...Object.keys(measure.samples).map((label) => label.length));
    for (const [label, samples] of Object.entries(measure.samples))
      console.log(`    ${label.padEnd(width)}  ${figure(samples)}`);
    for (const target of measure.targets ?? [])
      console.log(`    ${target.met ? 'met   ' : 'MISSED'}  ${claim(target)}`);
  }
}
