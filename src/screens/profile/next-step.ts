// Home's suggestion: a sentence, and the button that does it.
import type { StepTarget } from '../../game/profile/next-step.ts';
import type { ProfileView } from '../../game/profile/profile.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button } from '../controls.ts';
import { type Destination, openButton } from '../navigation.ts';
import { offersTo } from '../offers.ts';
import type { Reader } from '../reader.ts';
import { questTask } from './quests.ts';

export interface Suggestion {
  words: string;
  button: Button;
  /** Set when the button opens a mode. */
  opens?: Destination;
}

const WHERE_TO_GO = {
  'first-catch': 'search',
  'make-room': 'transfer',
  answer: 'search',
  track: 'track',
  'no-searches': 'battle',
  search: 'search',
} as const satisfies Record<string, Destination>;

export function opening(reader: Reader, opens: Destination, words: string): Suggestion {
  return { words, opens, button: openButton(reader, opens, { style: 'success' }) };
}

function leadingTo(reader: Reader, place: StepTarget, words: string): Suggestion {
  if ('command' in place) return opening(reader, place.command as Destination, words);
  if ('grow' in place) {
    const id = controlsOf('pokemon', reader.id)('grow', place.grow);
    return { words, button: button(id, reader.t('profile.cardButton'), { style: 'success', emoji: '🔎' }) };
  }
  const id = controlsOf('gym', reader.id)(place.choice === 'best' ? 'best' : 'lobby', place.leader.id);
  return { words, opens: 'gym', button: { ...openButton(reader, 'gym', { style: 'success' }), custom_id: id } };
}

export function suggestionOf({ next, day, due, waitingIn }: ProfileView, reader: Reader): Suggestion {
  const { t } = reader;
  const waiting = offersTo(reader).find(({ name, homeStep }) => homeStep && waitingIn.includes(name));
  const comesFirst = next.kind === 'claim' || next.kind === 'make-room';
  if (waiting?.homeStep && !comesFirst) return waiting.homeStep(reader);
  switch (next.kind) {
    case 'claim': {
      const id = controlsOf('profile', reader.id)('claim', `${day}:${due.coins}`);
      const label = due.coins > 0 ? t('profile.claimButton', { coins: due.coins }) : t('achievements.claim');
      const count = due.achievements.length;
      const words = count > 0 ? t('profile.next.achievements', { count }) : t('profile.next.claim');
      return { words, button: button(id, label, { style: 'success', emoji: '🎁' }) };
    }
    case 'unplayed': {
      const mode = offersTo(reader).find(({ name }) => name === next.mode);
      return mode?.homeStep?.(reader) ?? opening(reader, 'search', t('profile.next.search'));
    }
    case 'evolve': {
      const id = controlsOf('caught', reader.id)('evolutions');
      const evolve = button(id, t('profile.evolveButton'), { style: 'success', emoji: '🧬' });
      return { words: t('profile.next.evolve', { count: next.count }), button: evolve };
    }
    case 'first-gym':
      return leadingTo(reader, next.gym, t('profile.next.first-gym'));
    case 'league':
      return leadingTo(
        reader,
        next.gym,
        t('profile.next.league', { region: reader.regionName(next.gym.leader.region) }),
      );
    case 'quest':
      return leadingTo(reader, next.place, t('profile.next.quest', { task: questTask(reader, next.quest) }));
    default:
      return opening(reader, WHERE_TO_GO[next.kind], t(`profile.next.${next.kind}`));
  }
}
