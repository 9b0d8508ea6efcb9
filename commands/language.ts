import { type Answer, type Feature, show } from '../src/discord/command.ts';
import type { Refusal } from '../src/engine/refusal.ts';
import type { Visit } from '../src/game/game.ts';
import { chooseLanguage, type LanguageView, viewLanguage } from '../src/game/language/language.ts';
import { manageSettings } from '../src/game/server/settings.ts';
import { FOLLOW_DISCORD, languageScreen, serverLanguageScreen } from '../src/screens/language/language.ts';
import { readerOf } from '../src/screens/reader.ts';
import { settingsScreen } from '../src/screens/server/settings.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** The screen is drawn in the language that has just been chosen. */
function showLanguage(visit: Visit, result: Promise<LanguageView | Refusal>): Promise<Answer> {
  return show(visit, result, (view) => {
    const shown = view.chosen ?? visit.discordLanguage;
    const language = visit.game.content.words.languageFor(shown);
    return languageScreen(view, shown, readerOf(visit.user.id, language, visit.game));
  });
}

export const languageFeature: Feature<VerbOf<'language'>> = {
  audience: 'look-up',
  anywhere: true,
  notPlay: true,
  presses: {
    open: (visit) => showLanguage(visit, viewLanguage(visit)),
    choose: (visit, { values: [value = ''] }) =>
      showLanguage(visit, chooseLanguage(visit, value === FOLLOW_DISCORD ? null : value)),
  },
};

export const serverLanguageFeature: Feature<VerbOf<'server-language'>> = {
  audience: 'private',
  anywhere: true,
  notPlay: true,
  presses: {
    show: (visit) => show(visit, manageSettings(visit), serverLanguageScreen),
    choose: (visit, { values: [value] }) =>
      show(
        visit,
        manageSettings(visit, { language: visit.game.content.words.languageInfo(value)?.id }),
        serverLanguageScreen,
      ),
    back: (visit) => show(visit, manageSettings(visit), settingsScreen),
  },
};
