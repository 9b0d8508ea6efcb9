// The lobby, and how a raid begins.

import { DAY, dayOf } from '../../../engine/calendar.ts';
import { CHOICES } from '../../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { regionGates } from '../../../engine/regions.ts';
import type { Species } from '../../../engine/species.ts';
import type { Game, Visit } from '../../../game/game.ts';
import { outsideServers } from '../../../game/game.ts';
import { useAllowance, usedToday } from '../../../game/limits/allowances.ts';
import { openSpecies } from '../../../game/open-species.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import { spawns } from '../../../store/records/server.ts';
import { raids } from '../records.ts';
import { newRaid } from '../rules/boss.ts';
import { isSpent, type Raid, STARTS_PER_DAY, stateOf } from '../rules/raid.ts';
import { countRewards, raidsWon } from './entries.ts';
import { type RaidView, viewRaid } from './view.ts';

export interface LobbyView {
  /** The raid that is on in this channel, if one is. */
  current: RaidView | undefined;
  /** Why the trainer cannot bring a raid to this channel, if they cannot. */
  obstacle: Refusal | undefined;
  startsLeft: number;
  rewards: number;
  won: number;
}

type Moment = Pick<Turn, 'game' | 'tx' | 'now'>;

/** Borrowed Pokémon come from the regions without a gate, which are open to everybody who might join. */
export function raidSpecies({ content }: Game): Species[] {
  return regionGates(content, 0).flatMap(({ open, region }) => (open ? region.species : []));
}

/** Bosses come from the regions that are open to the trainer who starts the raid. */
function bossesFor(turn: Turn): Species[] {
  const open = openSpecies(turn);
  return isRefused(open) ? raidSpecies(turn.game) : open;
}

/** A raid whose party is out of turns does not hold its channel. A newcomer can join it until another begins. */
export async function raidUnderWay({ tx, now }: Moment, channelId: string): Promise<Raid | undefined> {
  const raid = await tx.get(raids, channelId);
  return raid && stateOf(raid, now) === 'fighting' && !isSpent(raid) ? raid : undefined;
}

export async function spawnsSoFar({ tx }: Moment, channelId: string): Promise<number> {
  const latest = await tx.get(spawns, channelId);
  return latest?.serial ?? 0;
}

/** It replaces the channel's last raid, also one that cannot be read. */
export async function beginRaid(place: Moment, channelId: string, pool: readonly Species[]): Promise<RaidView> {
  const { game, tx, now } = place;
  const raid = newRaid(game.newId(), game.newDice(), pool, now);
  raid.afterSpawn = await spawnsSoFar(place, channelId);
  tx.set(raids, channelId, raid);
  return viewRaid(outsideServers(game), raid, now);
}

function cannotShare({ inCompany, forcedPrivate }: Visit): Refusal | undefined {
  if (!inCompany) return { refused: 'raid-needs-company' };
  if (forcedPrivate) return { refused: 'forced-private' };
  return undefined;
}

async function cannotStart(turn: Turn): Promise<Refusal | undefined> {
  const listed = raidSpecies(turn.game).length;
  if (listed < CHOICES) return { refused: 'too-few-species', needed: CHOICES, listed };
  const started = await usedToday(turn, 'raids');
  if (started >= STARTS_PER_DAY) return { refused: 'no-raids-left', until: (dayOf(turn.now) + 1) * DAY };
  return undefined;
}

export function openLobby(visit: Visit): Promise<LobbyView> {
  return play(visit, async (turn) => {
    const raid = await raidUnderWay(turn, visit.channelId);
    const cannotBegin = raid ? undefined : await cannotStart(turn);
    return {
      current: raid && viewRaid(turn, raid, turn.now),
      obstacle: cannotShare(visit) ?? cannotBegin,
      startsLeft: Math.max(0, STARTS_PER_DAY - (await usedToday(turn, 'raids'))),
      rewards: await countRewards(turn),
      won: await raidsWon(turn),
    };
  });
}

/** Gives the channel's raid. If none is on, it starts one when `mayStart` is set, out of the trainer's allowance. */
export function bringRaid(visit: Visit, mayStart: boolean): Promise<RaidView | Refusal> {
  return play(visit, async (turn): Promise<RaidView | Refusal> => {
    const unshared = cannotShare(visit);
    if (unshared) return unshared;
    const raid = await raidUnderWay(turn, visit.channelId);
    if (raid) return viewRaid(turn, raid, turn.now);
    if (!mayStart) return { refused: 'raid-over' };
    const refusal = await cannotStart(turn);
    if (refusal) return refusal;
    await useAllowance(turn, 'raids');
    return beginRaid(turn, visit.channelId, bossesFor(turn));
  });
}
