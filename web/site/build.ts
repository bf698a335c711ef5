// A built page names its build, so that one can be told from the next.

export const buildMark = (id: string): string => `<meta name="butai-build" content="${id}" />`;

export const buildOf = (html: string): string | undefined =>
  /name="butai-build" content="(\w+)"/.exec(html)?.[1];
