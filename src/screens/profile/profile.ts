// Home: a trainer's progress, their quests, one thing to do next, and a button for every mode.

import type { Claim, ProfileView } from '../../game/profile/profile.ts';
import { nextRegionLine } from '../catching/pokedex.ts';
import { seasonLine } from '../catching/season.ts';
import { row } from '../controls.ts';
import { titleName } from '../goals/words.ts';
import { eventLine } from '../host/event.ts';
import { COLOURS } from '../looks.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bar, lines, plain } from '../text.ts';
import { modeRows, smallPrint } from './modes.ts';
import { suggestionOf } from './next-step.ts';
import { questLines } from './quests.ts';

function claimLines(reader: Reader, claim: Claim): string {
  const { t, speciesName } = reader;
  if (claim.kind !== 'paid') return t(`profile.claim.${claim.kind}`);
  const { coins, candy, achievements, paidBefore } = claim.rewards;
  const [first] = achievements;
  return lines(
    candy
      ? t('profile.claim.coinsAndCandy', { coins, count: candy.count, species: plain(speciesName(candy.species)) })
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

/** What came of a claim takes the room of the small print. */
export function profileScreen(view: ProfileView, reader: Reader): Screen {
  const { t } = reader;
  const { buddy, claim } = view;
  const next = suggestionOf(view, reader);
  const footer = claim ? undefined : smallPrint(view, reader);
  return {
    embed: {
      title: `🏠 ${plain(view.trainer.name)}`,
      description: lines(claim && claimLines(reader, claim), progressLines(view, reader)),
      fields: [{ name: t('profile.quests'), value: lines(questLines(view, reader), `👉 **${next.words}**`) }],
      color: buddy ? reader.colourOf(buddy.species) : COLOURS.grass,
      ...(footer && { footer: { text: footer } }),
    },
    rows: [row(next.button, next.opens !== 'search' && openButton(reader, 'search')), ...modeRows(view, reader)],
  };
}
