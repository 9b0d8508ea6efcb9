import type { CommandSource, Extension, Feature } from '../discord/command.ts';
import type { ComesFromChat } from '../discord/spawner.ts';
import type { OffersBoards } from '../game/boards/leaderboard.ts';
import type { PaysCoins } from '../game/coins/coins.ts';
import type { HoldsPokemon } from '../game/escrow.ts';
import type { OffersAchievements } from '../game/goals/offers.ts';
import type { HoldsPersonalData } from '../game/personal-data.ts';
import type { FollowsMoves } from '../game/play.ts';
import type { IsIntroduced } from '../game/profile/introductions.ts';
import type { RenewsDaily } from '../game/profile/next-step.ts';
import type { WaitsForTrainer } from '../game/profile/profile.ts';
import type { OffersQuests } from '../game/quests/quests.ts';
import type { ReadsAhead } from '../game/read-ahead.ts';
import type { PassesPokemonOn } from '../game/recovery/losses.ts';
import type { NamesSpecies } from '../game/renumbering/survey.ts';
import type { CountsUsage } from '../game/usage/usage.ts';
import type { BringsContent } from '../packs/load.ts';
import type { AddsToScreens } from '../screens/offers.ts';
import type { ExplainsRefusals } from '../screens/refusals.ts';

/** All that an area can offer the rest of the game. Each interface stands beside the code that asks for it. */
export interface Offers
  extends HoldsPersonalData,
    HoldsPokemon,
    NamesSpecies,
    PassesPokemonOn,
    BringsContent,
    AddsToScreens,
    ComesFromChat,
    WaitsForTrainer,
    IsIntroduced,
    OffersQuests,
    OffersAchievements,
    OffersBoards,
    RenewsDaily,
    PaysCoins,
    CountsUsage,
    ExplainsRefusals,
    ReadsAhead,
    FollowsMoves {}

/** A part of the game that can be switched off or taken out. The core knows nothing of it but this. */
export interface Mode extends Offers {
  commands: readonly CommandSource[];
  /** The controls that belong to none of its commands, by the feature that their ids name. */
  controls?: Record<string, Feature>;
  extensions?: readonly Extension[];
}
