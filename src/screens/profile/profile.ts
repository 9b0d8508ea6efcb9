// Home: a trainer's progress, their quests, one thing to do next, and the core commands.

import type { Claim, ProfileView } from '../../game/profile/profile.ts';
import { candyName } from '../candy-name.ts';
import { nextRegionLine } from '../catching/pokedex.ts';
import { seasonLine } from '../catching/season.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { titleName } from '../goals/words.ts';
import { eventLine } from '../host/event.ts';
import { COLOURS } from '../looks.ts';
import { type Destination, openButton } from '../navigation.ts';
import type { AddsToScreens } from '../offers.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bar, lines, plain } from '../text.ts';
import { entranceOf } from './more.ts';
import { suggestionOf } from './next-step.ts';
import { questLines } from './quests.ts';

function claimLines(reader: Reader, claim: Claim): string {
  const { t } = reader;
  if (claim.kind !== 'paid') return t(`profile.claim.${claim.kind}`);
  const { coins, candy, achievements, paidBefore } = claim.rewards;
  const [first] = achievements;
  return lines(
    candy
      ? t('profile.claim.coinsAndCandy', {
          coins,
          count: candy.count,
          species: plain(candyName(reader, candy.species)),
        })
      : coins > 0 && t('profile.claim.coins', { coins }),
    paidBefore > 0 && t('profile.claim.paidBefore', { count: paidBefore }),
    coins < claim.promised && t('profile.claim.less', { promised: claim.promised }),
    first && t('profile.claim.titles', { count: achievements.length, title: titleName(reader, first.id) }),
  );
}

function progressLines(view: ProfileView, reader: Reader): string {
  const { t } = reader;
  const { trainer, gates, dexTotal: total, coins, title, claim, season, event } = view;
  const caught = trainer.speciesCaught;
  const figures = [t('profile.coins', { coins })];
  if (title) figures.unshift(`🏅 **${titleName(reader, title)}**`);
  return lines(
    figures.join(' · '),
    `📕 ${bar(caught, total)} ${t('profile.species', { caught, total })}`,
    !claim && event && eventLine(reader, event),
    !claim && !event && caught > 0 && nextRegionLine(reader, gates, caught),
    !claim && !event && season && seasonLine(reader, season),
  );
}

/** With the core commands, the next step and More…, these make ten controls. */
const MOST_SHORTCUTS = 3;

interface Mention {
  to: Destination;
  words: string;
}

/** The modes that have news, even while they are off, and the one that is introduced today. */
function mentionsOf({ waitingIn, introduced }: ProfileView, reader: Reader): Mention[] {
  const areas: readonly AddsToScreens[] = reader.setup.areas;
  return areas.flatMap((area) => {
    const entrance = entranceOf(reader, area);
    if (!entrance) return [];
    const { to, about = '' } = entrance;
    if (area.homeNews && waitingIn.includes(area.name)) return { to, words: reader.t(area.homeNews) };
    return area.name === introduced ? { to, words: reader.t('profile.introduction', { about }) } : [];
  });
}

export function profileScreen(view: ProfileView, reader: Reader): Screen {
  const { t } = reader;
  const { trainer, buddy, claim } = view;
  const next = suggestionOf(view, reader);
  const mentions = mentionsOf(view, reader);
  const shortcuts = mentions.map(({ to }) => to);
  if (trainer.badges > 0) shortcuts.push('gym');
  const open = (to: Destination) => to !== next.opens && openButton(reader, to);
  return {
    embed: {
      title: `🏠 ${plain(trainer.name)}`,
      description: lines(
        claim && claimLines(reader, claim),
        progressLines(view, reader),
        ...mentions.map(({ words }) => words),
      ),
      fields: [{ name: t('profile.quests'), value: lines(questLines(view, reader), '', `👉 **${next.words}**`) }],
      color: buddy ? reader.colourOf(buddy.species) : COLOURS.grass,
    },
    rows: [
      row(next.button, open('search')),
      row(open('pokedex'), open('caught')),
      row(open('transfer'), open('battle'), button(controlsOf('profile', reader.id)('more'), t('profile.more'))),
      row(...shortcuts.slice(0, MOST_SHORTCUTS).map(open)),
    ],
  };
}
