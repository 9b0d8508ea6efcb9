import { MINUTE } from '../../engine/calendar.ts';
import type { Encounter } from '../../engine/catching/encounter.ts';
import { unanswered } from '../../engine/catching/wild.ts';
import { pairOf } from '../../engine/meeting.ts';
import { speciesOf } from '../../engine/species.ts';
import { heldBy, newTrainer, type Trainer } from '../../engine/trainer.ts';
import { classicBattles, dailyAttempts, drafts, gymBattles } from '../../store/records/battle.ts';
import { duels } from '../../store/records/duel.ts';
import { trades } from '../../store/records/trade.ts';
import { trainers } from '../../store/records/trainer.ts';
import { eraseBox, readBox } from '../collection/box.ts';
import { eraseDex, readDex } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { partWith } from '../partners.ts';
import { play } from '../play.ts';
import { leaveLeaderboards } from '../server/standings.ts';
import { exportTrail, forgetTrail } from '../trail/account.ts';

const TIME_TO_CONFIRM = 10 * MINUTE;

function withoutAnswer(encounter: Encounter | null): object | null {
  return encounter && !encounter.outcome ? { ...encounter, wild: unanswered(encounter.wild) } : encounter;
}

/** All that is stored about a trainer, but for what would let them cheat: dice, an open answer, a rival's secret move. */
export function exportAccount(visit: Visit): Promise<Record<string, unknown>> {
  return play(visit, async (turn) => {
    const { game, tx, trainer } = turn;
    const { id, box: _box, dexPages: _dexPages, boards, encounter, ...progress } = trainer;
    const pairs = Object.keys(trainer.partners).map((other) => pairOf(id, other));
    return {
      format: 1,
      trainer: { id, ...progress, leaderboardServers: Object.keys(boards) },
      pokedex: (await readDex(turn)).map((entry) => ({ ...entry, name: speciesOf(game.catalog, entry).name })),
      pokemon: (await readBox(turn)).map((one) => ({ ...one, name: speciesOf(game.catalog, one).name })),
      encounter: withoutAnswer(encounter),
      draft: (await tx.get(drafts, id))?.picks ?? null,
      battle: (await tx.get(classicBattles, id))?.battle ?? null,
      gym: (await tx.get(gymBattles, id)) ?? null,
      daily: (await tx.get(dailyAttempts, id)) ?? null,
      trades: (await tx.getMany(trades, pairs)).filter(Boolean),
      duels: (await tx.getMany(duels, pairs)).flatMap((duel) =>
        duel
          ? { ...duel, seats: duel.seats.map((seat) => (seat.id === id ? seat : { ...seat, choice: undefined })) }
          : [],
      ),
      trail: await exportTrail(turn),
    };
  });
}

export type Deletion =
  { stage: 'deleted' | 'kept' } | { stage: 'ask'; held: number; speciesCaught: number; ticket: string };

const NOTHING = '0-0';
const tallyOf = (trainer: Trainer): string => `${heldBy(trainer)}-${trainer.speciesCaught}`;

/** Cancel can come too late, as when Discord lost the reply to Delete. Only a deletion empties a Pokédex. */
export function keepAccount(visit: Visit, ticket: string): Promise<Deletion> {
  return play(visit, async ({ trainer }): Promise<Deletion> => {
    const emptied = tallyOf(trainer) === NOTHING && !ticket.endsWith(`.${NOTHING}`);
    return { stage: emptied ? 'deleted' : 'kept' };
  });
}

/** Asks first. The answer counts for ten minutes, and only while the trainer has what the question showed. */
export function deleteAccount(visit: Visit, ticket = ''): Promise<Deletion> {
  return play(visit, async (turn): Promise<Deletion> => {
    const { tx, trainer, now } = turn;
    const { id, speciesCaught } = trainer;
    const held = heldBy(trainer);
    const [askedAt, shown] = ticket.split('.');
    const holdings = tallyOf(trainer);
    // With nothing held there is nothing to protect, so the second press of a double one ends on the same screen.
    const confirmed =
      now - Number(askedAt) < TIME_TO_CONFIRM && (shown === holdings || (shown !== undefined && holdings === NOTHING));
    if (!confirmed) return { stage: 'ask', held, speciesCaught, ticket: `${now}.${holdings}` };

    await forgetTrail(turn);
    await leaveLeaderboards(turn);
    for (const other of Object.keys(trainer.partners)) await partWith(turn, other);
    eraseBox(turn);
    eraseDex(turn);
    for (const kind of [drafts, classicBattles, gymBattles, dailyAttempts, trainers]) tx.delete(kind, id);
    // With no scores left, the end of this move does not post the trainer back on a leaderboard.
    Object.assign(trainer, newTrainer(id, ''));
    return { stage: 'deleted' };
  });
}
