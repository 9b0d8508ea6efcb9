// A drought is a run of right answers that brought no new species. When it is long enough, a search brings something new.
import { type DexEntry, hasCaught } from '../collection/pokedex.ts';
import type { Encounter, Outcome } from '../encounter.ts';
import type { GameRules } from '../game-rules.ts';
import type { Species } from '../species.ts';
import type { Trainer } from '../trainer.ts';

/** What may end a drought: one of these species, and whether it comes as a shiny. */
export interface Novelty {
  pool: readonly Species[];
  shiny: boolean;
}

/** A limit comes round again and again, so a trainer who lacks nothing has their Pokédex read only now and then. */
function isAtLimit({ drought = 0 }: Trainer, limit: number): boolean {
  return drought > 0 && limit > 0 && drought % limit === 0;
}

export function isNoveltyDue(trainer: Trainer, { droughtLimits }: GameRules): boolean {
  return Object.values(droughtLimits).some((limit) => isAtLimit(trainer, limit));
}

/** The missing species of a pool, or else its missing forms, or else a missing shiny. A legendary is never given. */
export function noveltyAmong(
  pool: readonly Species[],
  dex: readonly DexEntry[],
  trainer: Trainer,
  { droughtLimits }: GameRules,
): Novelty | undefined {
  const entries = new Map(dex.map((entry) => [entry.number, entry]));
  const ordinary = pool.filter(({ rarity }) => rarity !== 'legendary');
  if (isAtLimit(trainer, droughtLimits.species)) {
    const species = ordinary.filter(({ number }) => !entries.get(number)?.caught);
    if (species.length > 0) return { pool: species, shiny: false };
    const forms = ordinary.filter(({ number, form }) => !hasCaught(entries.get(number), form));
    if (forms.length > 0) return { pool: forms, shiny: false };
  }
  if (!isAtLimit(trainer, droughtLimits.shiny)) return undefined;
  // Shinies come in the order of first sight. If they were drawn by lot, missing on purpose would choose among them.
  const lacking = dex.filter(({ shiny }) => !shiny).sort((a, b) => a.order - b.order);
  for (const { number } of lacking) {
    const kin = ordinary.filter((species) => species.number === number);
    if (kin.length > 0) return { pool: kin, shiny: true };
  }
  return undefined;
}

/** Counts a search's answer. A miss changes nothing, so what was due is still due. */
export function countDrought(trainer: Trainer, { novel, tracked, cameBack }: Encounter, outcome: Outcome): void {
  if (!outcome.caughtId) return;
  if (novel || outcome.firstCatch) {
    trainer.drought = 0;
    return;
  }
  // These two take the search that a novelty was due in. Counting them would step past the limit.
  if (tracked || cameBack) return;
  trainer.drought = (trainer.drought ?? 0) + 1;
}
