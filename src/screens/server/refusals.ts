import type { Incense } from '../../engine/server/incense.ts';
import type { ServerRefusal } from '../../engine/server/refusals.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import type { Explanation, Explanations } from '../explanation.ts';
import type { Reader } from '../reader.ts';
import { fromNow, lines } from '../text.ts';
import { incenseButton, nextSpawnButton } from './incense.ts';

const CHANNELS_NAMED = 5;

/** Leads to the incense's next spawn if there is one, and otherwise to a search. */
function withWayOn(words: string, incense: Incense | undefined, reader: Reader): Explanation {
  return incense ? { words, buttons: [nextSpawnButton(reader, incense)] } : { words, next: 'search' };
}

export const serverRefusals: Explanations<ServerRefusal> = {
  'servers-only': (_, { t }) => t('settings.refused.serversOnly'),
  'managers-only': (_, { t }) => t('settings.refused.managersOnly'),
  'settings-unreadable': ({ isClosed }, { t }) => ({
    words: lines(t('damage.settings.found'), isClosed && t('damage.settings.channelsLost')),
    buttons: [button(controlsOf('settings', '')('mend'), t('damage.mend'), { style: 'primary' })],
  }),
  'everyone-role': (_, { t }) => t('settings.refused.everyoneRole'),
  'already-guessed': ({ incense }, reader) => withWayOn(reader.t('spawn.refused.alreadyGuessed'), incense, reader),
  'spawn-taken': ({ incense }, reader) => withWayOn(reader.t('spawn.refused.gone'), incense, reader),
  'spawn-left': ({ incense }, reader) => withWayOn(reader.t('spawn.refused.gone'), incense, reader),
  'spawn-still-out': ({ until }, { t }) => t('incense.refused.stillOut', { when: fromNow(until) }),
  'incense-burning': ({ incense }, reader) => withWayOn(reader.t('incense.refused.burning'), incense, reader),
  'incense-over': (_, reader) => ({ words: reader.t('incense.refused.over'), buttons: [incenseButton(reader)] }),
  'no-spawns-here'({ elsewhere }, { t, oneOf }) {
    if (elsewhere.length === 0) return t('incense.refused.noSpawns');
    const channels = oneOf(elsewhere.slice(0, CHANNELS_NAMED).map((id) => `<#${id}>`));
    return t('incense.refused.elsewhere', { channels });
  },
};
