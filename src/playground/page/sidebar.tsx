import type { VNode } from 'preact';
import type { Person } from '../protocol.ts';
import { Avatar } from './avatar.tsx';
import { Icon } from './icon.tsx';
import { useSeat } from './seat.ts';

interface Props {
  /** A channel's id, or `dm`. */
  onPlace(place: string): void;
  onPlayer(id: string): void;
  /** The players who are offered. */
  seated: Person[];
  onMorePlayers(): void;
  onLocale(locale: string): void;
}

export function Sidebar({ onPlace, onPlayer, seated, onMorePlayers, onLocale }: Props): VNode {
  const { world, player, channel, locale, t } = useSeat();
  const initials = world.guildName.replace(/(\S)\S*\s*/g, '$1');
  return (
    <nav class="sidebar" aria-label={t('playground.sidebar.name')}>
      {/* It repeats the list beside it, so the keyboard and screen readers skip it. */}
      <div class="rail" aria-hidden="true">
        <button type="button" tabIndex={-1} aria-current={!channel} onClick={() => onPlace('dm')}>
          <Icon name="chat" />
        </button>
        <hr />
        <button type="button" tabIndex={-1} aria-current={!!channel} onClick={() => onPlace('server')}>
          {initials}
        </button>
      </div>
      <div class="places">
        <p class="bar">{world.guildName}</p>
        <h2>{t('playground.sidebar.channels')}</h2>
        {world.channels.map(({ id, name }) => (
          <button key={id} type="button" aria-current={id === channel?.id} onClick={() => onPlace(id)}>
            <Icon name="hash" /> {name}
          </button>
        ))}
        <h2>{t('playground.sidebar.dms')}</h2>
        <button type="button" aria-current={!channel} onClick={() => onPlace('dm')}>
          <Avatar person={world.bot} /> {world.bot.name}
        </button>
        <div class="players">
          <h2>{t('playground.sidebar.playAs')}</h2>
          {seated.map((one) => (
            <button key={one.id} type="button" aria-current={one.id === player.id} onClick={() => onPlayer(one.id)}>
              <Avatar person={one} /> {one.name}
              {one.manager && (
                <small>
                  <Icon name="crown" /> {t('playground.sidebar.manager')}
                </small>
              )}
            </button>
          ))}
          {seated.length < world.players.length && (
            <button type="button" onClick={onMorePlayers}>
              + {t('playground.sidebar.morePlayers')}
            </button>
          )}
          <label class="language">
            {t('playground.sidebar.language', { name: player.name })}
            <select value={locale} onChange={({ currentTarget }) => onLocale(currentTarget.value)}>
              {world.languages.map((one) => (
                <option key={one.locale} value={one.locale} lang={one.locale}>
                  {one.name}
                </option>
              ))}
            </select>
          </label>
        </div>
      </div>
    </nav>
  );
}
