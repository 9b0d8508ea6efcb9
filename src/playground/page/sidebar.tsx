import type { VNode } from 'preact';
import { Avatar } from './avatar.tsx';
import { Icon } from './icon.tsx';
import { useSeat } from './seat.ts';

interface Props {
  /** A channel's id, or `dm`. */
  onPlace(place: string): void;
  onPlayer(id: string): void;
  /** The language of this player's Discord. */
  locale: string;
  onLocale(locale: string): void;
}

export function Sidebar({ onPlace, onPlayer, locale, onLocale }: Props): VNode {
  const { world, player, channel } = useSeat();
  const initials = world.guildName.replace(/(\S)\S*\s*/g, '$1');
  return (
    <nav class="sidebar" aria-label="Channels and players">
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
        <h2>Text channels</h2>
        {world.channels.map(({ id, name }) => (
          <button key={id} type="button" aria-current={id === channel?.id} onClick={() => onPlace(id)}>
            <Icon name="hash" /> {name}
          </button>
        ))}
        <h2>Direct messages</h2>
        <button type="button" aria-current={!channel} onClick={() => onPlace('dm')}>
          <Avatar person={world.bot} /> {world.bot.name}
        </button>
        <div class="players">
          <h2>Play as</h2>
          {world.players.map((one) => (
            <button key={one.id} type="button" aria-current={one.id === player.id} onClick={() => onPlayer(one.id)}>
              <Avatar person={one} /> {one.name}
              {one.manager && (
                <small>
                  <Icon name="crown" /> Manager
                </small>
              )}
            </button>
          ))}
          <label class="language">
            {player.name}'s language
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
