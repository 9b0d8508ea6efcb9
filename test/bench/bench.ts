// Prints the tables in docs/speed.md. Name parts to run only those, and `sqlite` or `postgres` for only that database.

import { cpus } from 'node:os';
import { createPostgres } from '../postgres/server.ts';
import { boxCosts } from './big-box.ts';
import { boardCosts } from './boards.ts';
import { bigStore, processorTime } from './catching.ts';
import { distantDatabase } from './distant.ts';
import { fleet } from './fleet.ts';
import { marketCosts } from './market.ts';
import { latency, memory, overload } from './mix.ts';
import { moderatedServer } from './moderated.ts';
import { photoPack } from './photos.ts';
import { badSpells, heavyPlayer, manyServers } from './strain.ts';

/**
 * A part is given `newDatabase`, which resolves to an empty database's URL, or to nothing for a new SQLite file. It
 * gives rows of `{ measure, measured, unit, most }`. With a `base`, `most` bounds the ratio instead of the figure.
 */
const PARTS = {
  cpu: processorTime,
  moderation: moderatedServer,
  box: boxCosts,
  heavy: heavyPlayer,
  boards: boardCosts,
  market: marketCosts,
  outage: badSpells,
  servers: manyServers,
  store: bigStore,
  latency,
  overload,
  memory,
  photos: photoPack,
  distant: distantDatabase,
  fleet,
};

/** Each has the parts that run on it, and a server that makes its databases. */
const DATABASES = {
  sqlite: {
    parts: Object.keys(PARTS).filter((part) => !['distant', 'fleet'].includes(part)),
    server: { setUp() {}, newUrl() {}, tearDown() {} },
  },
  postgres: {
    parts: ['box', 'heavy', 'boards', 'market', 'outage', 'servers', 'moderation', 'distant', 'fleet'],
    server: createPostgres(),
  },
};

function figure(value, unit) {
  return `${Number(value.toPrecision(3))} ${unit}`.trim();
}

function lineOf(part, { measure, measured, base, unit, most, ok = true, note }) {
  const compared = base !== undefined;
  const judged = compared ? measured / base : measured;
  const verdict = ok && judged <= most ? 'met' : '**missed**';
  const comparison = compared ? [figure(base, unit), judged.toFixed(2), most] : ['', '', figure(most, unit)];
  const cells = [
    `\`${part}\``,
    measure,
    figure(measured, unit),
    ...comparison,
    note ? `${verdict} (${note})` : verdict,
  ];
  return `| ${cells.join(' | ')} |`;
}

const words = process.argv.slice(2);
const known = [...Object.keys(PARTS), ...Object.keys(DATABASES)];
if (words.some((word) => !known.includes(word))) throw new Error(`Choose from ${known.join(', ')}.`);

/** Those of `names` that were asked for, or `otherwise` if none was. */
function chosen(names, otherwise) {
  const asked = words.filter((word) => names.includes(word));
  return asked.length > 0 ? asked : otherwise;
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen(Object.keys(DATABASES), Object.keys(DATABASES))) {
  const { parts: offered, server } = DATABASES[name];
  const parts = chosen(Object.keys(PARTS), offered).filter((part) => offered.includes(part));
  if (parts.length === 0) continue;
  console.log(
    `\nOn ${name}:\n\n| Part | Measure | Measured | Against | Ratio | Target | |\n|---|---|---|---|---|---|---|`,
  );
  await server.setUp();
  try {
    for (const part of parts) {
      for (const row of await PARTS[part](() => server.newUrl())) console.log(lineOf(part, row));
    }
  } finally {
    await server.tearDown();
  }
}
