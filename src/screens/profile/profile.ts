// Home: a trainer's progress, the day's quests, and a button for every mode.
import { DAY } from '../../engine/calendar.ts';
import { isDue, QUEST_CANDY, type Quest } from '../../engine/profile/quests.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { Claim, ProfileView } from '../../game/profile/profile.ts';
import { nextRegionLine } from '../catching/pokedex.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { languageButton } from '../language/language.ts';
import { COLOURS, colourOf } from '../looks.ts';
import { type Destination, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bar, fromNow, lines, plain } from '../text.ts';

function claimLine({ t, speciesName }: Reader, claim: Claim): string {
  if (claim.kind !== 'paid') return t(`profile.claim.${claim.kind}`);
  return t('profile.claim.paid', { count: claim.candies, species: plain(speciesName(claim.species)) });
}

function progressLines({ trainer, gates, gyms }: ProfileView, reader: Reader): string {
  const { t } = reader;
  const caught = trainer.speciesCaught;
  const openGates = gates.filter(({ open }) => open);
  const total = openGates.reduce((sum, { region }) => sum + region.species.length, 0);
  const badges = gyms.slice(0, trainer.badges).map(({ emoji }) => emoji);
  return lines(
    `📕 ${bar(caught, total)} ${t('profile.species', { caught, total })}`,
    nextRegionLine(reader, gates, caught),
    t('profile.held', { held: heldBy(trainer) }),
    t('profile.streak', { streak: trainer.streak, best: trainer.bestStreak }),
    badges.length > 0 ? t('profile.badges', { badges: badges.join(' ') }) : t('profile.noBadges'),
  );
}

function questLine({ t, figure }: Reader, quest: Quest): string {
  const task = t(`profile.quest.${quest.deed}`, { goal: quest.goal });
  if (quest.claimed) return `✅ ${task}`;
  if (isDue(quest)) return `🎁 **${task}**`;
  return `▫️ ${task} (${figure(quest.progress)}/${figure(quest.goal)})`;
}

function rewardLine({ buddy, day }: ProfileView, { t, speciesName }: Reader): string {
  const terms = { count: QUEST_CANDY, when: fromNow((day + 1) * DAY) };
  if (!buddy) return t('profile.reward', terms);
  return t('profile.rewardIn', { ...terms, species: plain(speciesName(buddy.species)) });
}

function controlRows({ quests, day, inServer }: ProfileView, reader: Reader): Row[] {
  const { t } = reader;
  const control = controlsOf('profile', reader.id);
  const open = (...destinations: Destination[]) => destinations.map((one) => openButton(reader, one));
  const count = quests.filter(isDue).length * QUEST_CANDY;
  const claimButton = button(control('claim', day), t('profile.claimButton', { count }), {
    style: 'success',
    emoji: '🎁',
  });
  return [
    row(openButton(reader, 'search', { style: count > 0 ? 'plain' : 'success' }), count > 0 && claimButton),
    row(...open('battle', 'gym', 'trail')),
    row(...open('daily', 'caught', 'shop'), languageButton(reader)),
    row(...open('pokedex', 'team', 'transfer')),
    row(
      button(control('records'), t('profile.recordsButton'), { emoji: '📈' }),
      inServer && openButton(reader, 'leaderboard'),
    ),
  ];
}

export function profileScreen(view: ProfileView, reader: Reader): Screen {
  const { t } = reader;
  const { trainer, quests, buddy, claim } = view;
  const questLines = quests.map((quest) => questLine(reader, quest));
  return {
    embed: {
      title: `🏠 ${plain(trainer.name)}`,
      description: lines(claim && claimLine(reader, claim), '', progressLines(view, reader)),
      fields: [{ name: t('profile.quests'), value: lines(...questLines, rewardLine(view, reader)) }],
      color: buddy ? colourOf(buddy.species) : COLOURS.grass,
      footer: { text: t('profile.together') },
    },
    rows: controlRows(view, reader),
  };
}
