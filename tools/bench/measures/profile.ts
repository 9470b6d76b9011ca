import { readFileSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { itemAt } from '@crumbtrail/engine';
import { atFullSpeed } from '../drive';
import { table } from '../figures';
import { INSPECTABLE, profileDuring } from '../inspector';
import { makeMany, startNode } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import type { Measure, Plan } from '../plan';
import type { Services } from '../services';
import { ROOMS } from './commands';

const FILES = { commands: 'dist/commands.cpuprofile', tables: 'dist/tables.cpuprofile' };

/** The first that fits a function's file, or its name if it has no file. What fits none counts under its caller. */
const PARTS: readonly (readonly [name: string, place: RegExp])[] = [
  ['Collecting garbage', /^\(garbage collector\)$/],
  ['The event loop, and reading sockets', /^\(program\)$/],
  ['The kernel, writing to sockets', /^write(v|Buffer|\w+String)$/],
  ['Node’s streams', /^node:(net|internal\/stream)/],
  ['ws', /node_modules\/ws\//],
  ['Storing: serialising, and pg', /libs\/postgres|node_modules\/(pg|typeorm)/],
  ['Redacting and serialising frames', /matches\/(commit-frames|events-json|broadcast)|socket\/wire|redact/],
  ['Parsing and checking commands', /node_modules\/zod|frame-router|command\.frame|validation\.ts/],
  ['The rules, and their seeded luck', /libs\/(games|engine|record)|@noble/],
  ['The log, the queue and the clocks', /libs\/(match|protocol)/],
  ['HTTP: Fastify and Nest', /^node:_http|node_modules\/(@?fastify|@nestjs|find-my-way|rxjs)/],
  ['The rest of the server', /apps\/server|node_modules/],
  ['Promises, ticks and timers', /^\(root\)$/],
];

/** Where the server's main thread spends its time in the `cost` measure. */
export const profile: Measure = async (services, plan) => {
  const commands = samplesByPart(await takeProfile(services, plan, FILES.commands, (2 * plan.commands) / ROOMS));
  const tables = samplesByPart(await takeProfile(services, plan, FILES.tables, 0));
  const share = (samples: Map<string, number>, part: string): number =>
    (100 * (samples.get(part) ?? 0)) / [...samples.values()].reduce((sum, count) => sum + count);
  return table(
    `% of the main thread’s samples while it is busy. Chromium’s developer tools open ${FILES.commands} and ${FILES.tables}`,
    ['', 'commands', 'making tables too'],
    PARTS.map(([part]) => [part, share(commands, part), share(tables, part)]),
  );
};

async function takeProfile(
  services: Services,
  plan: Plan,
  file: string,
  commandsAhead: number,
): Promise<Profiler.Profile> {
  const database = await services.newDatabase();
  const node = await startNode(database.url, INSPECTABLE);
  const parties = await makeMany(ROOMS, () => Party.gather([node.origin]));
  const rooms = await makeMany(ROOMS, (index) => nextMoveOf(itemAt(parties, index), commandsAhead));
  await atFullSpeed(rooms, plan.commands);
  const taken = await profileDuring(node, () => atFullSpeed(rooms, plan.commands));
  for (const party of parties) party.leave();
  await node.stop();
  await database.drop();
  writeFileSync(file, JSON.stringify(taken));
  return taken;
}

function samplesByPart({ nodes }: Profiler.Profile): Map<string, number> {
  const sources = new SourceMap(JSON.parse(readFileSync('dist/server/main.js.map', 'utf8')) as SourceMapPayload);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map<string, number>();
  const count = (node: Profiler.ProfileNode | undefined, callersPart: string): void => {
    if (!node || node.callFrame.functionName === '(idle)') return;
    const { url, functionName, lineNumber, columnNumber } = node.callFrame;
    const mapped = url.endsWith('dist/server/main.js') ? sources.findEntry(lineNumber, columnNumber) : {};
    const place = 'originalSource' in mapped ? String(mapped.originalSource) : url || functionName;
    const part = PARTS.find(([, pattern]) => pattern.test(place))?.[0] ?? callersPart;
    samples.set(part, (samples.get(part) ?? 0) + (node.hitCount ?? 0));
    for (const id of node.children ?? []) count(byId.get(id), part);
  };
  count(nodes[0], '');
  return samples;
}
