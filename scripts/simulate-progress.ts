// Prints the table in docs/progress.md, and fails if a target is missed. `npm run simulate:progress [players]`
import { blind, knowing, MILESTONES, medianCareer } from '../test/simulation/career.ts';

const TARGETS: Record<string, [least: number, most: number]> = {
  'first evolution': [0, 50],
  'first badge': [0, 40],
  'second region': [0, 400],
  champion: [1500, 10_000],
};

const players = Number(process.argv[2] ?? 51);
const goals = [...MILESTONES, 'badge 2', 'badge 4', 'badge 6', 'badge 8'];
const known = await medianCareer(players, knowing, 10_000, goals);
const guessed = await medianCareer(players, blind, 20_000, goals);

console.log(
  `Median searches of ${players} careers\n\n| Milestone | Right 70% | Blind | Blind pace |\n|---|---|---|---|`,
);
for (const goal of goals.toSorted((a, b) => known[a] - known[b])) {
  const [least, most] = TARGETS[goal] ?? [];
  const pace = known[goal] / guessed[goal];
  const missed = most !== undefined && !(known[goal] >= least && known[goal] <= most && pace < 0.5);
  console.log(`| ${goal} | ${known[goal]} | ${guessed[goal]} | ${pace.toFixed(2)} |${missed ? ' MISSED' : ''}`);
  if (missed) process.exitCode = 1;
}
