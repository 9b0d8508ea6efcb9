import { SlashCommandSubcommandBuilder, SlashCommandUserOption } from 'discord.js';
import {
  type Answer,
  type Extension,
  type Feature,
  type Handler,
  type Options,
  readerFor,
  refuse,
  sharedReaderFor,
  show,
} from '../../discord/command.ts';
import { described } from '../../discord/definition.ts';
import { isRefused } from '../../engine/refusal.ts';
import type { Held } from '../../game/collection/listing.ts';
import type { Visit } from '../../game/game.ts';
import { notice } from '../../screens/notices.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import type { PlainKey } from '../../words/keys.ts';
import { comparePokedexes, openOtherProfile } from './moves/compare.ts';
import { postPokemon } from './moves/post.ts';
import { openPrivacy, setHidden } from './moves/privacy.ts';
import { comparisonScreen, otherProfileScreen } from './screens/compare.ts';
import { unpackComparisonQuery } from './screens/comparison-query.ts';
import { postScreen } from './screens/post.ts';
import { privacyScreen } from './screens/privacy.ts';

/** Adds `trainer:` to a command. For those who name themselves, the command runs as usual. */
function trainerOption(
  command: Extension['command'],
  description: PlainKey,
  showOther: (visit: Visit, trainerId: string, options: Options) => Promise<Answer>,
): Extension {
  return {
    command,
    option: described(new SlashCommandUserOption(), 'trainer', description),
    run(visit, options) {
      const other = options.getUser('trainer', true);
      if (other.id === visit.user.id) return undefined;
      if (other.bot) return Promise.resolve(refuse(visit, { refused: 'with-a-bot' }));
      return showOther(visit, other.id, options);
    },
  };
}

function showProfileOf(visit: Visit, trainerId: string): Promise<Answer> {
  return show(visit, openOtherProfile(visit, trainerId), otherProfileScreen);
}

async function showPokedexOf(visit: Visit, trainerId: string, options: Options): Promise<Answer> {
  const query = { trainerId, side: 'theirs', region: options.getString('region'), page: 0 } as const;
  const hasOtherOptions = options.getString('order') !== null || options.getString('species') !== null;
  const view = await comparePokedexes(visit, query);
  if (isRefused(view)) return refuse(visit, view);
  const reader = readerFor(visit);
  const aside = hasOtherOptions ? notice(reader, 'showcase.compare.otherOptions') : undefined;
  return { where: 'here', screen: comparisonScreen(view, reader), aside };
}

function showPrivacy(visit: Visit): Promise<Answer> {
  return show(visit, openPrivacy(visit), privacyScreen, 'private');
}

export const showcaseExtensions: Extension[] = [
  trainerOption('profile', 'showcase.option.profile', showProfileOf),
  trainerOption('pokedex', 'showcase.option.pokedex', showPokedexOf),
  {
    command: 'account',
    option: described(new SlashCommandSubcommandBuilder(), 'privacy', 'showcase.command.privacy'),
    run: showPrivacy,
  },
];

const compare: Handler = (visit, { argument }) =>
  show(visit, comparePokedexes(visit, unpackComparisonQuery(argument)), comparisonScreen);

/** The controls for looking at another trainer, and for posting a Pokémon. They have no slash command of their own. */
export const showcaseFeature: Feature<VerbOf<'showcase'>> = {
  audience: 'look-up',
  presses: {
    post(visit, { activity }) {
      const draw = (pokemon: Held) => postScreen(pokemon, visit.user.name, sharedReaderFor(visit));
      return show(visit, postPokemon(visit, activity), draw, 'public');
    },
    profile: (visit, { argument }) => showProfileOf(visit, argument),
    compare,
    page: compare,
    privacy: showPrivacy,
  },
};

/** Like `/account`, which opens it, it works in every channel. */
export const privacyFeature: Feature<VerbOf<'privacy'>> = {
  audience: 'private',
  anywhere: true,
  notPlay: true,
  presses: {
    hide: (visit) => show(visit, setHidden(visit, true), privacyScreen),
    reveal: (visit) => show(visit, setHidden(visit, false), privacyScreen),
  },
};
