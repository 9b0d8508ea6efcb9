import type { CommandSource, Feature } from '../src/discord/command.ts';
import { accountCommand } from './account.ts';
import { battleCommand } from './battle.ts';
import { caughtCommand } from './caught.ts';
import { gymCommand } from './gym.ts';
import { helpCommand } from './help.ts';
import { hostCommand } from './host.ts';
import { languageFeature, serverLanguageFeature } from './language.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { modCommand } from './mod.ts';
import { pokedexCommand } from './pokedex.ts';
import { pokemonCommand } from './pokemon.ts';
import { profileCommand } from './profile.ts';
import { searchCommand } from './search.ts';
import { settingsCommand } from './settings.ts';
import { shopCommand } from './shop.ts';
import { spawnFeature } from './spawn.ts';
import { teamCommand } from './team.ts';
import { trackCommand } from './track.ts';
import { transferCommand } from './transfer.ts';

/** The core's. Each mode declares its own. */
export const CORE_COMMANDS: readonly CommandSource[] = [
  searchCommand,
  pokedexCommand,
  trackCommand,
  caughtCommand,
  pokemonCommand,
  transferCommand,
  shopCommand,
  profileCommand,
  battleCommand,
  teamCommand,
  gymCommand,
  leaderboardCommand,
  settingsCommand,
  hostCommand,
  modCommand,
  accountCommand,
  helpCommand,
];

/** The controls that belong to no slash command, by the feature that their ids name. */
export const CORE_CONTROLS: Record<string, Feature> = {
  language: languageFeature,
  'server-language': serverLanguageFeature,
  spawn: spawnFeature,
};
