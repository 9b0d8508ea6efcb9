import { evolutionCost, evolvedCp, MAX_POWER_UPS, nextPowerUp } from '../../engine/collection/growth.ts';
import { NICKNAME_LENGTH } from '../../engine/collection/pokemon.ts';
import { type CardNews, type CardView, growthOf } from '../../game/collection/card.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, type Modal, menu, modal, row } from '../controls.ts';
import { candies, door, figure, QUEST_DONE } from '../legacy.ts';
import { colourOf, statsLine, typeEmoji, typeNames } from '../looks.ts';
import { portrait } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { dexNumber, lines, plain } from '../text.ts';
import { calledBy, marksOf } from './pokemon-lines.ts';

function newsLines(news: CardNews, species: string): string {
  if (news.kind === 'powered') return lines(`💪 Powered up by ${news.gain} CP!`, news.questDone && QUEST_DONE);
  return lines(
    `🎉 ${plain(news.from)} evolved into **${species}**!`,
    news.firstOfSpecies && '📕 New in your Pokédex!',
    news.openedRegion && `🗺️ **${news.openedRegion}** is now open!`,
  );
}

function evolutionLine({ pokemon, evolutions }: CardView): string | undefined {
  const [only, another] = evolutions;
  if (!only) return undefined;
  const result = another
    ? `(${evolutions.length} choices)`
    : `into ${plain(only.name)}, CP ${figure(evolvedCp(pokemon, pokemon.species, only))}`;
  return `🧬 Evolve ${result}: ${candies(evolutionCost(pokemon.species))}\n-# From then on it uses the new species' candy.`;
}

/** `boxQuery` is the view of the box that the card was opened from, and goes back to. */
export function cardScreen(view: CardView, owner: string, boxQuery = '', choosingBranch = false): Screen {
  const { pokemon, evolutions, news } = view;
  const { species } = pokemon;
  const control = controlsOf('pokemon', owner, { id: pokemon.id, step: growthOf(pokemon) });
  const power = nextPowerUp(pokemon, species);
  const affordable = (cost: number): { style: 'success' | 'plain' } => ({
    style: view.candies >= cost ? 'success' : 'plain',
  });
  const branches = evolutions.map((into) => ({
    value: into.number,
    label: into.name,
    description: `${typeNames(english, into)} · CP ${figure(evolvedCp(pokemon, species, into))}`,
    emoji: typeEmoji(into.types[0]),
  }));
  const [only, another] = evolutions;
  const card: Screen = {
    embed: {
      title: `${dexNumber(species.number)} ${plain(calledBy(english, pokemon))}${marksOf(pokemon)}`,
      description: lines(
        news && `${newsLines(news, plain(species.name))}\n`,
        statsLine(english, species, pokemon.cp),
        `🍬 You have **${candies(view.candies, plain(species.name))}**`,
        evolutionLine(view),
        power ? `💪 Power up to CP ${figure(power.cp)}: ${candies(power.cost)}` : '💪 Fully powered up',
      ),
      color: colourOf(species),
      ...(pokemon.powerUps && { footer: { text: `${pokemon.powerUps} of ${MAX_POWER_UPS} power-ups used` } }),
    },
    picture: portrait(english, 'posing', species, pokemon.shiny),
  };
  if (choosingBranch && only) {
    const choice = menu(control('evolve', `0.${boxQuery}`), 'Evolve into…', branches);
    return { ...card, rows: [choice, row(button(control('open', boxQuery), 'Back'))] };
  }
  return {
    ...card,
    rows: [
      row(
        only &&
          button(another ? control('branch', boxQuery) : control('evolve', `${only.number}.${boxQuery}`), 'Evolve', {
            emoji: '🧬',
            ...affordable(evolutionCost(species)),
          }),
        power && button(control('power', boxQuery), 'Power up', { emoji: '💪', ...affordable(power.cost) }),
      ),
      row(
        button(
          control(pokemon.favourite ? 'unstar' : 'star', boxQuery),
          pokemon.favourite ? 'Unfavourite' : 'Favourite',
          { emoji: '⭐' },
        ),
        button(control('rename', boxQuery), 'Nickname', { emoji: '✏️' }),
      ),
      row(
        button(controlsOf('caught', owner)('open', boxQuery), 'My Pokémon', { emoji: '🎒' }),
        door(news?.kind === 'powered' && news.questDone ? 'profile' : 'search', owner),
        // It carries no seal, so it always asks first: a slip of the thumb must not cost a Pokémon.
        button(controlsOf('transfer', owner, { id: pokemon.id })('send'), 'Transfer', { emoji: '🍬' }),
      ),
    ],
  };
}

export function nicknameModal(owner: string, id: string, boxQuery: string): Modal {
  const field = {
    id: 'nickname',
    label: 'Nickname (leave it empty for none)',
    required: false,
    max_length: NICKNAME_LENGTH,
  };
  return modal(controlsOf('pokemon', owner, { id })('name', boxQuery), 'Give it a nickname', field);
}
