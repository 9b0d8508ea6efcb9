import { familiarityOf } from '../../engine/catching/familiarity.ts';
import { evolutionCost } from '../../engine/collection/growth.ts';
import { hasCaught, hasWanted } from '../../engine/collection/pokedex.ts';
import { idOf } from '../../engine/species.ts';
import { huntOf } from '../../game/catching/hunt.ts';
import type { DexQuery } from '../../game/catching/pokedex.ts';
import type { EarlierStage, SpeciesEntryView } from '../../game/catching/species-entry.ts';
import { MOST_CHOICES } from '../../game/choices.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, menu, row } from '../controls.ts';
import { COLOURS, speciesLabel, typeLine } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import { offeredLines } from '../offers.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bold, dexNumber, lines, plain } from '../text.ts';
import { packDexQuery } from './dex-query.ts';
import { masteryProgress } from './expert.ts';

const MOST_FORMS_LISTED = 8;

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
    // It is about the species, so it would call a form caught that is not.
    hasWanted(entry, species) === entry.caught && t(`search.familiarity.${familiarityOf(entry)}`),
    t('pokedex.entry.candies', { candies: entry.candies }),
    species.evolutions.length > 0 && t('pokedex.entry.evolves', { cost: evolutionCost(species) }),
    masteryProgress(reader, species, entry),
    entry.shiny && t('pokedex.entry.shinyCaught'),
  );
}

function formsField({ forms, entry }: SpeciesEntryView, { t, speciesName }: Reader): { name: string; value: string }[] {
  if (forms.length === 0) return [];
  const listed = forms.slice(0, MOST_FORMS_LISTED).map((form) => {
    const key = hasCaught(entry, form.form) ? 'pokedex.entry.formCaught' : 'pokedex.entry.formMissing';
    return t(key, { species: plain(speciesName(form)) });
  });
  return [{ name: t('pokedex.entry.forms'), value: lines(...listed, forms.length > listed.length && '…') }];
}

/** The values are names, since an id would give away the number of a species never seen. */
function formsMenu({ species, forms }: SpeciesEntryView, reader: Reader, list: DexQuery): Row {
  const options = forms
    .filter((form) => form !== species)
    .slice(0, MOST_CHOICES)
    .map((form) => ({ value: form.name, label: reader.speciesName(form), emoji: reader.typeEmoji(form.types[0]) }));
  const id = controlsOf('pokedex', reader.id)('entry', packDexQuery(list));
  return menu(id, reader.t('pokedex.entry.formMenu'), options);
}

function searchLine({ species, gate, speciesCaught, inSeason }: SpeciesEntryView, { t, regionName }: Reader): string {
  if (!gate) return t('pokedex.entry.retired');
  if (!inSeason) return t('pokedex.entry.outOfSeason');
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

function trackLine({ species, entry, answersToGo }: SpeciesEntryView, { t, setup }: Reader): string {
  if (!hasWanted(entry, species)) return t('pokedex.entry.track', { answers: answersToGo });
  return t('pokedex.entry.hunt', { odds: huntOf(setup.content.rules, entry).oneIn });
}

/** It carries the name of a species that was looked up by name, whose number is still a secret. */
function trackButton({ species, knownBy }: SpeciesEntryView, { id, t }: Reader): Button {
  const control = controlsOf('track', id)('start', knownBy === 'name' ? species.name : idOf(species));
  return button(control, t('shared.open.track'), { style: 'primary', emoji: '🐾' });
}

/** `list` is the view of the Pokédex that its button goes back to. */
export function speciesEntryScreen(view: SpeciesEntryView, reader: Reader, list: DexQuery): Screen {
  const { t } = reader;
  const { species, knownBy, gate, earlierStage } = view;
  const isNamed = knownBy !== 'number';
  const canBeMet = gate?.open && view.inSeason;
  const ways = lines(
    searchLine(view, reader),
    canBeMet && trackLine(view, reader),
    earlierStage && evolveLine(earlierStage, reader),
    ...offeredLines(reader, 'waysToGet'),
  );
  const searchButton =
    canBeMet &&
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
      fields: [{ name: t('pokedex.entry.howToGet'), value: ways }, ...formsField(view, reader)],
      color: isNamed ? reader.colourOf(species) : COLOURS.grey,
    },
    ...(isNamed && { picture: portrait(reader, 'wild', species) }),
    rows: [
      row(searchButton, canBeMet && trackButton(view, reader)),
      formsMenu(view, reader, list),
      row(listButton, homeButton(reader)),
    ],
  };
}
