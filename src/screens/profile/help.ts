// /help: the five core commands first, and a page for each other topic.

import type { Game } from '../../game/game.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, type LinkButton, linkButton, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import { offeredLines } from '../offers.ts';
import { anyone, type Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

export const HELP_TOPICS = ['start', 'collect', 'play', 'together', 'data'] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** The core's lines, and the place of the modes' among them. */
const LINES = {
  start: ['search', 'pokedex', 'caught', 'transfer', 'battle'],
  collect: ['profile', 'pokemon', 'track', 'expert', 'goals', 'modes'],
  play: ['team', 'gym', 'modes'],
  together: ['modes', 'card', 'leaderboard', 'spawns', 'ping', 'settings', 'mod'],
  data: ['account', 'modes', 'host', 'help'],
} as const;

function entries(reader: Reader, topic: HelpTopic): string[] {
  const modes = topic === 'start' ? [] : offeredLines(reader, topic);
  return LINES[topic].flatMap((name) => (name === 'modes' ? modes : reader.t(`help.line.${name}`)));
}

function topicButton(reader: Reader, topic: HelpTopic, shown: HelpTopic): Button {
  const id = controlsOf('help', reader.id)('topic', topic);
  return button(id, reader.t(`help.topic.${topic}`), topic === shown ? { style: 'primary', disabled: true } : {});
}

type OwnerLinks = Pick<Game, 'privacyUrl' | 'supportUrl'>;

const TOPICS_WITH_LINKS: readonly HelpTopic[] = ['start', 'data'];

function linkButtons({ t }: Reader, { privacyUrl, supportUrl }: OwnerLinks): LinkButton[] {
  const links: LinkButton[] = [];
  if (privacyUrl) links.push(linkButton(privacyUrl, t('help.privacyLink')));
  if (supportUrl) links.push(linkButton(supportUrl, t('help.supportLink')));
  return links;
}

/** Search and Home have no owner, so each opens in a new message and the help stays. */
export function helpScreen(reader: Reader, topic: HelpTopic, links: OwnerLinks): Screen {
  const { t } = reader;
  const anybody = anyone(reader);
  return {
    embed: {
      title: t('help.title'),
      description: lines(
        t(`help.intro.${topic}`),
        '',
        ...entries(reader, topic),
        topic === 'start' && `\n${t('help.more')}`,
      ),
      color: COLOURS.grass,
      footer: { text: t('help.disclaimer') },
    },
    rows: [
      row(openButton(anybody, 'search', { style: 'success' }), homeButton(anybody)),
      row(...HELP_TOPICS.map((one) => topicButton(reader, one, topic))),
      row(...(TOPICS_WITH_LINKS.includes(topic) ? linkButtons(reader, links) : [])),
    ],
  };
}
