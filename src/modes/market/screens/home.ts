// The market's part of Home.

import type { Button } from '../../../screens/controls.ts';
import { openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { StallSummary } from '../moves/inspect.ts';

export function stallNewsLine({ t }: Reader, { hasNews }: StallSummary): string | undefined {
  return hasNews ? t('market.homeNews') : undefined;
}

/** A closed market keeps its button for as long as the trainer has something to collect there. */
export function homeMarketButton(reader: Reader, { marketOpen, hasNews }: StallSummary): Button | undefined {
  if (!marketOpen && !hasNews) return undefined;
  return openButton(reader, 'market', { emoji: undefined, style: hasNews ? 'primary' : 'plain' });
}
