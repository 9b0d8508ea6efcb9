import { evolutionCost, evolvedCp, growthOf, MAX_POWER_UPS, nextPowerUp } from '../../engine/collection/growth.ts';
import { idOf, isListed } from '../../engine/species.ts';
import type { CardView } from '../../game/growth/card.ts';
import type { KeyUnder } from '../../words/keys.ts';
import { candyName } from '../candy-name.ts';
import { finishedLine } from '../catching/finished-regions.ts';
import { evolutionsButton } from '../collection/box.ts';
import { calledBy, marksOf } from '../collection/pokemon-lines.ts';
import { type ControlIds, controlsOf } from '../control-id.ts';
import { type Button, type ButtonLook, button, menu, row } from '../controls.ts';
import { statsLine, typeNames } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import { offeredButton } from '../offers.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, dexNumber, lines, plain } from '../text.ts';
import type { VerbOf } from '../verbs.ts';
import { openedRegionsLine } from './evolutions.ts';

/** What an Evolve control carries. `into` is 0 on the menu of branches, whose value names the species. */
interface EvolveArgument {
  into: number;
  boxQuery: string;
}

const packEvolve = ({ into, boxQuery }: EvolveArgument): string => `${into}.${boxQuery}`;

export function unpackEvolve(argument: string): EvolveArgument {
  const [into, ...boxQuery] = argument.split('.');
  return { into: Number(into), boxQuery: boxQuery.join('.') };
}

function cardControls(reader: Reader, { pokemon }: CardView): ControlIds<VerbOf<'pokemon'>> {
  return controlsOf('pokemon', reader.id, { id: pokemon.id, step: growthOf(pokemon) });
}

function newsLines(reader: Reader, { news, pokemon }: CardView): string | undefined {
  const { t, speciesName } = reader;
  if (!news) return undefined;
  if (news.kind === 'unchanged') return t(`pokemon.note.${news.note}`);
  if (news.kind === 'powered') {
    return lines(t('pokemon.powered', { gain: news.gain }), news.questDone && t('shared.questDone'));
  }
  return lines(
    t('pokemon.evolved', { from: plain(speciesName(news.from)), into: bold(speciesName(pokemon.species)) }),
    news.firstOfSpecies && t('pokemon.newSpecies'),
    openedRegionsLine(reader, news.openedRegions),
    news.questDone && t('shared.questDone'),
    finishedLine(reader, news.finished),
  );
}

function evolutionLines({ t, speciesName }: Reader, { pokemon, evolutions }: CardView): string | undefined {
  const [into] = evolutions;
  if (!into) return undefined;
  const cost = evolutionCost(pokemon.species);
  const cp = evolvedCp(pokemon, pokemon.species, into);
  const offer =
    evolutions.length > 1
      ? t('pokemon.evolveChoices', { choices: evolutions.length, cost })
      : t('pokemon.evolveInto', { species: plain(speciesName(into)), cp, cost });
  const mark = marksOf({ evolvesIntoNew: evolutions.some(({ isNew }) => isNew) });
  return lines(offer + mark, `-# ${t('pokemon.candyChanges')}`);
}

function originLine({ t, hasMessage, utcDate }: Reader, { pokemon: { origin } }: CardView): string | undefined {
  const key = `pokemon.origin.${origin?.how}`;
  if (!origin || !hasMessage(key)) return undefined;
  return `-# ${t(key as KeyUnder<'pokemon.origin.'>, { date: utcDate(origin.at) })}`;
}

/** The card without its controls. */
function cardFace(view: CardView, reader: Reader): Screen {
  const { t } = reader;
  const { pokemon, candies } = view;
  const { species, powerUps = 0 } = pokemon;
  const power = nextPowerUp(pokemon, species);
  return {
    embed: {
      title: `${dexNumber(species.number)} ${plain(calledBy(reader, pokemon))}${marksOf(pokemon)}`,
      description: lines(
        newsLines(reader, view),
        statsLine(reader, species, pokemon.cp),
        t('pokemon.candies', { candies, species: plain(candyName(reader, species)) }),
        evolutionLines(reader, view),
        power ? t('pokemon.powerUpTo', power) : t(isListed(species) ? 'pokemon.fullyPowered' : 'pokemon.notListed'),
        originLine(reader, view),
      ),
      color: reader.colourOf(species),
      ...(power &&
        powerUps > 0 && { footer: { text: t('pokemon.powerUpsUsed', { used: powerUps, most: MAX_POWER_UPS }) } }),
    },
    picture: portrait(reader, 'posing', species, pokemon.shiny),
  };
}

function styleFor({ candies }: CardView, cost: number): ButtonLook['style'] {
  return candies >= cost ? 'success' : 'plain';
}

function evolveButton(reader: Reader, view: CardView, boxQuery: string): Button | undefined {
  const [into, another] = view.evolutions;
  if (!into) return undefined;
  const control = cardControls(reader, view);
  const id = another ? control('branch', boxQuery) : control('evolve', packEvolve({ into: into.number, boxQuery }));
  const style = styleFor(view, evolutionCost(view.pokemon.species));
  return button(id, reader.t('pokemon.evolve'), { emoji: '🧬', style });
}

/** `boxQuery` is the view of the box that the card was opened from, and goes back to. */
export function cardScreen(view: CardView, reader: Reader, boxQuery = ''): Screen {
  const { t } = reader;
  const { pokemon, news } = view;
  const control = cardControls(reader, view);
  const power = nextPowerUp(pokemon, pokemon.species);
  const star = pokemon.favourite ? 'unstar' : 'star';
  return {
    ...cardFace(view, reader),
    rows: [
      row(
        evolveButton(reader, view, boxQuery),
        power &&
          button(control('power', boxQuery), t('pokemon.powerUp'), { emoji: '💪', style: styleFor(view, power.cost) }),
      ),
      row(
        button(control(star, boxQuery), t(`pokemon.${star}`), { emoji: '⭐' }),
        button(control('rename', boxQuery), t('pokemon.nickname'), { emoji: '✏️' }),
      ),
      row(
        button(controlsOf('caught', reader.id)('open', boxQuery), t('shared.open.caught'), { emoji: '🎒' }),
        news?.kind === 'evolved' ? evolutionsButton(reader, news.more) : offeredButton(reader, pokemon),
      ),
      row(
        openButton(reader, 'search'),
        homeButton(reader),
        // With no argument it always asks first, so a mistaken tap costs no Pokémon.
        button(controlsOf('transfer', reader.id, { id: pokemon.id })('send'), t('shared.open.transfer'), {
          emoji: '🍬',
        }),
      ),
    ],
  };
}

/** Asks which way to evolve. If the Pokémon has changed since the pressed card was drawn, its card says so instead. */
export function branchScreen(view: CardView, reader: Reader, boxQuery: string): Screen {
  const { t } = reader;
  const { pokemon, evolutions } = view;
  if (view.news || evolutions.length === 0) return cardScreen(view, reader, boxQuery);
  const control = cardControls(reader, view);
  const branches = evolutions.map((into) => ({
    value: idOf(into),
    label: reader.speciesName(into) + marksOf({ evolvesIntoNew: into.isNew }),
    description: `${typeNames(reader, into)} · ${t('shared.cp', { cp: evolvedCp(pokemon, pokemon.species, into) })}`,
    emoji: reader.typeEmoji(into.types[0]),
  }));
  return {
    ...cardFace(view, reader),
    rows: [
      menu(control('evolve', packEvolve({ into: 0, boxQuery })), t('pokemon.branchMenu'), branches),
      row(button(control('open', boxQuery), t('shared.back'))),
    ],
  };
}
