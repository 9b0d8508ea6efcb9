import type { Fighter } from '../../../engine/battle/fighter.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { refOf } from '../../../engine/species.ts';
import { fieldTeam } from '../../../game/battle/fielded.ts';
import { eventFactor } from '../../../game/coins/coins.ts';
import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import type { Prompt, Turn } from '../../../game/turn.ts';
import { victories } from '../records.ts';
import { resistsStrike } from '../rules/boss.ts';
import { raidHit } from '../rules/damage.ts';
import { type Entry, MOST_OPEN_RAIDS, openPrizes, type RaidLog } from '../rules/log.ts';
import { frontOf, type Member, newMember, sendOut } from '../rules/member.ts';
import { cannotMove, type Forecast, forecastAction, takeTurn } from '../rules/moves.ts';
import { ACTIONS, type Raid, type RaidAction, stateOf } from '../rules/raid.ts';
import { dropLostEntries, editRaid, editRaidLog } from './entries.ts';
import { raidSpecies } from './start.ts';
import { type RaidView, viewRaid } from './view.ts';

export interface MoveView extends RaidView {
  /** `repeated` and `too-late` spent no turn. `borrowed` is a first turn, taken with a borrowed Pokémon. */
  note: 'repeated' | 'too-late' | 'borrowed' | undefined;
}

export interface SquadView extends RaidView {
  member: Member;
  /** Whether the trainer's team is fixed for this raid. */
  entered: boolean;
  standing: { fighter: Fighter; damage: number; resists: boolean }[];
  /** For the Pokémon in front, as things stand. */
  forecasts: ({ action: RaidAction } & Forecast)[];
}

async function memberFor(turn: Turn, raid: Raid): Promise<Member> {
  const pool = raidSpecies(turn.game);
  return newMember(turn.game.content.types.chart, raid, await fieldTeam(turn), pool);
}

/** The trainer's entry in this raid. A new one fixes their team. */
async function enter(turn: Turn, log: RaidLog, raid: Raid, channelId: string): Promise<Entry | Refusal> {
  const existing = log.entries.find(({ raidId }) => raidId === raid.id);
  if (existing) return existing;
  await dropLostEntries(turn, log);
  if (log.entries.length + openPrizes(log).length >= MOST_OPEN_RAIDS) return { refused: 'too-many-raids' };
  const boss = refOf(raid.boss);
  const entry = { raidId: raid.id, channelId, boss, stars: raid.stars, member: await memberFor(turn, raid) };
  log.entries.push(entry);
  return entry;
}

/**
 * `prompt` and `round` are the raid's as the pressed message showed it. Others may have moved since, and the press still
 * counts. It is a repeat only if this member has.
 */
export function makeMove(visit: Visit, prompt: Prompt, round: number, action: RaidAction): Promise<MoveView | Refusal> {
  return play(visit, async (turn): Promise<MoveView | Refusal> => {
    const { tx, now } = turn;
    const raid = await editRaid(turn, { channelId: visit.channelId, raidId: prompt.activity });
    if (!raid) return { refused: 'raid-over' };
    if (stateOf(raid, now) !== 'fighting') return { ...viewRaid(turn, raid, now), note: 'too-late' };

    const entry = await enter(turn, await editRaidLog(turn), raid, visit.channelId);
    if (isRefused(entry)) return entry;
    const { member } = entry;
    if (prompt.step < member.step) return { ...viewRaid(turn, raid, now), note: 'repeated' };
    const refusal = cannotMove(raid, member, now);
    if (refusal) return refusal;

    takeTurn(turn.game.content.types.chart, raid, member, { action, round, trainer: visit.user, now });
    if (stateOf(raid, now) === 'won') {
      raid.coinFactor = eventFactor(turn, 'raid');
      tx.set(victories, raid.id, { uncollected: raid.members - (raid.departed ?? 0), coinFactor: raid.coinFactor });
    }
    const isLoan = member.borrowed && member.turnsTaken === 1;
    return { ...viewRaid(turn, raid, now), note: isLoan ? 'borrowed' : undefined };
  });
}

function viewSquad({ game }: Turn, view: RaidView, member: Member, entered: boolean): SquadView {
  const { chart } = game.content.types;
  const { raid, intent } = view;
  const situation = { fighter: frontOf(member), seat: member.seat, intent };
  return {
    ...view,
    member,
    entered,
    standing: member.team.map((fighter) => ({
      fighter,
      damage: raidHit(chart, fighter, raid.boss).damage,
      resists: resistsStrike(chart, raid.boss, fighter),
    })),
    forecasts: ACTIONS.map((action) => ({ action, ...forecastAction(chart, raid, situation, action) })),
  };
}

/** Shows the trainer's team against the boss, after putting the Pokémon in `slot` in front if one is given. */
export function manageSquad(visit: Visit, raidId: string, slot?: number): Promise<SquadView | Refusal> {
  return play(visit, async (turn): Promise<SquadView | Refusal> => {
    const raid = await editRaid(turn, { channelId: visit.channelId, raidId });
    if (!raid) return { refused: 'raid-over' };
    const view = viewRaid(turn, raid, turn.now);
    if (view.state !== 'fighting') return { refused: 'raid-over' };
    const log = await editRaidLog(turn);
    if (slot === undefined) {
      const member = log.entries.find((one) => one.raidId === raidId)?.member;
      return viewSquad(turn, view, member ?? (await memberFor(turn, raid)), member !== undefined);
    }

    const entry = await enter(turn, log, raid, visit.channelId);
    if (isRefused(entry)) return entry;
    const wasStanding = sendOut(entry.member, slot);
    if (!wasStanding) return { refused: 'bad-choice' };
    return viewSquad(turn, view, entry.member, true);
  });
}
