// Prints the table in docs/progress.md, and fails if a target is missed. It takes several minutes.
import { blind, knowing, medianCareer } from '../simulation/career.ts';

/** Long careers are slow to play, so fewer of them are. */
const RUNS = [
  { careers: 201, limit: 1500, goals: ['first badge', 'first evolution', 'second region'] },
  { careers: 21, limit: 8000, goals: ['badge 4', 'badge 8', 'champion'] },
];

const TARGETS: Record<string, [least: number, most: number]> = {
  'first evolution': [0, 50],
  'first badge': [0, 40],
  'second region': [0, 400],
  champion: [1500, 8000],
};

console.log('| Milestone | Careers | Right 70% of the time | Blind | Blind pace |\n|---|---|---|---|---|');
for (const { careers, limit, goals } of RUNS) {
  const known = await medianCareer(careers, knowing, limit, goals);
  const guessed = await medianCareer(careers, blind, limit, goals);
  for (const goal of goals) {
    const [least, most] = TARGETS[goal] ?? [];
    const pace = known[goal] / Math.min(limit, guessed[goal]);
    const missed = most !== undefined && !(known[goal] >= least && known[goal] <= most && pace < 0.5);
    const blindly = guessed[goal] > limit ? `over ${limit} | under` : `${guessed[goal]} |`;
    console.log(`| ${goal} | ${careers} | ${known[goal]} | ${blindly} ${pace.toFixed(2)} |${missed ? ' MISSED' : ''}`);
    if (missed) process.exitCode = 1;
  }
}
