import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Observer } from '../discord/router.ts';
import type { Database } from '../store/database.ts';

export interface Metrics {
  registry: Registry;
  observe: Observer;
  wrapDatabase(database: Database): Database;
}

const buckets = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10];

/** No label holds an id or anything that a player typed, so the number of series has a limit. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const interactions = new Counter({
    name: 'tallgrass_interactions_total',
    help: 'Interactions, by command or feature and by how they ended.',
    labelNames: ['action', 'outcome'],
    registers,
  });
  const deferrals = new Counter({
    name: 'tallgrass_deferrals_total',
    help: 'Interactions that were too slow to answer directly.',
    registers,
  });
  const answers = new Histogram({
    name: 'tallgrass_interaction_seconds',
    help: 'From receiving an interaction until Discord took its answer.',
    buckets,
    registers,
  });
  const commits = new Histogram({
    name: 'tallgrass_commit_seconds',
    help: 'Commits that write, by result: saved, conflict or failed.',
    labelNames: ['result'],
    buckets,
    registers,
  });
  // A series that is there from the start lets an alert see its first increase.
  for (const result of ['saved', 'conflict', 'failed']) commits.zero({ result });

  function timed(target: Pick<Database, 'commit'>): Database['commit'] {
    return async (commit) => {
      if (commit.writes.size === 0) return target.commit(commit);
      const end = commits.startTimer();
      try {
        const saved = await target.commit(commit);
        end({ result: saved ? 'saved' : 'conflict' });
        return saved;
      } catch (error) {
        end({ result: 'failed' });
        throw error;
      }
    };
  }

  function wrapDatabase(database: Database): Database {
    const { reserve } = database;
    return {
      ...database,
      commit: timed(database),
      reserve:
        reserve &&
        (async (locks, expected) => {
          const reservation = await reserve(locks, expected);
          return { ...reservation, commit: timed(reservation) };
        }),
    };
  }

  return {
    registry,
    observe({ action, outcome, seconds, deferred }) {
      interactions.inc({ action, outcome });
      answers.observe(seconds);
      if (deferred) deferrals.inc();
    },
    wrapDatabase,
  };
}
