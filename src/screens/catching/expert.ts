// What expert searches and mastery add to the screens of a search and of the Pokédex.
import { ANSWERS_TO_KNOW } from '../../engine/catching/expert.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { Mastery } from '../../engine/encounter.ts';
import type { Species } from '../../engine/species.ts';
import { pictureOf } from '../../pictures/picture.ts';
import { drawSilhouette } from '../../pictures/silhouette.ts';
import type { Language } from '../../words/language.ts';
import { paymentLine } from '../coins/payment.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

/** It is given only the sprite, so that no other fact about the species can reach the message. */
export function silhouetteScreen({ t }: Language, sprite: Species['sprite'], question: string): Screen {
  return {
    embed: { title: t('expert.title'), description: question, color: COLOURS.blue },
    picture: { of: pictureOf(drawSilhouette, { kind: 'silhouette', sprite }), alt: t('expert.alt') },
  };
}

export function masteryLines(language: Language, mastery: Mastery): string {
  const { t, regionName } = language;
  const news = [mastery.first && t('expert.mastered'), mastery.full > 0 && paymentLine(language, mastery)];
  return lines(
    news.filter(Boolean).join(' ') || undefined,
    mastery.gilded !== undefined && t('expert.gilded', { region: plain(regionName(mastery.gilded)) }),
  );
}

export function switchedLine({ t }: Language, on: boolean): string {
  return on ? t('expert.on', { answers: ANSWERS_TO_KNOW }) : t('expert.off');
}

/** For a species' own page: how far it is from being mastered. One that cannot be has no such line. */
export function masteryProgress({ t }: Language, species: Species, entry: DexEntry): string | undefined {
  if (entry.mastered) return t('expert.entry.mastered');
  if (!entry.caught || species.sprite === null || species.retired) return undefined;
  const answers = ANSWERS_TO_KNOW - entry.timesRight;
  return `-# ${answers > 0 ? t('expert.entry.toKnow', { answers }) : t('expert.entry.toMaster')}`;
}
