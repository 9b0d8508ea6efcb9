import { huntOdds } from '../../engine/catching/hunt.ts';
import { shinyChance } from '../../engine/catching/wild.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { GameRules } from '../../engine/game-rules.ts';
import type { Species } from '../../engine/species.ts';
import { readBox } from '../collection/box.ts';
import { editEntry, readEntry } from '../collection/dex.ts';
import { readBag } from '../shop/bag.ts';
import { spendFromBag } from '../shop/effects.ts';
import type { Turn } from '../turn.ts';
import { sharedOdds } from './odds.ts';

export interface Hunt {
  catches: number;
  /** One in this many is shiny, with no streak, item or event. Those only improve it. */
  oneIn: number;
}

export function huntOf(rules: GameRules, entry: DexEntry | undefined): Hunt {
  return { catches: entry?.hunted ?? 0, oneIn: Math.round(1 / shinyChance(rules, 0, [huntOdds(rules, entry)])) };
}

/** The odds, as one in so many, if the next search met the hunted species. */
export async function presentHuntOdds(turn: Turn, { number }: Species): Promise<number> {
  const { rules } = turn.game.content;
  const bag = structuredClone(await readBag(turn));
  const items = spendFromBag(bag, { pool: [], drawsShiny: true, fillsMeter: false });
  const odds = [...items, ...sharedOdds(turn), huntOdds(rules, await readEntry(turn, number))];
  return Math.round(1 / shinyChance(rules, turn.trainer.streak, odds));
}

/** A save from 0.1.0 has its shinies only in the box. This notes them in the Pokédex. */
export async function noteShiniesHeld(turn: Turn): Promise<void> {
  for (const pokemon of await readBox(turn)) {
    if (!pokemon.shiny) continue;
    const entry = await editEntry(turn, pokemon);
    entry.shiny = true;
  }
}
