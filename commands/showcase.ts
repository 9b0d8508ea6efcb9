import type { User } from 'discord.js';
import {
  type Answer,
  type Feature,
  type Handler,
  type Options,
  readerFor,
  refuse,
  sharedReaderFor,
  show,
} from '../src/discord/command.ts';
import { isRefused } from '../src/engine/refusal.ts';
import type { Held } from '../src/game/collection/listing.ts';
import type { Visit } from '../src/game/game.ts';
import { comparePokedexes, openOtherProfile } from '../src/modes/showcase/moves/compare.ts';
import { postPokemon } from '../src/modes/showcase/moves/post.ts';
import { openPrivacy, setHidden } from '../src/modes/showcase/moves/privacy.ts';
import { comparisonScreen, otherProfileScreen } from '../src/modes/showcase/screens/compare.ts';
import { unpackComparisonQuery } from '../src/modes/showcase/screens/comparison-query.ts';
import { postScreen } from '../src/modes/showcase/screens/post.ts';
import { privacyScreen } from '../src/modes/showcase/screens/privacy.ts';
import { notice } from '../src/screens/notices.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** The user in a command's `trainer` option, unless it is the one who asks. */
export function otherTrainerIn(visit: Visit, options: Options): User | undefined {
  const user = options.getUser('trainer');
  return user && user.id !== visit.user.id ? user : undefined;
}

/** `/profile trainer:` */
export async function showProfileOf(visit: Visit, other: User): Promise<Answer> {
  if (other.bot) return refuse(visit, { refused: 'with-a-bot' });
  return show(visit, openOtherProfile(visit, other.id), otherProfileScreen);
}

/** `/pokedex trainer:` */
export async function showPokedexOf(visit: Visit, other: User, options: Options): Promise<Answer> {
  if (other.bot) return refuse(visit, { refused: 'with-a-bot' });
  const query = { trainerId: other.id, side: 'theirs', region: options.getString('region'), page: 0 } as const;
  const hasOtherOptions = options.getString('order') !== null || options.getString('species') !== null;
  const view = await comparePokedexes(visit, query);
  if (isRefused(view)) return refuse(visit, view);
  const reader = readerFor(visit);
  const aside = hasOtherOptions ? notice(reader, 'showcase.compare.otherOptions') : undefined;
  return { where: 'here', screen: comparisonScreen(view, reader), aside };
}

/** `/account privacy` */
export function showPrivacy(visit: Visit): Promise<Answer> {
  return show(visit, openPrivacy(visit), privacyScreen, 'private');
}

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
    profile: (visit, { argument }) => show(visit, openOtherProfile(visit, argument), otherProfileScreen),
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
