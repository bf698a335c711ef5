// Draws a project's scenes and nodes as an SVG picture.
import { escapeMarkup } from './page.js';
import type { Graph, Vertex } from './survey.js';
import { count } from './terminal.js';

interface Point {
  x: number;
  y: number;
}

type Box = Point & { width: number; height: number };

const STYLE = `
  text { font: 14px system-ui, sans-serif; fill: #2b2633; text-anchor: middle; dominant-baseline: central }
  .name { font-weight: 600 }
  .note, .label { font-size: 12px; fill: #655d70 }
  rect { stroke-width: 1.5 }
  .paper { fill: #fcfaf5 }
  .scene rect { fill: #e3e6fa; stroke: #5d64ad }
  .node rect { fill: #fdeccb; stroke: #b9822b }
  .first rect { stroke-width: 3 }
  .unreached rect { fill: #fff; stroke: #c0392b; stroke-dasharray: 5 3 }
  .unreached .note { fill: #c0392b }
  .edge path { fill: none; stroke: #857d90; stroke-width: 1.5; marker-end: url(#arrow) }
  .returns path { stroke-dasharray: 7 4 }
  .holds path { stroke-dasharray: 2 4 }`;

/** An estimate, since the picture's fonts are the viewer's. */
const widthOf = (text: string, size: number) =>
  [...text].reduce((sum, character) => sum + (character > '\u2e7f' ? 1.05 : 0.58) * size, 0);

function shorten(text: string): string {
  const graphemes = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  return graphemes.length > 30 ? `${graphemes.slice(0, 29).join('').trimEnd()}…` : text;
}

const noteOn = ({ kind, first, reached, lines }: Vertex) =>
  kind === 'scene'
    ? `${first ? 'first ' : ''}scene`
    : reached
      ? count(lines, 'line')
      : 'unreachable';

const round = (number: number) => Math.round(number * 10) / 10;
const pair = ({ x, y }: Point) => `${round(x)} ${round(y)}`;

const text = (kind: string, { x, y }: Point, words: string) =>
  `<text class="${kind}" x="${round(x)}" y="${round(y)}">${escapeMarkup(words.replace(/\p{Cc}/gu, ' '))}</text>`;

const rectangle = ({ x, y, width, height }: Box, attributes: string) =>
  `<rect ${attributes} x="${round(x - width / 2)}" y="${round(y - height / 2)}" width="${round(width)}" height="${round(height)}"/>`;

/** A curve that rounds each corner of the route. */
function curve(points: Point[]): string {
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (!index) return `M${pair(point)}`;
    if (!next) return '';
    const halfway = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${pair(point)} ${pair(points[index + 2] ? halfway : next)}`;
  });
  return `<path d="${steps.join('')}"/>`;
}

/** From a box's right side, through its label's place, and back. */
function loop({ x, y, width }: Box, label: Partial<Point>): string {
  const side = x + width / 2;
  const reach = side + (Math.max(30, (label.x ?? 0) - side) * 4) / 3;
  const at = (x: number, offset: number) => pair({ x, y: y + offset });
  return `<path d="M${at(side, -10)}C${at(reach, -46)} ${at(reach, 46)} ${at(side, 10)}"/>`;
}

function drawVertex(vertex: Vertex, box: Box): string {
  const kinds = [vertex.kind, vertex.first && 'first', !vertex.reached && 'unreached'];
  return [
    `<g class="${kinds.filter(Boolean).join(' ')}">`,
    rectangle(box, `rx="${vertex.kind === 'scene' ? 3 : 16}"`),
    text('name', { ...box, y: box.y - 9 }, vertex.name),
    text('note', { ...box, y: box.y + 10 }, noteOn(vertex)),
    '</g>',
  ].join('');
}

export async function drawGraph(graph: Graph, title: string): Promise<string> {
  const { default: dagre } = await import('@dagrejs/dagre');
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ marginx: 28, marginy: 28, nodesep: 36, ranksep: 44 });
  // The layout turns back whichever edge of a cycle it meets last, so it starts where a player does.
  const vertices = [...graph.entries()].sort(([, a], [, b]) => +b.first - +a.first);
  for (const [index, { name }] of vertices)
    layout.setNode(`v${index}`, { width: Math.max(104, widthOf(name, 15) + 32), height: 52 });
  const edges = vertices.flatMap(([from, { edges }]) =>
    edges.map(({ to, kind, label }, index) => {
      const words = shorten(label ?? '');
      const id = { v: `v${from}`, w: `v${to}`, name: `e${index}` };
      layout.setEdge(id, words ? { width: widthOf(words, 12) + 6, height: 18, labelpos: 'c' } : {});
      return { id, kind, words };
    }),
  );
  if (graph.length) dagre.layout(layout);

  const { width = 1, height = 1 } = layout.graph() as Partial<Box>;
  const routes = edges.map((edge) => ({
    ...edge,
    ...(layout.edge(edge.id) as Box & { points: Point[] }),
  }));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${round(width)}" height="${round(height)}" viewBox="0 0 ${pair({ x: width, y: height })}">`,
    `<title>${escapeMarkup(title)}</title><style>${STYLE}</style>`,
    '<marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0 10 5 0 10z" fill="#857d90"/></marker>',
    '<rect class="paper" width="100%" height="100%"/>',
    ...routes.map(({ id, kind, points, x }) => {
      const path = id.v === id.w ? loop(layout.node(id.v) as Box, { x }) : curve(points);
      return `<g class="edge ${kind}">${path}</g>`;
    }),
    ...routes
      .filter(({ words }) => words)
      .map((route) => rectangle(route, 'class="paper"') + text('label', route, route.words)),
    ...vertices.map(([index, vertex]) => drawVertex(vertex, layout.node(`v${index}`) as Box)),
    '</svg>\n',
  ].join('\n');
}
