// Paints what cameras see on a canvas. The core says what and where; sizes and styles are the page's.
import { Effect } from '../generated/effects.js';
import type { ObjectPeer, ScenePeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Figure, Picture } from '../wasm/values.js';
import { types } from './types.js';

type Context = CanvasRenderingContext2D;
type Source = HTMLImageElement | HTMLCanvasElement;
type Size = [width: number, height: number];

/** The last lit copy of each image. */
const litImages = new WeakMap<Source, [key: string, canvas: HTMLCanvasElement]>();

function scratch(width: number, height: number): Context {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  ) as Context;
}

/** `drawn` is its width on the canvas, so that a thumbnail lights only the pixels that it needs. */
function lit(image: Source, light: number[], drawn: number): HTMLCanvasElement {
  const share = Math.min(1, 2 ** Math.ceil(Math.log2(drawn / image.width)));
  const key = `${light} ${share} ${(image as Partial<HTMLMediaElement>).currentTime}`;
  const known = litImages.get(image);
  if (known?.[0] === key) return known[1];
  const width = Math.ceil(image.width * share) || 1;
  const height = Math.ceil(image.height * share) || 1;
  const context = scratch(width, height);
  context.drawImage(image, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let row = 0; row < height; row++)
    for (let channel = 0; channel < 3; channel++) {
      const [top = 1, , , bottom = 1, , , added = 0] = light.slice(channel);
      const scale = top + ((bottom - top) * (row + 0.5)) / height;
      for (let at = row * width * 4 + channel; at < (row + 1) * width * 4; at += 4)
        data[at] = (data[at] ?? 0) * scale + added * 255;
    }
  context.putImageData(pixels, 0, 0);
  litImages.set(image, [key, context.canvas]);
  return context.canvas;
}

/** Breaks text into rows as the page does: between words, and between the letters of Japanese. */
function rowsOf(context: Context, text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const rows = [''];
    for (const word of paragraph.match(
      /[\u2e80-\ud7ff][、。」』！？]*\s*|[^\s\u2e80-\ud7ff-]*-?\s*/g,
    ) ?? []) {
      const row = rows.pop() ?? '';
      rows.push(
        ...(row && context.measureText((row + word).trimEnd()).width > width + 0.5
          ? [row, word]
          : [row + word]),
      );
    }
    return rows.map((row) => row.trimEnd());
  });
}

/** How much of a row's spare room lies to its left. */
function shareOnLeft({ textAlign, direction }: CSSStyleDeclaration): number {
  if (textAlign === 'center') return 0.5;
  return ['right', direction === 'rtl' ? 'start' : 'end'].includes(textAlign) ? 1 : 0;
}

function paintText(
  context: Context,
  text: string,
  style: CSSStyleDeclaration,
  width: number,
  height: number,
  centred: boolean,
): void {
  const inset = (side: 'Left' | 'Right' | 'Top') =>
    parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`]);
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.letterSpacing = style.letterSpacing.replace('normal', '0px');
  context.fillStyle = style.color;
  context.direction = style.direction as CanvasDirection;
  context.textAlign = 'left';
  const room = width - inset('Left') - inset('Right');
  const rows = rowsOf(context, text, room);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const leading = parseFloat(style.lineHeight) || ascent + descent;
  const share = shareOnLeft(style);
  const top = centred ? (height - rows.length * leading) / 2 : inset('Top');
  rows.forEach((row, index) =>
    context.fillText(
      row,
      inset('Left') + (room - context.measureText(row).width) * share,
      Math.round(top + index * leading + Math.floor((leading - ascent - descent) / 2) + ascent),
    ),
  );
}

/** How much a picture is enlarged in a box, across and down, under its `object-fit`. */
function fitted({ width, height }: Source, box: [number, number], fit: string): [number, number] {
  const scales: [number, number] = [box[0] / width, box[1] / height];
  if (fit === 'fill') return scales;
  const whole = Math.min(...scales);
  const scale = { cover: Math.max(...scales), contain: whole, none: 1 }[fit] ?? Math.min(1, whole);
  return [scale, scale];
}

function paintLayers(
  context: Context,
  peer: ObjectPeer,
  light: number[] | null,
  [width, height]: [number, number],
  fit: string,
): void {
  const { a, b } = context.getTransform();
  context.save();
  context.beginPath();
  if (fit !== 'fill') {
    context.rect(0, 0, width, height);
    context.clip();
  }
  context.translate(width / 2, height / 2);
  if (peer.element.hasAttribute('data-flip')) context.scale(-1, 1);
  for (const { decoded } of peer.still?.() ?? [peer, ...(peer.overlays ?? [])]) {
    const source = decoded ?? peer.canvas;
    if (!source?.width || !source.height) continue;
    const [across, down] = fitted(source, [width, height], fit);
    const [wide, high] = [source.width * across, source.height * down];
    const picture = light && decoded ? lit(decoded, light, wide * Math.hypot(a, b)) : source;
    context.drawImage(picture, -wide / 2, -high / 2, wide, high);
  }
  context.restore();
}

/** A canvas's filter ignores its transform, so a blur is scaled here. */
function filterOf(context: Context, peer: ObjectPeer | undefined, scale = 1): string {
  const { a, b } = context.getTransform();
  return ((peer?.element.style.filter ?? '') + (peer?.tint?.() ?? '')).replace(
    /[\d.e+-]+px/g,
    (blur) => `${parseFloat(blur) * Math.hypot(a, b) * Math.abs(scale)}px`,
  );
}

/** Paints apart, and then lays that on as one picture, so that its parts do not show through each
 * other. */
function flattened(context: Context, filter: string, draw: (apart: Context) => void): void {
  const apart = scratch(context.canvas.width, context.canvas.height);
  apart.setTransform(context.getTransform());
  draw(apart);
  context.save();
  context.resetTransform();
  if (filter) context.filter = filter;
  context.drawImage(apart.canvas, 0, 0);
  context.restore();
}

function paintFigures(runtime: Runtime, context: Context, figures: Figure[]): void {
  const rank = ([id]: Figure) => Number(runtime.peer<ObjectPeer>(id)?.element.style.zIndex ?? 0);
  for (const figure of [...figures].sort((a, b) => rank(a) - rank(b)))
    paintFigure(runtime, context, figure);
}

function paintFigure(
  runtime: Runtime,
  context: Context,
  [id, pose, light, children, scenes]: Figure,
): void {
  const peer = runtime.peer<ObjectPeer>(id);
  if (!peer) return;
  const style = getComputedStyle(peer.element);
  const source = peer.decoded ?? peer.canvas;
  const width = parseFloat(style.width) || (source?.width ?? 0);
  const height = parseFloat(style.height) || (source?.height ?? 0);
  const [x, y, rotation, scale, anchorX, anchorY] = pose;

  function draw(target: Context): void {
    if (!peer) return;
    // A layout or a shape gives it a place of its own, which its pose starts from.
    target.translate(x + peer.element.offsetLeft, y + peer.element.offsetTop);
    target.rotate((rotation * Math.PI) / 180);
    target.scale(scale, scale);
    peer.sway?.(target);
    target.translate(-anchorX * width, -anchorY * height);

    target.fillStyle = style.backgroundColor || '#0000';
    target.beginPath();
    target.roundRect(0, 0, width, height, parseFloat(style.borderRadius) || 0);
    target.fill();
    if (source) paintLayers(target, peer, light, [width, height], style.objectFit || 'fill');
    peer.paintInside?.(target);
    if (peer.label)
      paintText(target, peer.label.data, style, width, height, !!types[peer.type].centred);
    paintFigures(runtime, target, children);
    for (const picture of scenes) paintPicture(runtime, target, picture, width, height);
  }

  const opacity = parseFloat(style.opacity || '1');
  const parts = children.length + scenes.length + (peer.overlays?.length ?? 0);
  const filter = filterOf(context, peer, scale);
  context.save();
  context.globalAlpha *= opacity;
  if (filter || (opacity < 1 && parts)) flattened(context, filter, draw);
  else draw(context);
  context.restore();
}

/** Has what is of one size drawn in the middle of a box, as large as fits. */
function fitInto(context: Context, [width, height]: Size, [wide, high]: Size): void {
  const scale = Math.min(width / wide, height / high);
  context.translate((width - wide * scale) / 2, (height - high * scale) / 2);
  context.scale(scale, scale);
}

/** Fits a camera's scene to a box, or with no box its viewport to the canvas. */
function paintPicture(
  runtime: Runtime,
  context: Context,
  [sceneId, viewport, matrix, world, fixed, cameraId]: Picture,
  width?: number,
  height = 0,
): void {
  const scene = runtime.peer<ScenePeer>(sceneId);
  if (!scene) return;
  const camera = runtime.peer<ObjectPeer>(cameraId);
  const [x, y, viewWidth, viewHeight] = viewport;
  context.save();
  if (width === undefined) {
    context.scale(context.canvas.width / viewWidth, context.canvas.height / viewHeight);
  } else {
    fitInto(context, [width, height], [scene.width, scene.height]);
    context.translate(x, y);
  }
  context.beginPath();
  context.rect(0, 0, viewWidth, viewHeight);
  context.clip();
  function draw(target: Context): void {
    target.save();
    camera?.sway?.(target);
    target.transform(...matrix);
    paintFigures(runtime, target, world);
    target.restore();
    paintFigures(runtime, target, fixed);
  }
  const filter = filterOf(context, camera);
  if (filter) flattened(context, filter, draw);
  else draw(context);
  context.restore();
}

/** Replaces a canvas's picture: with the whole stage, on its colour, if that is given. */
export function paint(
  runtime: Runtime,
  context: Context,
  pictures: Picture[],
  stage?: { size: Size; color: string },
): void {
  const size = stage?.size;
  const { width, height } = context.canvas;
  if (!width || !height) return;
  // The canvas may itself be in the picture, so it is not drawn on until the picture is whole.
  const whole = scratch(width, height);
  if (size) {
    whole.fillStyle = stage.color;
    whole.fillRect(0, 0, width, height);
    fitInto(whole, [width, height], size);
  }
  for (const picture of pictures) paintPicture(runtime, whole, picture, ...(size ?? []));
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'copy';
  context.drawImage(whole.canvas, 0, 0);
  context.restore();
}

export function paintTargets(runtime: Runtime): void {
  runtime.handle({
    [Effect.Paint]: (canvasId, pictures) => {
      const context = runtime.peer<ObjectPeer>(canvasId)?.canvas?.getContext('2d');
      if (context) paint(runtime, context, pictures);
    },
  });
}
