// Reads a source file of the author's for the names in it. src/check/code.c judges them.
import { createRequire } from 'node:module';
import type * as Babel from '@babel/parser';

interface Place {
  line: number;
  column: number;
}

/** A mention of one of the METHODS, or an import: its `callee` is then `import` or `import()`. */
interface Call extends Place {
  callee: string;
  /** The first, if it is a call and that is a plain string. */
  argument?: string;
}

export interface Script {
  /** Every word of the file, wherever it stands. */
  words: string[];
  strings: string[];
  calls: Call[];
  /** Why a browser could not run it as a module. */
  fault?: Place & { message: string };
}

/** As much of a node of the syntax tree as is read here. */
interface Node {
  type: string;
  start: number;
  name?: string;
  value?: unknown;
  callee?: Node;
  property?: Node;
  source?: Node | null;
  expression?: Node;
  arguments?: Node[];
  quasis?: { value: { cooked: string } }[];
}

export const SOURCE = /\.(m?js|jsx|tsx?|html|vue|svelte|c)$/i;
const MARKUP = /\.(html|vue|svelte)$/i;
const SCRIPT_ELEMENT = /<script\b[^>]*>(.*?)<\/script/gis;

const METHODS = new Set([
  'defineAction',
  'defineFunction',
  'defineScene',
  'attachScene',
  'switchScene',
  'loadLevel',
]);

/** What a browser takes, and then what only a bundler does. */
const DIALECTS: Babel.ParserPlugin[][] = [
  [],
  ['typescript', 'decorators'],
  ['typescript', 'decorators', 'jsx'],
];

/** Most projects have no script, and need not wait for the parser to load. */
const parser = () => createRequire(import.meta.url)('@babel/parser') as typeof Babel;

const wordsOf = (text: string) => text.match(/[\w$\u0080-\uffff]+/g) ?? [];

const isNode = (value: unknown): value is Node =>
  typeof (value as Partial<Node> | null | undefined)?.type === 'string';

function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type.startsWith('TS')) return stringOf(node.expression); // as in 'a' as const
  if (node?.quasis?.length === 1) return node.quasis[0]?.value.cooked;
  return node?.type === 'StringLiteral' ? (node.value as string) : undefined;
}

/** Gathers the strings and calls of one file. Until it is done, a call has an offset for a place. */
class Reader {
  readonly strings = new Set<string>();
  readonly calls: (Omit<Call, keyof Place> & { at: number })[] = [];
  fault?: { at: number; message: string };

  /** `start` is where the code is in its file. */
  readCode(code: string, start: number): void {
    const { parse } = parser();
    for (const plugins of DIALECTS) {
      try {
        // The pages of a project may have classic scripts too, with what a module may not.
        const options = { plugins, attachComment: false, errorRecovery: plugins.length > 0 };
        const tree = parse(code, {
          ...options,
          sourceType: 'module',
          createImportExpressions: true,
        });
        return this.#readTree(tree.program as unknown as Node, start);
      } catch (error) {
        this.#blame(error, start);
      }
    }
    this.readOther(code);
  }

  /** Text that is not JavaScript, such as C or markup. It may define anything that it names. */
  readOther(text: string): void {
    for (const [, , string = ''] of text.matchAll(/(["'`])([^"'`\n]*)\1/g))
      this.strings.add(string);
    for (const callee of wordsOf(text)) if (METHODS.has(callee)) this.calls.push({ callee, at: 0 });
  }

  /** Anything but a fault of syntax, such as code that nests too deep, is not the author's. */
  #blame(error: unknown, start: number): void {
    const { pos, message, missingPlugin } = error as Error & { pos?: number; missingPlugin?: [] };
    if (pos === undefined) return;
    const reason = missingPlugin ? 'This is not plain JavaScript' : message;
    this.fault ??= {
      at: start + pos,
      message: `a browser cannot run this script: ${reason.replace(/\.? \(\d+:\d+\)$/, '')}; mend it, or compile it first`,
    };
  }

  #readTree(root: Node, start: number): void {
    const called = new Set<Node>();
    const add = (callee: string, first: Node) =>
      this.calls.push({ callee, argument: stringOf(first), at: start + first.start + 1 });
    for (let node, rest = [root]; (node = rest.pop());) {
      const string = stringOf(node);
      const name = node.type === 'Identifier' ? node.name : string;
      const method = node.callee?.property ?? node.callee;
      const callee = method?.name ?? stringOf(method) ?? '';
      if (string !== undefined) this.strings.add(string);
      if (node.source) add(node.type === 'ImportExpression' ? 'import()' : 'import', node.source);
      if (method && METHODS.has(callee)) {
        called.add(method);
        add(callee, node.arguments?.[0] ?? method);
      }
      // One that is passed on may be called with anything.
      if (name && METHODS.has(name) && !called.has(node)) this.calls.push({ callee: name, at: 0 });
      for (const child of Object.values(node).flat()) if (isNode(child)) rest.push(child);
    }
  }
}

/** Gives the places of offsets in a text, in characters. They must come in order. */
function placesIn(text: string): (offset: number) => Place {
  let [done, line, column] = [0, 1, 1];
  return (offset) => {
    for (const character of text.slice(done, offset))
      [line, column] = character === '\n' ? [line + 1, 1] : [line, column + 1];
    done = offset;
    return { line, column };
  };
}

function read(file: string, text: string): Script {
  const reader = new Reader();
  if (MARKUP.test(file)) {
    for (const { 1: code = '', index } of text.matchAll(SCRIPT_ELEMENT))
      reader.readCode(code, text.indexOf(code, index));
    reader.readOther(text.replace(SCRIPT_ELEMENT, ''));
  } else if (/\.c$/i.test(file)) {
    reader.readOther(text);
  } else {
    reader.readCode(text, 0);
  }
  const { strings, calls, fault } = reader;
  const placeOf = placesIn(text);
  return {
    words: [...new Set(wordsOf(text))],
    strings: [...strings],
    calls: calls
      .sort((a, b) => a.at - b.at)
      .map(({ at, ...call }) => ({ ...call, ...placeOf(at) })),
    fault: fault && { message: fault.message, ...placesIn(text)(fault.at) },
  };
}

/** By file. `butai dev` reads a project again at each edit. */
const known = new Map<string, { text: string; script: Script }>();

export function scriptOf(file: string, text: string): Script {
  const last = known.get(file);
  const script = last?.text === text ? last.script : read(file, text.replace(/\r\n?/g, '\n'));
  known.set(file, { text, script });
  return script;
}
