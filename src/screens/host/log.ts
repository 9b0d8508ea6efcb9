import type { LoggedAction } from '../../engine/powers/actions.ts';
import type { ActionPage } from '../../game/powers/action-log.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { actionLogScreen } from '../powers/action-log.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { fromNow, lines, plain } from '../text.ts';
import { eventTerms, replacedLine } from './event.ts';
import { prizeName } from './gifts.ts';

function describe({ deed }: LoggedAction, name: string, language: Language): string {
  const { t } = language;
  switch (deed.kind) {
    case 'gave':
    case 'took-back':
      return t(`host.deed.${deed.kind}`, { name, prize: plain(prizeName(language, deed.prize)) });
    case 'banned':
      if (deed.until === null) return t('host.deed.banned', { name });
      return t('host.deed.bannedUntil', { name, when: fromNow(deed.until) });
    case 'mended-bans':
      return t('damage.bans.deed');
    case 'unbanned':
      return t('host.deed.unbanned', { name });
    case 'started-event':
      return lines(
        t('host.deed.startedEvent', { when: fromNow(deed.until) }),
        deed.event && eventTerms(language, deed.event),
        deed.replaced && replacedLine(language, deed.replaced),
      );
    case 'ended-event':
      return lines(t('host.deed.endedEvent'), deed.event && eventTerms(language, deed.event));
    default:
      throw new Error("The host's log holds a server's action");
  }
}

export function hostLogScreen(view: ActionPage, reader: Reader): Screen {
  return actionLogScreen(view, reader, describe, (page) => controlsOf('host', reader.id)('log', page));
}
