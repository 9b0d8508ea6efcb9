// Playing several rounds for one press, and the forecasts that follow from doing so.
import { size, toArray } from '../linked-list.ts';
import type { Refusal } from '../refusal.ts';
import { type Battle, type BattleEvent, front, isOver, type Rules, startBattle, takeAction } from './battle.ts';
import type { Fighter } from './fighter.ts';

/** How many times over a fighter could knock out this foe, from full health, before it faints itself. */
export function strengthAgainst(rules: Rules, own: Fighter, foe: Fighter): number {
  const hitsSurvived = own.health / rules.hit(foe, own, 'cpu').damage;
  return (rules.hit(own, foe, 'player').damage * hitsSurvived) / foe.fullHealth;
}

/** Whom `fightOn` sends out after a faint. */
export function bestReplacement(battle: Battle, rules: Rules): Fighter {
  const foe = front(battle, 'cpu');
  return toArray(battle.teams.player).reduce((best, own) =>
    strengthAgainst(rules, own, foe) > strengthAgainst(rules, best, foe) ? own : best,
  );
}

/** Adds an event to the news of one matchup, in which each side's hits are summed up as one. */
function addToNews(news: BattleEvent[], event: BattleEvent): void {
  const earlier = news.find(({ kind, side }) => kind === 'hit' && side === event.side);
  if (event.kind !== 'hit' || earlier?.kind !== 'hit') {
    news.push(event);
    return;
  }
  earlier.damage += event.damage;
  earlier.times = (earlier.times ?? 1) + 1;
}

/** Sends out a replacement if one is due, and then attacks until somebody faints or the CPU swaps. */
export function fightOn(battle: Battle, rules: Rules): Refusal | undefined {
  if (isOver(battle)) return { refused: 'bad-choice' };
  const news: BattleEvent[] = [];
  if (battle.phase === 'replacing') {
    takeAction(battle, { kind: 'swap', slot: bestReplacement(battle, rules).slot }, rules);
    news.push(...battle.news);
  }
  do {
    takeAction(battle, { kind: 'attack' }, rules);
    for (const event of battle.news) addToNews(news, event);
  } while (battle.news.every(({ kind }) => kind === 'hit'));
  battle.news = news;
  return undefined;
}

/** How a battle ends when every press is `fightOn`. */
export interface Forecast {
  won: boolean;
  /** How many of the winner's team are left. */
  standing: number;
  /** The winner's health that is left, as a share of the whole team's. It is negative for a loss. */
  margin: number;
}

/** Plays the whole battle on copies of the teams. There is no luck in it, so the forecast is exact. */
export function forecastBattle(player: readonly Fighter[], cpu: readonly Fighter[], rules: Rules): Forecast {
  const battle = startBattle('', player, cpu);
  while (!isOver(battle)) fightOn(battle, rules);
  const won = battle.phase === 'won';
  const winner = won ? 'player' : 'cpu';
  const share = totalHealth(toArray(battle.teams[winner])) / totalHealth(battle.opening[winner]);
  return { won, standing: size(battle.teams[winner]), margin: won ? share : -share };
}

function totalHealth(team: readonly Fighter[]): number {
  return team.reduce((total, { health }) => total + health, 0);
}
