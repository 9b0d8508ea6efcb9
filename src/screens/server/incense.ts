import { INCENSE_PRICE, type Incense, SPAWNS_PER_INCENSE } from '../../engine/server/incense.ts';
import type { IncenseOffer } from '../../game/server/incense.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

const EMOJI = '🪔';

/** Opens the offer, privately. */
export function incenseButton(reader: Reader): Button {
  return button(controlsOf('spawn', reader.id)('incense'), reader.t('incense.name'), { emoji: EMOJI });
}

export function nextSpawnButton({ t }: Reader, { id, left }: Incense): Button {
  return button(controlsOf('spawn', '', { id })('next'), t('incense.next', { left }), {
    style: 'success',
    emoji: EMOJI,
  });
}

export function incenseOfferScreen({ coins }: IncenseOffer, reader: Reader): Screen {
  const { t } = reader;
  const light = button(controlsOf('spawn', reader.id)('light'), t('incense.light', { price: INCENSE_PRICE }), {
    style: coins >= INCENSE_PRICE ? 'success' : 'plain',
    emoji: '🪙',
  });
  return {
    embed: {
      title: `${EMOJI} ${t('incense.name')}`,
      description: lines(t('incense.offer', { count: SPAWNS_PER_INCENSE }), t('incense.coins', { coins })),
      color: COLOURS.gold,
    },
    rows: [row(light, homeButton(reader))],
  };
}

/** The whole channel sees it, so `reader` is the shared one. */
export function incenseLitScreen(incense: Incense, buyer: string, reader: Reader): Screen {
  const { t } = reader;
  return {
    embed: {
      title: `${EMOJI} ${t('incense.lit', { buyer: plain(buyer) })}`,
      description: t('incense.coming', { count: incense.left }),
      color: COLOURS.gold,
    },
    rows: [row(nextSpawnButton(reader, incense), homeButton(reader))],
  };
}
