// The Pokédex's view of shinies: those that the trainer has had, and the hunts that they have begun.
import { huntOf } from '../../game/catching/hunt.ts';
import { type DexSlot, type DexView, ROW_LENGTH } from '../../game/catching/pokedex.ts';
import { drawDexGrid, type GridCell } from '../../pictures/dex-grid.ts';
import { pictureOf } from '../../pictures/picture.ts';
import { COLOURS } from '../looks.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bar, dexNumber, lines, plain } from '../text.ts';

function shinyLine({ t, speciesName, setup }: Reader, { species, entry }: DexSlot): string {
  const name = `${entry?.shiny ? '✨' : '🐾'} \`${dexNumber(species.number)}\` ${plain(speciesName(species))}`;
  if (!entry?.hunted) return name;
  return `${name} · ${t('pokedex.shiny.odds', { odds: huntOf(setup.content.rules, entry).oneIn })}`;
}

function shinyCell({ species: { number, sprite }, entry }: DexSlot): GridCell {
  return { number, seen: { sprite, shiny: true, caught: entry?.shiny === true } };
}

export function shinyFace({ query: { region }, rows, shinies, total }: DexView, reader: Reader): Screen {
  const { t, regionName } = reader;
  const title =
    region === null ? t('pokedex.shiny.title') : t('pokedex.shiny.regionTitle', { region: plain(regionName(region)) });
  const slots = rows.items.flat();
  if (slots.length === 0) return { embed: { title, description: t('pokedex.shiny.empty'), color: COLOURS.red } };
  return {
    embed: {
      title,
      description: lines(
        `${bar(shinies, total)} ${t('pokedex.progress', { caught: shinies, total })}`,
        '',
        ...slots.map((slot) => shinyLine(reader, slot)),
      ),
      color: COLOURS.red,
      footer: { text: t('pokedex.shiny.legend') },
    },
    picture: {
      of: pictureOf(drawDexGrid, { kind: 'dex', columns: ROW_LENGTH, cells: slots.map(shinyCell) }),
      alt: t('pokedex.shiny.alt'),
    },
  };
}
