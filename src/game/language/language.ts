import type { Refusal } from '../../engine/refusal.ts';
import { chosenLanguages } from '../../store/records/language.ts';
import type { Game, Visit } from '../game.ts';

export interface LanguageView {
  /** Null while the trainer follows their Discord's language. */
  chosen: string | null;
}

export async function chosenLanguageOf(game: Game, trainerId: string): Promise<string | undefined> {
  const chosen = await game.store.peek(chosenLanguages, trainerId);
  return game.content.words.languageInfo(chosen)?.id;
}

export async function viewLanguage({ game, user }: Visit): Promise<LanguageView> {
  return { chosen: (await chosenLanguageOf(game, user.id)) ?? null };
}

export async function chooseLanguage({ game, user }: Visit, chosen: string | null): Promise<LanguageView | Refusal> {
  if (chosen !== null && !game.content.words.languageInfo(chosen)) return { refused: 'bad-choice' };
  return game.store.transact(async (tx) => {
    if (chosen === null) tx.delete(chosenLanguages, user.id);
    else tx.set(chosenLanguages, user.id, chosen);
    return { chosen };
  });
}
