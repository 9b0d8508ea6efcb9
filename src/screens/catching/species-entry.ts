import { familiarityOf } from '../../engine/catching/familiarity.ts';
import { evolutionCost } from '../../engine/collection/growth.ts';
import type { DexQuery } from '../../game/catching/pokedex.ts';
import type { EarlierStage, SpeciesEntryView } from '../../game/catching/species-entry.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { COLOURS, speciesLabel, typeLine } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import { offeredLines } from '../offers.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, dexNumber, lines, plain } from '../text.ts';
import { packDexQuery } from './dex-query.ts';

function titleOf({ species, knownBy }: SpeciesEntryView, reader: Reader): string {
  if (knownBy === 'number') return reader.t('pokedex.unseenLabel', { number: dexNumber(species.number) });
  if (knownBy === 'name') return plain(reader.speciesName(species));
  return plain(speciesLabel(reader, species));
}

function factLines({ species, entry, knownBy }: SpeciesEntryView, reader: Reader): string {
  const { t } = reader;
  if (knownBy === 'number') return t('pokedex.entry.nameHidden');
  const types = species.types.length > 0 && typeLine(reader, species);
  if (!entry) return lines(types, t('pokedex.entry.numberHidden'));
  const description = reader.descriptionOf(species);
  return lines(
    description && plain(description),
    types,
    t(`search.familiarity.${familiarityOf(entry)}`),
    t('pokedex.entry.candies', { candies: entry.candies }),
    species.evolutions.length > 0 && t('pokedex.entry.evolves', { cost: evolutionCost(species) }),
  );
}

function searchLine({ species, gate, speciesCaught }: SpeciesEntryView, { t, regionName }: Reader): string {
  if (!gate) return t('pokedex.entry.retired');
  const region = bold(regionName(gate.region.name));
  return lines(
    t(`pokedex.entry.search.${species.rarity}`, { region }),
    !gate.open && `🔒 ${t('search.regionLocked', { region, needed: gate.opensAt, caught: speciesCaught })}`,
  );
}

function evolveLine({ species, cost, candies }: EarlierStage, { t, speciesName }: Reader): string {
  if (!species) return t('pokedex.entry.evolvesFromUnseen');
  return t('pokedex.entry.evolvesFrom', { species: plain(speciesName(species)), cost, candies });
}

/** It carries the name of a species that was looked up by name, whose number is still a secret. */
function trackButton({ species, knownBy }: SpeciesEntryView, { id, t }: Reader): Button {
  const control = controlsOf('track', id)('start', knownBy === 'name' ? species.name : species.number);
  return button(control, t('shared.open.track'), { style: 'primary', emoji: '🐾' });
}

/** `list` is the view of the Pokédex that its button goes back to. */
export function speciesEntryScreen(view: SpeciesEntryView, reader: Reader, list: DexQuery): Screen {
  const { t } = reader;
  const { species, knownBy, gate, earlierStage } = view;
  const isNamed = knownBy !== 'number';
  const isWorthTracking = gate?.open && !view.entry?.caught;
  const ways = lines(
    searchLine(view, reader),
    isWorthTracking && t('pokedex.entry.track', { answers: view.answersToGo }),
    earlierStage && evolveLine(earlierStage, reader),
    ...offeredLines(reader, 'waysToGet'),
  );
  const searchButton =
    gate?.open &&
    button(
      controlsOf('search', reader.id)('open', gate.region.name),
      t('pokedex.entry.searchButton', { region: reader.regionName(gate.region.name) }),
      { style: 'success', emoji: '🌿' },
    );
  const listButton = button(controlsOf('pokedex', reader.id)('open', packDexQuery(list)), t('shared.open.pokedex'), {
    emoji: '📕',
  });
  return {
    embed: {
      title: titleOf(view, reader),
      description: factLines(view, reader),
      fields: [{ name: t('pokedex.entry.howToGet'), value: ways }],
      color: isNamed ? reader.colourOf(species) : COLOURS.grey,
    },
    ...(isNamed && { picture: portrait(reader, 'wild', species) }),
    rows: [row(searchButton, isWorthTracking && trackButton(view, reader)), row(listButton, homeButton(reader))],
  };
}
