import type { Evidence, Sign, Suspect } from '../../engine/rhythm/rhythm.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { Inspection } from '../../game/host/inspect.ts';
import type { Page } from '../../game/paging.ts';
import { DAYS_LISTED } from '../../game/rhythm/rhythm.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, pager } from '../navigation.ts';
import { shortName } from '../powers/action-log.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { fromNow, lines, plain } from '../text.ts';
import { bannedLine, reasonLine } from './bans.ts';
import { giftsButton } from './gifts.ts';

function signsLine({ t }: Language, signs: readonly Sign[]): string {
  return `⚠️ ${signs.map((sign) => t(`host.sign.${sign}`)).join(' · ')}`;
}

function progressLines({ trainer, coins, ban, hasDamage }: Inspection, language: Language): string {
  const { t } = language;
  const { guesses, catches, speciesCaught } = trainer;
  return lines(
    ban && bannedLine(language, shortName(trainer.name), ban.until),
    ban !== undefined && ban.reason !== '' && reasonLine(ban),
    hasDamage && t('host.inspect.damaged'),
    t('host.inspect.progress', { held: heldBy(trainer), species: speciesCaught, coins }),
    guesses > 0 && t('host.inspect.accuracy', { guesses, right: catches / guesses }),
  );
}

function rhythmLines(evidence: Evidence | undefined, language: Language): string {
  const { t } = language;
  if (!evidence) return t('host.inspect.noPace');
  const { answers, rightShare, answerMs, gapMs, driftMs, activeHours, signs } = evidence;
  return lines(
    t('host.inspect.recent', { answers, right: rightShare }),
    t('host.inspect.speed', { answer: answerMs / 1000, gap: gapMs / 1000, drift: driftMs / 1000 }),
    t('host.inspect.hours', { hours: activeHours }),
    signs.length > 0 && signsLine(language, signs),
  );
}

export function inspectionScreen(view: Inspection, reader: Reader): Screen {
  const { t } = reader;
  const { id } = view.trainer;
  const dealingsButton = button(controlsOf('host', reader.id, { id })('dealings'), t('host.dealings.button'), {
    emoji: '🤝',
  });
  return {
    embed: {
      title: `🔎 ${plain(view.trainer.name)}`,
      description: progressLines(view, reader),
      fields: [{ name: t('host.inspect.pace'), value: rhythmLines(view.evidence, reader) }],
      color: view.ban ? COLOURS.red : COLOURS.blue,
      footer: { text: id },
    },
    rows: [row(dealingsButton, giftsButton(reader, id)), row(homeButton(reader))],
  };
}

export function suspectsScreen(view: Page<Suspect>, reader: Reader): Screen {
  const { t } = reader;
  const id = controlsOf('host', reader.id);
  const entries = view.items.map(({ name, at, signs }) =>
    lines(`${shortName(name)} · ${fromNow(at)}`, signsLine(reader, signs)),
  );
  const options = view.items.map((suspect) => ({ value: suspect.id, label: suspect.name }));
  return {
    embed: {
      title: t('host.suspects.title'),
      description: lines(...entries) || t('host.suspects.none', { days: DAYS_LISTED }),
      color: COLOURS.blue,
      footer: { text: t('host.suspects.caution') },
    },
    rows: [
      menu(id('inspect'), t('host.suspects.menu'), options),
      row(...pager(reader, view, (page) => id('suspects', page)), homeButton(reader)),
    ],
  };
}
