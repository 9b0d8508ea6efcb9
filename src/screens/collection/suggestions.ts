// For commands that do not pass a reader yet. Those that do use choices.ts.
import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { Held } from '../../game/collection/listing.ts';
import type { Holding } from '../../game/collection/suggestions.ts';
import { english } from '../../words/language.ts';
import { heldCpChoice, heldSpeciesChoice } from './choices.ts';

export const holdingChoice = (holding: Holding): Choice => heldSpeciesChoice(english, holding);
export const cpChoice = (pokemon: Held): Choice => heldCpChoice(english, pokemon);
