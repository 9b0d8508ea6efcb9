// What Home reads in place of the box and the Pokédex says what they say.

import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../../src/engine/groups.ts';

function* auditDexLines({ dexLines = {} }, entries) {
  for (const [page, line] of Object.entries(dexLines)) {
    const cells = [];
    for (const { number, caught, candies } of entries) {
      if (Math.floor(number / 25) === Number(page)) cells[number % 25] = `${candies.toString(36)}${caught ? '' : '?'}`;
    }
    if (line !== cells.join()) yield "a line of the Pokédex's summary is not its page";
  }
}

function* auditBoxSummary({ covers, shinies, held, named }, pages, catalog) {
  if (covers.some((count, page) => count > (pages.get(page)?.length ?? 0))) yield 'a summary covers more than the box';
  const covered = covers.flatMap((count, page) => pages.get(page)?.slice(0, count) ?? []);
  if (shinies !== covered.filter(({ shiny }) => shiny).length) yield 'a summary miscounts shinies';

  const tally = {};
  for (const { number, form, cp, powerUps = 0 } of covered) {
    const id = form ? `${number}-${form}` : number;
    const [count, fewest] = tally[id] ?? [0, 10];
    tally[id] = [count + 1, cp < 3000 ? Math.min(fewest, powerUps) : fewest];
  }
  if (!isDeepStrictEqual(tally, held)) yield 'a summary miscounts species';

  for (const { place, pokemon } of named) {
    const stored = pages.get(Math.floor(place / 50))?.[place % 50];
    if (!isDeepStrictEqual(pokemon, stored)) yield 'a summary names a Pokémon that is not as the box has it';
  }
  const regionOf = ({ number, form }) => catalog.byId.get(form ? `${number}-${form}` : number)?.region;
  const namedIds = new Set(named.map(({ pokemon }) => pokemon.id));
  const namedByRegion = groupBy(named, ({ pokemon }) => regionOf(pokemon));
  for (const one of covered.filter(({ id }) => !namedIds.has(id))) {
    const betters = (namedByRegion.get(regionOf(one)) ?? []).filter(({ pokemon }) => pokemon.cp >= one.cp);
    if (betters.length < 15) yield "a summary lacks one of a region's strongest";
  }
}

export function* auditSummaries({ before, after, catalog, count }) {
  for (const trainer of after.trainers.values()) {
    const dex = after.candy.filter(({ owner }) => owner === trainer.id);
    yield* auditDexLines(trainer, dex);
  }
  for (const [id, summary] of after.boxSummaries) {
    const own = after.boxPages.filter(({ owner }) => owner === id);
    yield* auditBoxSummary(summary, new Map(own.map(({ part, value }) => [Number(part), value])), catalog);
    count('box summarised', summary !== before.boxSummaries.get(id));
  }
}
