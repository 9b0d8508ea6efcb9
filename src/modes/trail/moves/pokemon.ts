import { meetWild, pickSpecies } from '../../../engine/catching/wild.ts';
import type { Wild } from '../../../engine/encounter.ts';
import { isRefused } from '../../../engine/refusal.ts';
import { knownSpecies, type SpeciesRef, speciesOf } from '../../../engine/species.ts';
import { arrangeComeback } from '../../../game/catching/answer.ts';
import { settleGuess } from '../../../game/catching/search.ts';
import { hasRoom } from '../../../game/collection/box.ts';
import { addCandy, readEntry } from '../../../game/collection/dex.ts';
import { readTeam } from '../../../game/collection/team.ts';
import { openSpecies } from '../../../game/open-species.ts';
import type { Turn } from '../../../game/turn.ts';
import { PROFESSION } from '../rules/conditions.ts';
import type { Ending, Expedition } from '../rules/expedition.ts';
import { terrainAt } from '../rules/map.ts';
import { seatParty } from '../rules/muster.ts';
import { newPerson } from '../rules/person.ts';
import type { TrailRefusal } from '../rules/refusals.ts';
import type { Theme } from '../rules/theme.ts';
import { suitedTo } from '../rules/wildlife.ts';

const ARRIVAL_CANDY = 3;

/** Seats the party afresh, with copies of the trainer's team as it is now. */
export async function seatTeam(turn: Turn, expedition: Expedition, theme: Theme): Promise<void> {
  const team = (theme.pokemon ? await readTeam(turn) : []).map((pokemon) => {
    const { number, name, form, types, sprite } = speciesOf(turn.game.catalog, pokemon);
    const copy = { number, name, form, types, sprite, shiny: pokemon.shiny ?? false };
    return newPerson(pokemon.nickname ?? null, { pokemon: copy });
  });
  seatParty(expedition, theme, team);
}

/** Nothing appears that could not be caught: with a full box or too few species, the party just travels on. */
export async function haltForWild(turn: Turn, expedition: Expedition): Promise<void> {
  const { game, trainer } = turn;
  const { dice, map, vehicle } = expedition;
  const pool = openSpecies(turn);
  if (isRefused(pool) || !hasRoom(turn)) return;
  const suited = suitedTo(terrainAt(map, vehicle.cell), pool);
  const species = pickSpecies(dice, game.content, suited, trainer.streak, trainer.missed);
  const timesRight = (await readEntry(turn, species.number))?.timesRight;
  expedition.halt = { kind: 'wild', wild: meetWild(dice, game.content, species, trainer.streak, timesRight) };
}

export async function catchWild(
  turn: Turn,
  { news }: Expedition,
  wild: Wild,
  choice: number,
): Promise<TrailRefusal | undefined> {
  const outcome = await settleGuess(turn, wild, choice, 'trail');
  if (isRefused(outcome)) return { refused: outcome.refused === 'box-full' ? 'no-room-in-box' : 'not-now' };
  await arrangeComeback(turn, wild, outcome);
  news.push({ kind: 'guessed', wild, outcome });
  return undefined;
}

/** Each companion earns its candy. Without any, it goes to the latest catch, or else to the first species listed. */
function candyEarners({ game, trainer }: Turn, { vehicle }: Expedition): SpeciesRef[] {
  const companions = vehicle.party.flatMap(({ pokemon }) => pokemon ?? []);
  if (companions.length > 0) return companions;
  if (trainer.lastCaught) return [trainer.lastCaught];
  return game.catalog.all.slice(0, 1);
}

export async function payCandy(turn: Turn, expedition: Expedition): Promise<Ending['candy']> {
  const amount = ARRIVAL_CANDY * PROFESSION[expedition.profession].multiplier;
  const paid = new Map<number, Ending['candy'][number]>();
  for (const earner of candyEarners(turn, expedition)) {
    const { number, name } = knownSpecies(turn.game.catalog, earner.number) ?? earner;
    await addCandy(turn, { number, name }, amount);
    paid.set(number, { number, name, amount: amount + (paid.get(number)?.amount ?? 0) });
  }
  return [...paid.values()];
}
