// The trainer card. The picture has no words, so the message says all that it shows.
import { GYMS_IN_A_LEAGUE } from '../../engine/battle/league.ts';
import { isChampionOf } from '../../game/battle/league.ts';
import type { TrainerCardView } from '../../game/profile/trainer-card.ts';
import { pictureOf } from '../../pictures/picture.ts';
import { drawTrainerCard, FINISHES, type TrainerCard } from '../../pictures/trainer-card.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { titleName } from '../goals/words.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

/** The argument with which Home's `open` leads to the card. */
export const TRAINER_CARD = 'card';

const COUNTS = ['species', 'catches', 'shinies', 'mastered', 'streak'] as const;

function honoursOf({ leagues, regions }: TrainerCardView): Record<'badges' | 'cups' | 'diplomas' | 'gilded', number> {
  return {
    badges: leagues.reduce((total, { badges }) => total + Math.min(badges, GYMS_IN_A_LEAGUE), 0),
    cups: leagues.filter(isChampionOf).length,
    diplomas: regions.filter(({ diploma }) => diploma).length,
    gilded: regions.filter(({ diploma }) => diploma === 'gilded').length,
  };
}

/** It goes by the share of all cups and diplomas that the trainer has. */
function finishOf(view: TrainerCardView): TrainerCard['finish'] {
  const { cups, diplomas } = honoursOf(view);
  const share = (cups + diplomas) / (view.leagues.length + view.regions.length);
  if (share === 1) return 'gold';
  if (share >= 0.5) return 'purple';
  return share > 0 ? 'blue' : 'green';
}

/** Those of the league in which the trainer has most, and of the latest among equals. */
function badgesShown({ leagues }: TrainerCardView, reader: Reader): TrainerCard['badges'] {
  const best =
    leagues
      .filter(({ badges }) => badges > 0)
      .sort((a, b) => a.badges - b.badges)
      .at(-1) ?? leagues[0];
  if (!best) return [];
  const gyms = best.league.leaders.filter(({ isChampion }) => !isChampion);
  return gyms.map(({ type, place }) => (place < best.badges ? reader.colourOf({ types: [type] }) : null));
}

function countsShown({ counts }: TrainerCardView): TrainerCard['counts'] {
  return COUNTS.filter((name) => name === 'species' || counts[name] > 0).map((name) => [name, counts[name]]);
}

function cardPicture(view: TrainerCardView, reader: Reader): Screen['picture'] {
  const { team, leagues, regions } = view;
  const names = team.map(({ species }) => reader.speciesName(species));
  return {
    of: pictureOf(drawTrainerCard, {
      kind: 'trainer-card',
      finish: finishOf(view),
      type: team[0]?.species.types[0],
      looks: team.map(({ species, shiny = false }) => ({ sprite: species.sprite, shiny })),
      counts: countsShown(view),
      badges: badgesShown(view, reader),
      cups: leagues.filter(({ open, badges }) => open || badges > 0).map(isChampionOf),
      diplomas: regions.filter(({ open, diploma }) => open || diploma).map(({ diploma }) => diploma),
    }),
    alt: reader.t('card.alt', { count: names.length, names: reader.allOf(names) }),
  };
}

function countLines(view: TrainerCardView, { t }: Reader): string[] {
  const { badges, cups, diplomas, gilded } = honoursOf(view);
  const words = [
    ...countsShown(view).map(([name, count]) =>
      t(name === 'mastered' ? 'expert.count' : `card.count.${name}`, { count }),
    ),
    badges > 0 && t('card.badges', { count: badges }),
    cups > 0 && t('card.cups', { count: cups }),
  ].filter((one) => one !== false);
  // A phone has room for two on a line.
  const pairs = Array.from({ length: Math.ceil(words.length / 2) }, (_, at) =>
    words.slice(2 * at, 2 * at + 2).join(' · '),
  );
  return diplomas > 0 ? [...pairs, t('card.diplomas', { count: diplomas, gilded })] : pairs;
}

function cardFace(view: TrainerCardView, reader: Reader): Screen {
  const { trainerName, title, team } = view;
  const names = team.map(({ nickname, species }) => plain(nickname ?? reader.speciesName(species)));
  return {
    embed: {
      author: { name: reader.t('card.heading') },
      title: plain(trainerName),
      description: lines(
        title && `🏅 **${titleName(reader, title)}**`,
        ...countLines(view, reader),
        names.length > 0 && `-# ${reader.t('card.team', { names: reader.allOf(names) })}`,
      ),
      color: FINISHES[finishOf(view)].body,
    },
    picture: cardPicture(view, reader),
  };
}

export function trainerCardScreen(view: TrainerCardView, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('profile', reader.id);
  const post = button(control('post-card', view.posted), t('hall.post'), { style: 'success', emoji: '📣' });
  const hasTeam = view.team.length > 0;
  return {
    ...cardFace(view, reader),
    rows: [
      row(hasTeam ? view.hasAudience && post : openButton(reader, 'search', { style: 'success' }), homeButton(reader)),
      row(
        button(control('achievements'), t('achievements.open'), { emoji: '🏅' }),
        hasTeam && openButton(reader, 'team'),
      ),
    ],
  };
}

/** The copy for the channel. Its one button opens a new message, so nothing ever replaces the picture. */
export function postedCardScreen(view: TrainerCardView, reader: Reader): Screen {
  const mine = button(controlsOf('profile', '')('open', TRAINER_CARD), reader.t('card.mine'));
  return { ...cardFace(view, reader), rows: [row(mine)] };
}
