import type { LanguageView } from '../../game/language/language.ts';
import type { SettingsView } from '../../game/server/settings.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { GLOBE, homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

/** The menu's value for no choice of one's own. */
export const FOLLOW_DISCORD = 'auto';

function languageOptions(
  { setup: { content } }: Reader,
  followLabel: string,
  chosen: string | null | undefined,
): MenuOption[] {
  return [
    {
      value: FOLLOW_DISCORD,
      label: followLabel,
      emoji: GLOBE,
      chosen: !content.words.languageInfo(chosen),
    },
    ...content.words.languages.map(({ id, name }) => ({ value: id, label: name, chosen: id === chosen })),
  ];
}

/** `shown` is the id of the language that the reader now gets. */
export function languageScreen({ chosen }: LanguageView, shown: string, reader: Reader): Screen {
  const { t } = reader;
  const language = reader.setup.content.words.languageInfo(shown)?.name ?? shown;
  const options = languageOptions(reader, t('language.followDiscord'), chosen);
  return {
    embed: {
      title: t('language.title'),
      description: lines(t(chosen ? 'language.chosen' : 'language.following', { language }), '', t('language.shared')),
      color: COLOURS.blue,
    },
    rows: [menu(controlsOf('language', reader.id)('choose'), t('language.menu'), options), row(homeButton(reader))],
  };
}

export function serverLanguageScreen({ settings }: SettingsView, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('server-language', '');
  const options = languageOptions(reader, t('language.server.followDiscord'), settings.language);
  return {
    embed: { title: t('language.server.title'), description: t('language.server.about'), color: COLOURS.grey },
    rows: [menu(control('choose'), t('language.menu'), options), row(button(control('back'), t('shared.back')))],
  };
}
