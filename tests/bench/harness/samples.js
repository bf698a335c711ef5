// Taking samples, and summing them up.

export function quantile(samples, share) {
  const sorted = [samples].flat().sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return low + (high - low) * (place % 1);
}

export const median = (samples) => quantile(samples, 0.5);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Runs each job once a round, each round from a different first, so that the machine's moods fall
 * on all alike. Resolves to each label's list of results. */
export async function interleave(rounds, jobs) {
  const labels = Object.keys(jobs);
  const results = mapValues(jobs, () => []);
  for (let round = 0; round < rounds; round++)
    for (let turn = 0; turn < labels.length; turn++) {
      const label = labels[(round + turn) % labels.length];
      results[label].push(await jobs[label]());
    }
  return results;
}

/** One field of each of interleave()'s results. */
export const pick = (results, key) => mapValues(results, (list) => list.map((each) => each[key]));

/** The milliseconds of processor time that this process spends on `work`. */
export async function cpuTime(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Three significant digits, but a whole number in full. */
export const format = (number) =>
  number.toLocaleString(
    'en',
    Math.abs(number) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** Targets. The figure that was compared is shown after the text. */
export const atMost = (text, value, most) => ({ text, value, met: value <= most });
export const atLeast = (text, value, least) => ({ text, value, met: value >= least });
