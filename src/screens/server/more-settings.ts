// The second page of /settings.
import { ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { SettingsView } from '../../game/server/settings.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';

const control = controlsOf('settings', '');

function regionMenu({ regions }: SettingsView, { t, regionName }: Reader): Row {
  const options = regions.map(({ name, chosen }) => ({ value: name, label: regionName(name), chosen }));
  return menu(control('regions'), t('settings.regions.menu'), options, { most: options.length });
}

function roleMenu(pingRole: string | null, { t }: Reader): Row {
  return row({
    type: ComponentType.RoleSelect,
    custom_id: control('role'),
    placeholder: t('settings.role.menu'),
    min_values: 0,
    max_values: 1,
    default_values: pingRole ? [{ id: pingRole, type: SelectMenuDefaultValueType.Role }] : [],
  });
}

export function moreSettingsScreen(view: SettingsView, reader: Reader): Screen {
  const { t } = reader;
  const { pingRole } = view.settings;
  const ping = pingRole ? t('settings.role.chosen', { role: `<@&${pingRole}>` }) : t('settings.role.none');
  return {
    embed: {
      title: t('settings.more.title'),
      fields: [
        { name: t('settings.regions.heading'), value: t('settings.regions.detail') },
        { name: t('settings.role.heading'), value: ping },
      ],
      color: COLOURS.grey,
    },
    rows: [
      regionMenu(view, reader),
      roleMenu(pingRole, reader),
      row(button(control('page'), t('shared.back')), homeButton(reader)),
    ],
  };
}
