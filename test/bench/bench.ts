// Prints the table in docs/speed.md. `npm run bench` takes about 20 minutes; name parts to run only those.
import { cpus } from 'node:os';
import { boardsOnPostgres, boardsOnSqlite } from './boards.ts';
import { bigBox, bigList, bigStore, processorTime } from './catching.ts';
import { latency, memory, overload } from './mix.ts';

const PARTS = {
  cpu: processorTime,
  box: bigBox,
  store: bigStore,
  latency,
  list: bigList,
  overload,
  memory,
  boards: boardsOnSqlite,
  'boards-postgres': boardsOnPostgres,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !PARTS[name])) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Measure | Measured | Against | Ratio | Target | |\n|---|---|---|---|---|---|');
for (const name of wanted) {
  for (const { measure, measured, base, unit, most, ok = true, note } of await PARTS[name]()) {
    const verdict = ok && measured / base <= most ? 'met' : '**missed**';
    const [ours, theirs] = [measured, base].map((value) => `${value.toPrecision(3)} ${unit}`);
    console.log(
      `| ${measure} | ${ours} | ${theirs} | ${(measured / base).toFixed(2)} | ${most} | ${verdict}${note ? ` (${note})` : ''} |`,
    );
  }
}
