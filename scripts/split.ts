// Cuts a module into its first part and its late parts: see src/load/late.h.
//
// The parts meet in the table. The first puts there the functions that the late ones import, and
// keeps a slot for each late function, which traps until its part fills it. Binaryen's
// wasm-split would spend an export or an import of the first part on each of these.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { calledBy, nameOf, ofKind } from './binaryen.js';
import { root } from './shell.js';

/** What Emscripten exports for its own JavaScript, which Butai does not use. */
const UNUSED_EXPORT = /^\(export "\w*(stack|errno|indirect_function_table)/;
/** In the linker's map, a function and the object file that it came from. */
const MAPPED = /^ +- +\w+ +\w+ +(.+):\((.+)\)$/gm;
const LATE_OBJECT = /butai_(\w+)_apart\.dir[\\/](.+\.c)\.o/;

/** These have no core to ask. Story.compile joins their parts before it makes any call, and a story
 * that calls format() or its like, or has an enum, a group or a shadow line, is not compiled without
 * them. Only the row of a string table is a translation. */
const GUARDED_BY_CALLER = [
  'bt_story_call',
  'bt_format_value',
  'bt_numeral_read',
  'bt_call_on_letters',
  'bt_parse_enum',
  'bt_emit_group',
  'bt_check_shadow',
  'bt_summarise',
  'bt_select',
  'bt_translation_names_speaker',
  'bt_borrow_actions',
  'bt_expression_compile',
  'bt_expression_recall',
  'bt_expression_free',
  'bt_watch_end',
];
/** Only the table of player/action/run.c names the actions beside it, and that file is as late. */
const isBasicAction = ({ file, symbol }: Origin) =>
  /player.action./.test(file) && symbol.startsWith('bt_run_');

/** The code of each function, by its name. */
type Functions = Map<string, string>;

interface Origin {
  /** The list of CMakeLists.txt that has its file. */
  list: string;
  file: string;
  /** Its name in C, which another file may use too. */
  symbol: string;
}

/** The functions of the late files. The map lists all functions in the module's order. */
function lateOrigins(functions: Functions, map: string): Map<string, Origin> {
  const names = [...functions.keys()];
  const origins = new Map<string, Origin>();
  for (const [index, [, object = '', symbol = '']] of [...map.matchAll(MAPPED)].entries()) {
    const [, list = '', file] = LATE_OBJECT.exec(object) ?? [];
    const name = names[index];
    if (!file) continue;
    if (!name?.startsWith(`$${symbol}`))
      throw new Error(`the linker's map has ${symbol} where the module has ${name}`);
    origins.set(name, { list, file, symbol });
  }
  return origins;
}

/** The roots, and all that they call without passing through `barred`. */
function reached(functions: Functions, roots: string[], barred: Set<string>): Set<string> {
  const found = new Set(roots.filter((name) => !barred.has(name)));
  for (const name of found)
    for (const callee of calledBy(functions.get(name) ?? ''))
      if (!barred.has(callee)) found.add(callee);
  return found;
}

/** Whether a late function asserts that it may run, or is hidden from every other file. */
function isGuarded(source: string, symbol: string): boolean {
  const hidden = `^static [^(]*\\b${symbol}\\(`;
  const asserted = `^\\w[^(\\n]*\\b${symbol}\\([^{;]*\\{\\s*assert\\(bt_late_is_here\\(`;
  return new RegExp(`${hidden}|${asserted}`, 'm').test(source);
}

function requireGuards(entries: Origin[]): void {
  const bare = entries
    .filter((entry) => !GUARDED_BY_CALLER.includes(entry.symbol) && !isBasicAction(entry))
    .filter(
      ({ file, symbol }) => !isGuarded(fs.readFileSync(path.join(root, file), 'utf8'), symbol),
    );
  if (!bare.length) return;
  throw new Error(
    'another part of a module can reach these late functions; have it wait for ' +
      'bt_late_code(), and begin each with assert(bt_late_is_here(core, PART)):\n' +
      bare.map(({ file, symbol }) => `  ${file}: ${symbol}`).join('\n'),
  );
}

function signatureOf(code: string): string {
  const [head = ''] = code.split('\n', 1);
  const parts = [...head.matchAll(/\((param|result) (?:\$\S+ )?(\w+)\)/g)];
  return parts.map(([, kind, type]) => `(${kind} ${type})`).join(' ');
}

/** What one part has in place of a late function of another that it calls. */
function forwarder(code: string, slot: number): string {
  const signature = signatureOf(code);
  const args = signature.match(/param/g)?.map((_, index) => `(local.get ${index})`) ?? [];
  const call = `(call_indirect ${signature} ${args.join(' ')} (i32.const ${slot}))`;
  return `(func ${nameOf(code)} ${signature} ${call})`;
}

/** The items of each part. */
export interface Cut {
  /** Those after so many are named only by the late parts' imports. */
  fixedSlots: number;
  first: string[];
  late: string[][];
}

/** `parts` has, for each late part, the lists of CMakeLists.txt that it holds. What only late
 * functions call is late too, and each part that calls it has a copy. */
export function split(linked: string[], map: string, parts: string[][]): Cut {
  const items = linked.filter((item) => !UNUSED_EXPORT.test(item));
  const functions: Functions = new Map(ofKind(items, 'func').map((code) => [nameOf(code), code]));
  const codeOf = (name: string) => functions.get(name) ?? '';
  const origins = lateOrigins(functions, map);
  const pointedAt =
    ofKind(items, 'elem')
      .join()
      .split('(i32.const 1)')[1]
      ?.match(/\$[^\s)]+/g) ?? [];
  const exported = ofKind(items, 'export').map(nameOf);
  const imported = ofKind(items, 'import').map(nameOf);

  const roots = [...exported, ...imported, ...pointedAt];
  const first = reached(functions, roots, new Set(origins.keys()));
  const isLate = (name: string) => !first.has(name);
  const calleesOf = (names: Set<string>) =>
    [...new Set([...names].map(codeOf).flatMap(calledBy))].filter((name) => !names.has(name));
  const forwarded = calleesOf(first);
  const live = [...reached(functions, [...pointedAt, ...forwarded], first)];
  const lateParts = parts.map((lists) => {
    const isOwn = (name: string) => lists.includes(origins.get(name)?.list ?? '');
    const others = [...origins.keys()].filter((name) => !isOwn(name));
    const own = reached(functions, live.filter(isOwn), new Set([...first, ...others]));
    return { own, callees: calleesOf(own) };
  });

  const borrowed = lateParts.flatMap(({ callees }) => callees);
  const fixed = new Set([...pointedAt, ...forwarded, ...borrowed.filter(isLate)]);
  const slots = [...new Set([...fixed, ...borrowed])];
  const entries = slots.filter(isLate);
  requireGuards(entries.flatMap((name) => origins.get(name) ?? []));
  const slotOf = (name: string) => slots.indexOf(name) + 1; // as slot 0 is C's NULL
  const table = nameOf(ofKind(items, 'table').join());
  const memory = nameOf(ofKind(items, 'memory').join());
  const pages = / (\d+)/.exec(ofKind(items, 'memory').join())?.[1];
  // By this name, a late part links to no first part but its own.
  const mark = createHash('sha256').update(items.join()).digest('hex').slice(0, 8);
  const declarationOf = (name: string) =>
    functions.get(name) ?? ofKind(items, 'import').find((item) => nameOf(item) === name) ?? '';
  const forwarderOf = (name: string) => forwarder(codeOf(name), slotOf(name));
  return {
    fixedSlots: fixed.size,
    first: [
      ...items.filter((item) => !/^\((func|table|elem) /.test(item)),
      `(table ${table} ${slots.length + 1} ${slots.length + 1} funcref)`,
      `(elem (i32.const 1) ${slots.map((name) => (isLate(name) ? '$too.early' : name)).join(' ')})`,
      `(export "${mark}" (table ${table}))`,
      '(export "sp" (global $__stack_pointer))',
      '(func $too.early (unreachable))',
      ...[...functions.keys()].filter((name) => first.has(name)).map(codeOf),
      ...forwarded.map(forwarderOf),
    ],
    late: lateParts.map(({ own, callees }) => [
      ...ofKind(items, 'type'),
      `(import "first" "memory" (memory ${memory} ${pages}))`,
      `(import "first" "${mark}" (table ${table} ${slots.length + 1} funcref))`,
      '(import "first" "sp" (global $__stack_pointer (mut i32)))',
      ...callees
        .filter((name) => first.has(name))
        .map(
          (name) =>
            `(import "slot" "${slotOf(name)}" (func ${name} ${signatureOf(declarationOf(name))}))`,
        ),
      ...entries
        .filter((name) => own.has(name))
        .map((name) => `(elem (i32.const ${slotOf(name)}) ${name})`),
      ...[...own].map(codeOf),
      ...callees.filter(isLate).map(forwarderOf),
    ]),
  };
}
