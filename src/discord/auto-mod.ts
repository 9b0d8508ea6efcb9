// A server's AutoMod may block an answer for what a player typed. The move is saved by then, so only its view is redrawn.
import { withoutPlayerText } from '../game/policy/censor.ts';
import type { Reader } from '../screens/reader.ts';
import type { Screen } from '../screens/screen.ts';
import { lines } from '../screens/text.ts';

/** Draws a view that may hold players' text, in such a way that it can be drawn again without. */
export function redrawable<View>(view: View, reader: Reader, draw: (view: View, reader: Reader) => Screen): Screen {
  function ifBlocked(): Screen {
    const screen = draw(withoutPlayerText(reader.setup, view), reader);
    return { ...screen, content: lines(screen.content, reader.t('notices.autoMod.textLeftOut')) };
  }
  return { ...draw(view, reader), ifBlocked };
}
