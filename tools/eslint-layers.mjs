import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/**
 * `layers` are paths under `root`, from the top layer down, with no extension. A path is one unit, and `path/*` makes
 * a unit of each folder or file in it.
 * A file whose name ends in one of `hidden` may be imported only by its own unit and by higher layers. A unit in `lazy`
 * may be reached only by `import()`.
 * @typedef {{ root: string, layers: string[], hidden?: string[], lazy?: string[] }} Layout
 */
/** @typedef {{ name: string, layer: number }} Unit */
/** @typedef {Map<string, Set<string>>} Graph */

const SOURCE = /(?<!\.spec)\.tsx?$/;

/**
 * Read once for each root, and with no type checking, which keeps the rule to a fraction of a second.
 * @type {Map<string, Graph>}
 */
const graphs = new Map();

/**
 * An ESLint rule: a unit may import from lower layers, and from its own layer unless that closes a circle. Imports of
 * types and `import()` count too.
 * @type {import('eslint').Rule.RuleModule}
 */
export const layersRule = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', required: ['root', 'layers'] }],
    messages: {
      unlisted: 'This file is in none of the layers: {{layers}}.',
      upward: '{{from}} may not import {{to}}, which is in a higher layer.',
      circle: 'This import closes a circle: {{circle}}.',
      hidden: 'That file is private to {{to}}. Call its service.',
      lazy: '{{to}} is loaded on demand. Use import().',
    },
  },
  create: (context) => ({
    Program(node) {
      const [layout] = /** @type {[Layout]} */ (context.options);
      const { filename, sourceCode } = context;
      const from = unitOf(layout, filename);
      if (!from) return context.report({ node, messageId: 'unlisted', data: { layers: layout.layers.join(', ') } });

      for (const { to, path, position } of importsIn(layout, filename, sourceCode.text)) {
        if (to.name === from.name) continue;
        /** @type {(messageId: string, circle?: string) => void} */
        const report = (messageId, circle = '') =>
          context.report({
            loc: sourceCode.getLocFromIndex(position),
            messageId,
            data: { from: from.name, to: to.name, circle },
          });
        if (to.layer < from.layer) report('upward');
        if (layout.lazy?.includes(to.name) && !sourceCode.text.endsWith('import(', position)) report('lazy');
        if (to.layer !== from.layer) continue;
        if (layout.hidden?.some((ending) => path.endsWith(ending))) report('hidden');
        const back = pathBetween(graphOf(layout), to.name, from.name);
        if (back) report('circle', [from.name, ...back].join(' → '));
      }
    },
  }),
};

/**
 * @param {Layout} layout
 * @param {string} file
 * @returns {Unit | undefined}
 */
function unitOf({ root, layers }, file) {
  const parts = relative(root, file).replace(SOURCE, '').split(sep);
  const patterns = layers.map((layer) => layer.split('/'));
  const layer = patterns.findIndex((pattern) => pattern.every((part, at) => part === '*' || part === parts[at]));
  return layer < 0 ? undefined : { layer, name: parts.slice(0, patterns[layer]?.length).join('/') };
}

/**
 * @param {Layout} layout
 * @param {string} file
 * @param {string} text
 * @returns {{ to: Unit, path: string, position: number }[]}
 */
function importsIn(layout, file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const to = fileName.startsWith('.') ? unitOf(layout, resolve(dirname(file), fileName)) : undefined;
    return to ? [{ to, path: fileName, position: pos }] : [];
  });
}

/**
 * The imports between units of one layer. An import upwards is an error already, so no other circle needs finding.
 * @param {Layout} layout
 * @returns {Graph}
 */
function graphOf(layout) {
  const known = graphs.get(layout.root);
  if (known) return known;
  /** @type {Graph} */
  const graph = new Map();
  for (const path of readdirSync(layout.root, { recursive: true, encoding: 'utf8' })) {
    const file = join(layout.root, path);
    const from = SOURCE.test(path) && unitOf(layout, file);
    if (!from) continue;
    for (const { to } of importsIn(layout, file, readFileSync(file, 'utf8'))) {
      if (to.layer === from.layer) graph.set(from.name, new Set(graph.get(from.name)).add(to.name));
    }
  }
  graphs.set(layout.root, graph);
  return graph;
}

/**
 * The shortest chain of imports from one unit to another, with both ends.
 * @param {Graph} graph
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined}
 */
function pathBetween(graph, from, to) {
  // A Map's iterator reaches entries that are added on the way, so this is a breadth-first search.
  const paths = new Map([[from, [from]]]);
  for (const [unit, path] of paths) {
    for (const next of graph.get(unit) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return paths.get(to);
}
