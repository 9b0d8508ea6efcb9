// /help: the five core commands first, and a page for each other topic.

import type { Game } from '../../game/game.ts';
import type { PlainKey } from '../../words/keys.ts';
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
function entries(reader: Reader, topic: HelpTopic): string[] {
  const say = (...keys: PlainKey[]) => keys.map((key) => reader.t(key));
  if (topic === 'start') {
    return say('help.line.search', 'help.line.pokedex', 'help.line.caught', 'help.line.transfer', 'help.line.battle');
  }
  const modes = offeredLines(reader, topic);
  switch (topic) {
    case 'collect':
      return [
        ...say('help.line.profile', 'help.line.pokemon', 'help.line.track', 'help.line.expert', 'help.line.goals'),
        ...modes,
      ];
    case 'play':
      return [...say('help.line.team', 'help.line.gym'), ...modes];
    case 'together':
      return [
        ...modes,
        ...say(
          'help.line.card',
          'help.line.leaderboard',
          'help.line.spawns',
          'help.line.ping',
          'help.line.settings',
          'help.line.mod',
        ),
      ];
    case 'data':
      return [...say('help.line.account'), ...modes, ...say('help.line.host', 'help.line.help')];
  }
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
