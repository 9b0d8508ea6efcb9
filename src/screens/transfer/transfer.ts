import { NO_FILTER } from '../../engine/collection/filter.ts';
import { type Protection, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import type { Page } from '../../game/collection/listing.ts';
import { sealOf, type TransferRequest, type TransferView } from '../../game/transfer/transfer.ts';
import { english } from '../../words/language.ts';
import { packFilter } from '../collection/box-query.ts';
import { calledBy, pokemonLine, pokemonOption } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, type MenuOption, menu, row } from '../controls.ts';
import { allOf, candies, door, figure, QUEST_DONE } from '../legacy.ts';
import { COLOURS, colourOf, speciesLabel, typeEmoji } from '../looks.ts';
import { pager } from '../navigation.ts';
import { portrait } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

const WARNINGS: Record<Protection, string> = { favourite: 'a favourite', shiny: 'shiny', team: 'on your team' };

export function cancelButton(owner: string, transferred: number): Button {
  return button(controlsOf('transfer', owner)('cancel', transferred), 'Cancel');
}

export function duplicatesButton(owner: string): Button {
  return button(
    controlsOf('transfer', owner)('bulk', packFilter({ ...NO_FILTER, marks: ['duplicates'] })),
    'Clear duplicates…',
  );
}

export function unpackTransferRequest(argument: string): TransferRequest {
  const [page, species, cp] = argument.split('.');
  return { page: Number(page), species: species || null, cp: Number(cp) || null };
}

function chooser(
  owner: string,
  verb: 'species' | 'pick',
  question: string,
  { choices, transferred }: { choices: Page<unknown>; transferred: number },
  options: MenuOption[],
  request = '',
): Screen {
  const control = controlsOf('transfer', owner);
  return {
    embed: {
      title: '🍬 Transfer to the Professor',
      description: `${question} You get ${candies(TRANSFER_CANDY)} of its species, and it does not come back.`,
      color: COLOURS.gold,
      ...(choices.pages > 1 && { footer: { text: `Page ${choices.page + 1} of ${choices.pages}` } }),
    },
    rows: [
      menu(control(verb), verb === 'species' ? 'Choose a species…' : 'Choose the one to send…', options),
      row(...pager(english, choices, (page) => control('page', `${page}.${request}`))),
      row(cancelButton(owner, transferred), verb === 'species' && duplicatesButton(owner)),
    ],
  };
}

export function transferScreen(view: TransferView, owner: string): Screen {
  if (view.stage === 'species') {
    const options = view.choices.items.map((one) => ({
      value: one.number,
      label: speciesLabel(english, one),
      description: `${figure(one.count)} held`,
      emoji: typeEmoji(one.types[0]),
    }));
    return chooser(owner, 'species', 'Which species?', view, options);
  }
  if (view.stage === 'pokemon') {
    const options = view.choices.items.map((one) => ({
      ...pokemonOption(english, one),
      value: `${one.id}:${sealOf(one)}`,
    }));
    return chooser(
      owner,
      'pick',
      'Which one? It goes as soon as you choose.',
      view,
      options,
      `${view.species ?? ''}.${view.cp ?? ''}`,
    );
  }
  const { pokemon } = view;
  const [name, species] = [plain(calledBy(english, pokemon)), plain(pokemon.species.name)];
  if (view.stage === 'sent') {
    const paid = `🍬 +${candies(TRANSFER_CANDY, species)} (you have ${figure(view.candies)})`;
    return {
      embed: {
        title: `${name} went to the Professor`,
        description: lines(`CP ${figure(pokemon.cp)}`, paid, view.questDone && QUEST_DONE),
        color: colourOf(pokemon.species),
      },
      rows: [
        row(
          door('search', owner, { style: 'success' }),
          door('transfer', owner, { label: 'Send another' }),
          door(view.questDone ? 'profile' : 'caught', owner),
        ),
      ],
    };
  }
  const warning =
    view.protections.length > 0 && `⚠️ This one is **${allOf(view.protections.map((reason) => WARNINGS[reason]))}**.`;
  const send = controlsOf('transfer', owner, { id: pokemon.id })('send', sealOf(pokemon, view.protections));
  return {
    embed: {
      title: `Send ${name} away for good?`,
      description: lines(pokemonLine(english, pokemon), warning, `You would get ${candies(TRANSFER_CANDY, species)}.`),
      color: COLOURS.red,
    },
    picture: portrait(english, 'posing', pokemon.species, pokemon.shiny),
    rows: [row(cancelButton(owner, view.transferred), button(send, 'Transfer for good', { style: 'danger' }))],
  };
}

export function cancelledScreen(owner: string, sentSince = 0): Screen {
  return {
    content:
      sentSince > 0
        ? `Nobody else will be sent, but ${figure(sentSince)} Pokémon went to the Professor before you pressed Cancel.`
        : 'Transfer cancelled. Nobody was sent.',
    rows: [row(door('search', owner, { style: 'success' }), door('caught', owner))],
  };
}
