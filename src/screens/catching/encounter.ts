// The screens of /search.

import type { Outcome } from '../../engine/encounter.ts';
import type { EncounterNote, EncounterView, EvolutionOffer, SearchView } from '../../game/catching/encounter-view.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { homeButton, openButton } from '../navigation.ts';
import { offeredButton } from '../offers.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { activeNotes } from '../shop/active.ts';
import { fromNow, lines, plain } from '../text.ts';
import { masteryLines, silhouetteScreen } from './expert.ts';
import { diplomaButton, finishedLine } from './finished-regions.ts';
import { meterLines } from './tracking.ts';
import { guessRow, outcomeScreen, wildScreen } from './wild.ts';

function noteLine({ t, regionName }: Reader, note: EncounterNote): string {
  switch (note.kind) {
    case 'cooldown':
      return t('search.cooldown', { when: fromNow(note.until) });
    case 'other-region':
      return t('search.otherRegion', { region: plain(regionName(note.region)) });
    case 'struck-out':
      return t('search.struckOut');
    case 'clue-taken':
      return t('search.clueTaken');
  }
}

function questionScreen(view: EncounterView, reader: Reader): Screen {
  const { t } = reader;
  const { id, wild, species, struck, note } = view;
  const control = controlsOf('search', reader.id, { id });
  const clued = struck !== undefined;
  const question = lines(
    view.cameBack && t('search.cameBack'),
    view.tracked && t('track.arrived'),
    t(`search.familiarity.${view.familiarity}`),
    t(view.firstEver ? 'search.firstQuestion' : 'search.question'),
    t(clued ? 'search.clueGiven' : 'search.clueOffered'),
    ...activeNotes(reader, view.items),
    note && noteLine(reader, note),
  );
  const { embed, picture } = wildScreen(reader, wild, species, question);
  return {
    embed,
    picture,
    rows: [
      guessRow(wild, control, struck),
      // It stays, greyed out, after use, so that the numbers do not move under the finger.
      row(button(control('clue'), t('search.clue'), { emoji: '💡', disabled: clued })),
    ],
  };
}

function expertScreen({ id, wild, species, items, note }: EncounterView, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('search', reader.id, { id });
  const question = lines(
    t('expert.intro'),
    t('search.question'),
    t('expert.clueOffered'),
    ...activeNotes(reader, items),
    note && noteLine(reader, note),
  );
  return {
    ...silhouetteScreen(reader, species.sprite, question),
    rows: [guessRow(wild, control), row(button(control('name'), t('search.clue'), { emoji: '💡' }))],
  };
}

function evolutionLine({ t, speciesName }: Reader, { into, cost, addsSpecies }: EvolutionOffer): string {
  const [only] = into;
  if (only && into.length === 1) {
    return t(addsSpecies ? 'search.evolveNew' : 'search.evolve', { cost, species: plain(speciesName(only)) });
  }
  return t(addsSpecies ? 'search.branchNew' : 'search.branch', { cost, ways: into.length });
}

/** It is the card's own control: it evolves at once, or asks into which species when there is a choice. */
function evolveButton(reader: Reader, { pokemonId, growth, into, addsSpecies }: EvolutionOffer): Button {
  const control = controlsOf('pokemon', reader.id, { id: pokemonId, step: growth });
  const [only] = into;
  const id = only && into.length === 1 ? control('evolve', `${only.number}.`) : control('branch');
  return button(id, reader.t('search.evolveButton'), { emoji: '🧬', style: addsSpecies ? 'primary' : 'plain' });
}

/** `shownId` is the encounter whose result is on the same screen. */
function searchAgainButton(reader: Reader, region: string | null, shownId = ''): Button {
  const id = controlsOf('search', reader.id, { id: shownId })('open', region ?? '');
  return button(id, reader.t('search.again'), { style: 'success', emoji: '🌿' });
}

/** It switches them on, and searches again. */
function expertButton(reader: Reader, region: string | null, shownId: string): Button {
  const id = controlsOf('search', reader.id, { id: shownId })('expert', region ?? '');
  return button(id, reader.t('expert.accept'), { style: 'primary', emoji: '🎓' });
}

function cardButton(reader: Reader, pokemonId: string): Button {
  return button(controlsOf('pokemon', reader.id, { id: pokemonId })('open'), reader.t('search.view'), { emoji: '🔍' });
}

function resultScreen(view: EncounterView, outcome: Outcome, reader: Reader): Screen {
  const { id, wild, species, region, evolution, nudge, note, meter, meterAfter, finished } = view;
  const { embed, picture } = outcomeScreen(reader, wild, species, outcome);
  const isCaught = outcome.caughtId !== null;
  const description = lines(
    embed?.description,
    view.mastery && masteryLines(reader, view.mastery),
    finishedLine(reader, finished),
    view.novel && !isCaught && reader.t('search.stillNear'),
    meter && meterAfter && meterLines(reader, meter, meterAfter, isCaught && view.tracked === true),
    evolution && evolutionLine(reader, evolution),
    nudge && `\n${reader.t(`search.nudge.${nudge}`)}`,
    view.offersExpert && `\n${reader.t('expert.offer')}`,
    note && noteLine(reader, note),
  );
  return {
    embed: { ...embed, description },
    picture,
    rows: [
      row(
        searchAgainButton(reader, region, id),
        outcome.caughtId ? cardButton(reader, outcome.caughtId) : openButton(reader, 'pokedex'),
      ),
      row(
        homeButton(reader),
        evolution && evolveButton(reader, evolution),
        // A phone has room for only one of the two, and Home leads to the gym as well.
        offeredButton(reader, { id: outcome.caughtId, shiny: wild.shiny, species }) ??
          (nudge === 'gym' && openButton(reader, 'gym', { style: 'primary' })),
      ),
      row(
        diplomaButton(reader, finished?.[0]?.region ?? view.mastery?.gilded),
        view.offersExpert && expertButton(reader, region, id),
        meter && meter.kind !== 'moved' && openButton(reader, 'track', { style: 'primary' }),
      ),
    ],
  };
}

export function searchScreen(view: SearchView, reader: Reader): Screen {
  switch (view.stage) {
    case 'over':
      return {
        content: reader.t('search.over'),
        rows: [row(openButton(reader, 'search', { style: 'success' }), homeButton(reader))],
      };
    case 'cooldown':
      return {
        content: noteLine(reader, { kind: 'cooldown', until: view.until }),
        rows: [row(searchAgainButton(reader, view.region), homeButton(reader))],
      };
    case 'encounter':
      if (view.outcome) return resultScreen(view, view.outcome, reader);
      return view.expert ? expertScreen(view, reader) : questionScreen(view, reader);
  }
}
