import type { APIEmbedField } from 'discord.js';
import type { Inspection } from '../../game/host/inspect.ts';
import type { Turn } from '../../game/turn.ts';
import type { PlainKey } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { AddsToScreens } from '../offers.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

export function dealingsField({ t }: Language, title: PlainKey, entries: readonly string[]): APIEmbedField {
  return { name: t(title), value: lines(...entries.map((entry) => `- ${entry}`)) || t('host.dealings.none') };
}

/** The modes that are off are asked too, since what passed through them still counts. */
export async function dealingsFields(turn: Turn, reader: Reader): Promise<APIEmbedField[]> {
  const areas: readonly AddsToScreens[] = reader.setup.areas;
  const fields: APIEmbedField[] = [];
  for (const { dealings } of areas) {
    if (dealings) fields.push(await dealings(turn, reader));
  }
  return fields;
}

export function dealingsScreen({ trainer, dealings }: Inspection<APIEmbedField[]>, reader: Reader): Screen {
  return {
    embed: {
      title: `🤝 ${plain(trainer.name)}`,
      fields: dealings,
      color: COLOURS.blue,
    },
    rows: [row(homeButton(reader))],
  };
}
