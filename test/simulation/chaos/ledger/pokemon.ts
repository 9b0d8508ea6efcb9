// Each Pokémon is in exactly one place: a box, a stall, or the Professor's.

import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../../../src/engine/calendar.ts';
import { idOf, speciesOf } from '../../../../src/engine/species.ts';
import { byId, sum } from './books.ts';
import { giftedPokemon } from './gifts.ts';

const UNDO = { time: DAY, transfers: 25 };

/** How Pokémon came into and left the boxes and stalls. `kept` pairs each that stayed as it was and as it is. */
export function movementsIn(change) {
  const { before, after, remains } = change;
  const [was, is] = [before.pokemon.filter(remains), after.pokemon].map(byId);
  const { given, takenBack } = giftedPokemon(change);
  const wereSent = byId(before.withProfessor);
  const arrivals = after.pokemon.filter(({ id }) => !was.has(id) && !given.includes(id));
  return {
    caught: arrivals.filter(({ id }) => !wereSent.has(id)),
    undone: arrivals.filter(({ id }) => wereSent.has(id)),
    sent: [...was.values()].filter(({ id }) => !is.has(id) && !takenBack.includes(id)),
    kept: after.pokemon.filter(({ id }) => was.has(id)).map((one) => [was.get(one.id), one]),
  };
}

export function* auditPlaces({ trainers, pokemon, withProfessor, transfers }) {
  const everywhere = [...pokemon, ...withProfessor];
  if (byId(everywhere).size !== everywhere.length) yield 'a Pokémon is in two places';
  for (const [id, { box, team }] of trainers) {
    const inBox = byId(pokemon.filter(({ owner, listed }) => owner === id && !listed));
    if (sum(box) !== inBox.size) yield 'a box is miscounted';
    if (team.some((member) => !inBox.has(member))) yield 'a team has a stranger in it';
  }
  const isWhole = ({ id, count }) => withProfessor.filter(({ transferId }) => transferId === id).length === count;
  if (!transfers.every(isWhole) || sum(transfers, ({ count }) => count) !== withProfessor.length)
    yield 'a transfer is miscounted';
}

/** A sent Pokémon waits with the Professor until it comes back as it was, its transfer lapses, or its trainer leaves. */
function* auditUndo({ before, after, remains, now }, sent) {
  const [held, waiting] = [after.pokemon, after.withProfessor].map(byId);
  if (sent.some(({ id }) => !waiting.has(id))) yield 'a Pokémon went nowhere';
  for (const { transferId, ...old } of before.withProfessor.filter(remains)) {
    if (waiting.has(old.id)) continue;
    if (held.has(old.id)) {
      if (!isDeepStrictEqual(held.get(old.id), old)) yield 'a Pokémon came back changed';
      continue;
    }
    const tooOld = now - byId(before.transfers).get(transferId)?.at >= UNDO.time;
    const crowdedOut = after.transfers.filter(({ owner }) => owner === old.owner).length === UNDO.transfers;
    if (!tooOld && !crowdedOut) yield 'a Pokémon went nowhere before its transfer lapsed';
  }
}

/** A Pokémon keeps its species and form, whoever gets it, unless it takes one of its own evolutions. */
function* auditForms(catalog, kept) {
  for (const [old, one] of kept.filter(([old, one]) => idOf(old) !== idOf(one))) {
    if (!speciesOf(catalog, old).evolutions.includes(idOf(one))) yield 'a Pokémon became what it cannot evolve into';
  }
}

export function* auditPokemon(change) {
  const { after, riseInAll, count } = change;
  const { caught, sent, undone, kept } = movementsIn(change);
  yield* auditForms(change.catalog, kept);
  yield* auditPlaces(after);
  yield* auditUndo(change, sent);
  if (caught.length !== riseInAll('trainers', ({ catches }) => catches)) yield 'a Pokémon came from nowhere';
  if (sent.length !== riseInAll('trainers', ({ transferred }) => transferred)) yield 'transfers do not add up';
  count('caught', caught.length);
  count('sent', sent.length);
  count('undone', undone.length === 1);
  count('undoneInBulk', undone.length > 1);
}
