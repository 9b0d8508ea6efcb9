// A hunt grows by one with a catch of its species, and only a shiny takes it back. No shiny leaves a Pokédex.

export function* auditHunts({ before, after, count }) {
  const now = new Map(after.candy.map((entry) => [`${entry.owner}:${entry.number}`, entry]));
  for (const old of before.candy) {
    const entry = now.get(`${old.owner}:${old.number}`);
    if (!entry) continue;
    if (old.shiny && !entry.shiny) yield 'a shiny left a Pokédex';
    const growth = (entry.hunted ?? 0) - (old.hunted ?? 0);
    const catches = entry.timesRight - old.timesRight;
    if (growth > catches) yield 'a hunt grew without a catch';
    if (growth < 0 && !(catches > 0 && entry.shiny)) yield 'a hunt was lost';
    count('hunted', Math.max(0, growth));
  }
}
