import type { Held } from '../../../game/collection/listing.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button, row } from '../../../screens/controls.ts';
import { COLOURS, statsLine } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import type { ShownPokemon } from '../../../screens/offers.ts';
import { portrait } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { plain } from '../../../screens/text.ts';
import { isWorthPosting } from '../rules/showcase.ts';

/** Only a shiny or a legendary that was caught, and so has an id, gets one. */
export function showOffButton(reader: Reader, { id, shiny, species }: ShownPokemon): Button | undefined {
  if (id === null || !isWorthPosting({ shiny }, species)) return undefined;
  const control = controlsOf('showcase', reader.id, { id });
  return button(control('post'), reader.t('showcase.post.button'), { style: 'primary' });
}

/** The whole channel sees it, so `reader` is the shared one. Its buttons open new messages, so it stays as it is. */
export function postScreen({ species, shiny, cp }: Held, owner: string, reader: Reader): Screen {
  const { t, speciesName } = reader;
  const names = { owner: plain(owner), species: plain(speciesName(species)) };
  return {
    embed: {
      title: t(shiny ? 'showcase.post.shiny' : 'showcase.post.legendary', names),
      description: statsLine(reader, species, cp),
      color: COLOURS.gold,
    },
    picture: portrait(reader, 'caught', species, shiny),
    rows: [row(openButton(reader, 'search', { label: t('spawn.findYourOwn') }), homeButton(reader))],
  };
}
