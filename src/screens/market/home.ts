// The market's part of Home.
import type { StallSummary } from '../../game/market/inspect.ts';
import type { Button } from '../controls.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';

export function stallNewsLine({ t }: Reader, { hasNews }: StallSummary): string | undefined {
  return hasNews ? t('market.homeNews') : undefined;
}

/** A closed market keeps its button for as long as the trainer has something to collect there. */
export function homeMarketButton(reader: Reader, { marketOpen, hasNews }: StallSummary): Button | undefined {
  if (!marketOpen && !hasNews) return undefined;
  return openButton(reader, 'market', { emoji: undefined, style: hasNews ? 'primary' : 'plain' });
}
