import type { Routes } from '../src/discord/dispatch.ts';
import { accountCommand } from './account.ts';
import { battleCommand } from './battle.ts';
import { caughtCommand } from './caught.ts';
import { dailyCommand } from './daily.ts';
import { duelCommand } from './duel.ts';
import { gymCommand } from './gym.ts';
import { helpCommand } from './help.ts';
import { hostCommand } from './host.ts';
import { languageFeature, serverLanguageFeature } from './language.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { marketCommand } from './market.ts';
import { modCommand } from './mod.ts';
import { pokedexCommand } from './pokedex.ts';
import { pokemonCommand } from './pokemon.ts';
import { profileCommand } from './profile.ts';
import { bossFeature, raidCommand } from './raid.ts';
import { searchCommand } from './search.ts';
import { settingsCommand } from './settings.ts';
import { shopCommand } from './shop.ts';
import { privacyFeature, showcaseFeature } from './showcase.ts';
import { spawnFeature } from './spawn.ts';
import { teamCommand } from './team.ts';
import { trackCommand } from './track.ts';
import { tradeCommand } from './trade.ts';
import { trailCommand } from './trail.ts';
import { transferCommand } from './transfer.ts';

export const routes: Routes = {
  commands: [
    searchCommand,
    pokedexCommand,
    trackCommand,
    caughtCommand,
    pokemonCommand,
    transferCommand,
    shopCommand,
    profileCommand,
    battleCommand,
    dailyCommand,
    teamCommand,
    gymCommand,
    trailCommand,
    tradeCommand,
    marketCommand,
    duelCommand,
    raidCommand,
    leaderboardCommand,
    settingsCommand,
    hostCommand,
    modCommand,
    accountCommand,
    helpCommand,
  ],
  others: {
    language: languageFeature,
    'server-language': serverLanguageFeature,
    spawn: spawnFeature,
    showcase: showcaseFeature,
    privacy: privacyFeature,
    boss: bossFeature,
  },
};
