import { HOUR } from '../../engine/calendar.ts';
import { type FeaturedType, featuredAt } from '../../engine/moderation.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { spawnsComeIn } from '../../engine/server/server.ts';
import { spawnRegionsOf } from '../../engine/server/spawn-odds.ts';
import { readModeration } from '../policy/moderation.ts';
import { readSettings } from '../server/settings.ts';
import { act, type Done, type ServerVisit } from './act.ts';

export interface FeatureView {
  featured: FeaturedType | undefined;
  spawnsAreOn: boolean;
}

/** The types that a feature can bring out in this server's regions. It never brings a legendary. */
export async function featurableTypes({ game, serverId }: ServerVisit): Promise<string[]> {
  const { spawnRegions } = await readSettings(game, serverId);
  const pool = spawnRegionsOf(game.catalog, spawnRegions).flatMap(({ species }) => species);
  const types = pool.filter(({ rarity }) => rarity !== 'legendary').flatMap((species) => species.types);
  return [...new Set(types)].sort();
}

export async function viewFeature({ game, serverId, botIsMember }: ServerVisit): Promise<FeatureView> {
  const settings = await readSettings(game, serverId);
  return {
    featured: featuredAt(await readModeration(game, serverId), game.now()),
    spawnsAreOn: botIsMember && settings.spawnChannels.some((id) => spawnsComeIn(settings, id)),
  };
}

/** It replaces whatever was featured. `isMeant` picks out the type that the manager typed. */
export async function featureType(
  visit: ServerVisit,
  isMeant: (type: string) => boolean,
  hours: number,
): Promise<Done | Refusal> {
  const types = await featurableTypes(visit);
  const type = types.find(isMeant);
  if (type === undefined) return { refused: 'type-never-spawns', types };
  return act(visit, async (moderation) => {
    const replaced = featuredAt(moderation, visit.game.now())?.type;
    moderation.featured = { type, until: visit.game.now() + hours * HOUR };
    return { deed: { kind: 'featured-type', ...moderation.featured, replaced } };
  });
}

/** `until` is the end of the feature that the button was drawn for. */
export function endFeature(visit: ServerVisit, until: number): Promise<Done | Refusal> {
  return act(visit, async (moderation) => {
    if (featuredAt(moderation, visit.game.now())?.until !== until) return { refused: 'nothing-featured' };
    moderation.featured = null;
    return { deed: { kind: 'ended-feature' } };
  });
}
