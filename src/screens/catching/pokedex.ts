import { type Familiarity, familiarityOf } from '../../engine/catching/familiarity.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { RegionGate } from '../../engine/regions.ts';
import type { Region } from '../../engine/species.ts';
import { DEX_ORDERS, type DexQuery, type DexSlot, type DexView, ROW_LENGTH } from '../../game/catching/pokedex.ts';
import type { GridCell } from '../../pictures/dex-grid.ts';
import { drawDexGrid } from '../../pictures/dex-grid.ts';
import { pictureOf } from '../../pictures/picture.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, type Modal, menu, row } from '../controls.ts';
import { COLOURS, speciesLabel } from '../looks.ts';
import { homeButton, openButton, pageForm, pager } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bar, bold, dexNumber, lines, plain } from '../text.ts';
import { packDexQuery } from './dex-query.ts';
import { diploma, diplomaButton, finishedLine } from './finished-regions.ts';
import { shinyFace } from './shiny-dex.ts';

export const ALL_REGIONS = '*';

const MARKS: Record<Familiarity, string> = { caught: '✅', seen: '👀', unseen: '❔' };

function markOf(entry: DexEntry | undefined): string {
  return entry?.mastered ? '🌟' : MARKS[familiarityOf(entry)];
}

export function nextRegionLine(language: Language, gates: RegionGate[], speciesCaught: number): string | undefined {
  const next = gates.find(({ open }) => !open);
  if (!next) return undefined;
  const region = plain(language.regionName(next.region.name));
  return language.t('pokedex.nextRegion', { count: next.opensAt - speciesCaught, region });
}

function nameLines(language: Language, slots: readonly DexSlot[]): string[] {
  const listed: string[] = [];
  for (const { species, entry } of slots) {
    if (!entry) continue;
    const name = `${markOf(entry)} \`${dexNumber(species.number)}\` ${plain(language.speciesName(species))}`;
    listed.push(entry.candies > 0 ? `${name} · ${language.t('pokedex.candies', { candies: entry.candies })}` : name);
  }
  return listed;
}

function notSeenLine({ t }: Language, slots: readonly DexSlot[]): string | undefined {
  const numbers = slots.filter(({ entry }) => !entry).map(({ species }) => `\`${dexNumber(species.number)}\``);
  return numbers.length > 0 ? t('pokedex.notSeen', { numbers: numbers.join(' ') }) : undefined;
}

function cellOf({ species: { number, sprite }, entry }: DexSlot): GridCell {
  return entry
    ? { number, seen: { sprite, caught: entry.caught, candies: entry.candies, mastered: entry.mastered } }
    : { number };
}

function entryOption(language: Language, { species, entry }: DexSlot): MenuOption {
  const { t } = language;
  const option = { value: species.number, emoji: markOf(entry) };
  if (!entry) return { ...option, label: t('pokedex.unseenLabel', { number: dexNumber(species.number) }) };
  const description = t(entry.caught ? 'pokedex.caughtOption' : 'pokedex.seenOption', { candies: entry.candies });
  return { ...option, label: speciesLabel(language, species), description };
}

function regionMark({ complete, gilded }: DexView, { region, open }: RegionGate): string {
  if (gilded.includes(region.name)) return '🏅';
  if (complete.includes(region.name)) return '🏆';
  return open ? '🗺️' : '🔒';
}

function regionMenu(view: DexView, reader: Reader): Row {
  const { query, gates } = view;
  if (gates.length < 2) return row();
  const regions = gates.map((gate) => ({
    value: gate.region.name,
    label: reader.regionName(gate.region.name),
    emoji: regionMark(view, gate),
    chosen: gate.region.name === query.region,
  }));
  return menu(controlsOf('pokedex', reader.id)('region', packDexQuery(query)), reader.t('pokedex.regionMenu'), [
    { value: ALL_REGIONS, label: reader.t('pokedex.allRegions') },
    ...regions,
  ]);
}

/** Back, the page number, which opens a form to jump, and Next. */
function pageRow({ query, rows }: DexView, reader: Reader): Row {
  const control = controlsOf('pokedex', reader.id);
  const [back, next] = pager(reader, rows, (page) => control('page', packDexQuery({ ...query, page })));
  if (!back) return row();
  const label = reader.t('pokedex.pageButton', { page: rows.page + 1, pages: rows.pages });
  return row(back, button(control('ask-page', packDexQuery({ ...query, page: rows.page })), label), next);
}

/** A finished region has nothing missing, so Diploma takes the place of that button. */
function otherOrdersRow(view: DexView, reader: Reader): Row {
  const { query } = view;
  const control = controlsOf('pokedex', reader.id);
  const offered = completeRegion(view) ? DEX_ORDERS.filter((order) => order !== 'missing') : DEX_ORDERS;
  const others = offered
    .filter((order) => order !== query.order)
    .map((order) =>
      button(control('open', packDexQuery({ ...query, order, page: 0 })), reader.t(`pokedex.order.${order}`)),
    );
  return row(...others);
}

function titleOf({ t, regionName }: Reader, { order, region }: DexQuery): string {
  if (region === null) return t(order === 'missing' ? 'pokedex.missingTitle' : 'pokedex.title');
  const name = plain(regionName(region));
  return t(order === 'missing' ? 'pokedex.regionMissingTitle' : 'pokedex.regionTitle', { region: name });
}

/** Says when the region on view opens, if it is still closed. */
function lockLine({ query, gates, speciesCaught }: DexView, { t, regionName }: Reader): string | undefined {
  const gate = gates.find(({ region }) => region.name === query.region);
  if (!gate || gate.open) return undefined;
  const region = bold(regionName(gate.region.name));
  return t('search.regionLocked', { region, needed: gate.opensAt, caught: speciesCaught });
}

function emptyText(view: DexView, reader: Reader): string {
  if (view.query.order === 'missing') return reader.t('pokedex.nothingMissing');
  return lockLine(view, reader) ?? reader.t('pokedex.empty');
}

/** The finished region that is on view, if one is. An owner's file has a single region, and no menu to choose it. */
function completeRegion({ query, gates, complete }: DexView): Region | undefined {
  const shown = gates.length === 1 ? gates[0] : gates.find(({ region }) => region.name === query.region);
  return shown && complete.includes(shown.region.name) ? shown.region : undefined;
}

function waysOnRow(reader: Reader, diplomaRegion?: string): Row {
  const search = openButton(reader, 'search', { style: 'success' });
  return row(search, homeButton(reader), diplomaButton(reader, diplomaRegion));
}

function legendOf({ seen, mastered }: DexView, { t }: Reader): string {
  return lines(t('pokedex.legend', { seen }), mastered > 0 && t('expert.count', { count: mastered }));
}

function listScreen(view: DexView, reader: Reader): Screen {
  const { t } = reader;
  const { query, rows, seen, caught, total, gates, speciesCaught } = view;
  const title = titleOf(reader, query);
  const waysOn = waysOnRow(reader, view.finished[0]?.region ?? completeRegion(view)?.name);
  const slots = rows.items.flat();
  if (slots.length === 0) {
    const isBlank = query.region === null && seen === 0;
    return {
      embed: { title, description: emptyText(view, reader), color: COLOURS.red },
      rows: isBlank ? [waysOn] : [regionMenu(view, reader), otherOrdersRow(view, reader), waysOn],
    };
  }

  const showsAnybody = slots.some(({ entry }) => entry);
  const grid = pictureOf(drawDexGrid, { kind: 'dex', columns: ROW_LENGTH, cells: slots.map(cellOf) });
  const entryMenu = menu(
    controlsOf('pokedex', reader.id)('entry', packDexQuery({ ...query, page: rows.page })),
    t('pokedex.entryMenu'),
    slots.map((slot) => entryOption(reader, slot)),
  );
  return {
    embed: {
      title,
      description: lines(
        `${bar(caught, total)} ${t('pokedex.progress', { caught, total })}`,
        view.beyondSearch > 0 && t('pokedex.beyondSearch', { count: view.beyondSearch }),
        lockLine(view, reader) ?? nextRegionLine(reader, gates, speciesCaught),
        '',
        ...nameLines(reader, slots),
        notSeenLine(reader, slots),
      ),
      color: COLOURS.red,
      footer: { text: legendOf(view, reader) },
    },
    picture: showsAnybody ? { of: grid, alt: t('pokedex.alt') } : undefined,
    rows: [entryMenu, regionMenu(view, reader), pageRow(view, reader), otherOrdersRow(view, reader), waysOn],
  };
}

export function pokedexScreen(view: DexView, reader: Reader): Screen {
  const content = finishedLine(reader, view.finished);
  const region = view.query.order === 'missing' ? completeRegion(view) : undefined;
  if (view.query.order === 'shiny') return { rows: listScreen(view, reader).rows, ...shinyFace(view, reader), content };
  if (!region) return { ...listScreen(view, reader), content };
  return {
    ...diploma(reader, region, view.trainerName, view.gilded.includes(region.name)),
    content,
    rows: [regionMenu(view, reader), row(openButton(reader, 'pokedex')), waysOnRow(reader)],
  };
}

export function dexPageForm(reader: Reader, query: DexQuery): Modal {
  return pageForm(reader, controlsOf('pokedex', reader.id)('jump', packDexQuery(query)), query.page);
}
