import { controlsOf } from '../../../screens/control-id.ts';
import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines } from '../../../screens/text.ts';
import type { PrivacyView } from '../moves/privacy.ts';

export function privacyScreen({ hidden, unchanged, unreadable }: PrivacyView, reader: Reader): Screen {
  const { t } = reader;
  const verb = hidden ? 'reveal' : 'hide';
  const control = controlsOf('privacy', reader.id);
  const stayHidden = unreadable && button(control('hide'), t('damage.stayHidden'), { style: 'primary' });
  return {
    embed: {
      title: t(hidden ? 'showcase.privacy.hiddenTitle' : 'showcase.privacy.shownTitle'),
      description: lines(
        unreadable && t('damage.privacy'),
        unchanged && t('showcase.privacy.unchanged'),
        t(hidden ? 'showcase.privacy.hidden' : 'showcase.privacy.shown'),
        t('showcase.privacy.eitherWay'),
      ),
      color: COLOURS.grey,
    },
    rows: [row(stayHidden, button(control(verb), t(`showcase.privacy.${verb}`)), homeButton(reader))],
  };
}
