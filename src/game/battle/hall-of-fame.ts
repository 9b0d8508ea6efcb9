import type { Battle } from '../../engine/battle/battle.ts';
import type { HallEntry, League } from '../../engine/battle/league.ts';
import { tooSoonToPost } from '../../engine/battle/posting.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { leagueProgressOf, type NextLeague, nextLeague } from './league.ts';

export interface HallView {
  trainerName: string;
  league: League;
  entry: HallEntry;
  /** All of this trainer's entries. */
  hall: HallEntry[];
  next: NextLeague | undefined;
}

const NO_ENTRY: Refusal = { refused: 'not-in-hall' };

async function viewOf(turn: Turn, hall: HallEntry[], entryId: string): Promise<HallView | undefined> {
  const { game, trainer } = turn;
  const entry = hall.find(({ id }) => id === entryId);
  const league = game.content.leagues.find(({ region }) => region === entry?.region);
  return entry && league && { trainerName: trainer.name, league, entry, hall, next: await nextLeague(turn) };
}

/** The entry that this battle earned, if it earned one. */
export async function hallEntryFor(turn: Turn, battleId: string): Promise<HallView | undefined> {
  const { hall } = await leagueProgressOf(turn);
  return viewOf(turn, hall, battleId);
}

/** Records a win against a champion. An earlier entry for that league is never replaced. */
export async function enterHall(turn: Turn, region: string, { id, opening }: Battle): Promise<void> {
  const { hall } = await leagueProgressOf(turn);
  if (hall.some((entry) => entry.region === region)) return;
  hall.push({ id, region, at: turn.now, team: opening.player, postedAt: 0 });
}

export function visitHall(visit: Visit, entryId: string): Promise<HallView | Refusal> {
  return play(visit, async (turn) => (await hallEntryFor(turn, entryId)) ?? NO_ENTRY);
}

export async function postHall(visit: Visit, entryId: string): Promise<HallView | Refusal> {
  if (visit.forcedPrivate) return { refused: 'forced-private' };
  return play(visit, async (turn): Promise<HallView | Refusal> => {
    const { hall } = await leagueProgressOf(turn);
    const view = await viewOf(turn, hall, entryId);
    if (!view) return NO_ENTRY;
    const refusal = tooSoonToPost(view.entry.postedAt, turn.now);
    if (refusal) return refusal;
    view.entry.postedAt = turn.now;
    return view;
  });
}
