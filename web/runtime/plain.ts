// Which of a script's values can be written as JSON.

/** NaN counts as plain where it is to be refused by the core, and not where it is to be saved. */
export function isPlain(value: unknown, finite = true, depth = 0): boolean {
  if (typeof value === 'number') return !finite || Number.isFinite(value);
  if (typeof value !== 'object') return ['string', 'boolean', 'undefined'].includes(typeof value);
  if (!value) return true;
  const bare =
    Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return (
    bare && depth < 16 && Object.values(value).every((item) => isPlain(item, finite, depth + 1))
  );
}

/** An instance's own plain fields, each as JSON. A name that begins with _ is private. */
export function fieldsOf(instance: object): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const [key, value] of Object.entries(instance))
    if (key[0] !== '_' && value !== undefined && isPlain(value))
      fields[key] = JSON.stringify(value);
  return fields;
}

/** Splits values into those that cross to the core and those that stay here. */
export function split(values: object, crosses: (key: string, value: unknown) => boolean) {
  const entries = Object.entries(values);
  const pick = (wanted: boolean) =>
    Object.fromEntries(entries.filter(([key, value]) => crosses(key, value) === wanted));
  return [pick(true), pick(false)] as const;
}
