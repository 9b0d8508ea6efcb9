import type { RegionGate } from '../../engine/catching/regions.ts';
import { type DexQuery, type DexSlot, type DexView, ROW_LENGTH } from '../../game/catching/pokedex.ts';
import type { GridCell } from '../../pictures/dex-grid.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import { pager } from '../navigation.ts';
import type { Screen } from '../screen.ts';
import { bar, dexNumber, lines, plain } from '../text.ts';

export const ALL_REGIONS = '*';

const packQuery = ({ order, page, region }: DexQuery): string => [order, page, region ?? ''].join('.');

export function unpackDexQuery(argument: string): DexQuery {
  const [order, page, region] = argument.split('.');
  return { order: order === 'seen' ? 'seen' : 'number', page: Number(page), region: region || null };
}

export function nextRegionLine(gates: RegionGate[], speciesCaught: number): string | undefined {
  const next = gates.find(({ open }) => !open);
  return next && `🗺️ ${next.opensAt - speciesCaught} more species to open ${next.region.name}`;
}

function entryLine({ species, entry }: DexSlot): string | undefined {
  if (!entry) return undefined;
  const candy = entry.candies > 0 ? ` · 🍬 ${figure(entry.candies)}` : '';
  return `${entry.caught ? '✅' : '👀'} \`${dexNumber(species.number)}\` ${plain(species.name)}${candy}`;
}

function cellOf({ species: { number, sprite }, entry }: DexSlot): GridCell {
  return entry ? { number, seen: { sprite, caught: entry.caught } } : { number };
}

export function pokedexScreen(
  { query, rows, seen, caught, total, gates, speciesCaught }: DexView,
  owner: string,
): Screen {
  const control = controlsOf('pokedex', owner);
  const title = `📕 ${query.region ? `${query.region} ` : ''}Pokédex`;
  const regions = gates.map(({ region: { name }, open }) => ({
    value: name,
    label: name,
    emoji: open ? '🗺️' : '🔒',
    chosen: name === query.region,
  }));
  const regionMenu = menu(
    control('region', packQuery(query)),
    'Show one region…',
    regions.length > 1 ? [{ value: ALL_REGIONS, label: 'All regions' }, ...regions] : [],
  );
  if (seen === 0) {
    const gate = gates.find(({ region }) => region.name === query.region);
    const description =
      gate?.open === false
        ? `${gate.region.name} opens once you have caught ${gate.opensAt} species. You have ${speciesCaught}.`
        : 'Nothing here yet. Press **Search** to meet a wild Pokémon: every one you see is written down here.';
    return {
      embed: { title, description, color: COLOURS.red },
      rows: [...(gate ? [regionMenu] : []), row(door('search', owner, { style: 'success' }))],
    };
  }
  const slots = rows.items.flat();
  const otherOrder = query.order === 'number' ? 'seen' : 'number';
  return {
    embed: {
      title,
      description: lines(
        `${bar(caught, total)} **${caught}** of ${figure(total)} caught · ${seen} seen`,
        nextRegionLine(gates, speciesCaught),
        '',
        ...slots.map(entryLine),
      ),
      color: COLOURS.red,
      footer: { text: `Page ${rows.page + 1} of ${rows.pages} · ✅ caught · 👀 seen · 🍬 candy` },
    },
    picture: {
      of: { kind: 'dex', columns: ROW_LENGTH, cells: slots.map(cellOf) },
      alt: 'This page of the Pokédex as a grid: caught in colour, seen in grey, unknown blank',
    },
    rows: [
      regionMenu,
      row(...pager(english, rows, (page) => control('page', packQuery({ ...query, page })))),
      row(
        door('search', owner, { style: 'success' }),
        button(
          control('open', packQuery({ ...query, order: otherOrder, page: 0 })),
          otherOrder === 'seen' ? 'By first seen' : 'By number',
        ),
        door('caught', owner),
      ),
    ],
  };
}
