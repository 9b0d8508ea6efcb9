import type { Ban } from '../../engine/policy/bans.ts';
import type { BanView } from '../../game/host/bans.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, fromNow, lines, plain } from '../text.ts';

export function reasonLine({ reason }: Ban): string {
  return `> ${plain(reason)}`;
}

/** `name` is ready to quote. */
export function bannedLine({ t }: Language, name: string, until: number | null): string {
  return until === null ? t('host.ban.forGood', { name }) : t('host.ban.timed', { name, when: fromNow(until) });
}

export function mendedBansScreen({ kept }: { kept: number }, reader: Reader): Screen {
  const description = reader.t('damage.bans.mended', { count: kept });
  return { embed: { description, color: COLOURS.grass }, rows: [row(homeButton(reader))] };
}

export function banScreen({ trainer, ban }: BanView, reader: Reader): Screen {
  const { t } = reader;
  const name = bold(trainer.name);
  const description = ban
    ? lines(bannedLine(reader, name, ban.until), reasonLine(ban), '', t('host.ban.effect'))
    : t('host.ban.lifted', { name });
  return { embed: { description, color: ban ? COLOURS.red : COLOURS.grass }, rows: [row(homeButton(reader))] };
}
