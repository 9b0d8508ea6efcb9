import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, ActResult, Modal } from '../protocol.ts';
import { Avatar } from './avatar.tsx';
import { Channel } from './channel.tsx';
import { Composer } from './composer/composer.tsx';
import { post, useFeed } from './connection.ts';
import { useDrawer } from './drawer.ts';
import { Icon } from './icon.tsx';
import { ModalForm } from './modal-form.tsx';
import { SeatContext } from './seat.ts';
import { Sidebar } from './sidebar.tsx';

/** Kept per tab, so that two tabs can be two players. */
function useTabState(key: string): [string | null, (value: string) => void] {
  const [, countChange] = useState(0);
  function remember(next: string): void {
    sessionStorage.setItem(key, next);
    countChange((changes) => changes + 1);
  }
  return [sessionStorage.getItem(key), remember];
}

export function App(): VNode {
  const { world, messages, online } = useFeed();
  const [playerId, setPlayerId] = useTabState('player');
  const [place, setPlace] = useTabState('place');
  const drawer = useDrawer();
  const [form, setForm] = useState<{ modal: Modal; messageId: string | undefined }>();

  const player = world?.players.find(({ id }) => id === playerId) ?? world?.players[0];
  const [locale, setLocale] = useTabState(`language of ${player?.id}`);
  const language = world?.languages.find((one) => one.locale === locale) ?? world?.languages[0];
  if (!world || !player || !language) return <p class="connecting">Connecting…</p>;
  const channel = place === 'dm' ? undefined : (world.channels.find(({ id }) => id === place) ?? world.channels[0]);
  const address = { playerId: player.id, locale: language.locale, channelId: channel?.id ?? player.dmChannelId };
  const commands = language.commands.filter(({ inServer, inDm, managersOnly }) =>
    channel ? inServer && (player.manager || !managersOnly) : inDm,
  );
  const visible = messages.filter(
    ({ channelId, ephemeral, origin }) =>
      channelId === address.channelId && (!ephemeral || origin?.person.id === player.id),
  );

  async function act(action: Action): Promise<ActResult> {
    const result = await post({ ...address, action });
    if (result.modal) setForm({ modal: result.modal, messageId: action.kind === 'use' ? action.messageId : undefined });
    return result;
  }
  const passTheSeat = (): void => {
    const next = world.players[(world.players.indexOf(player) + 1) % world.players.length];
    setPlayerId((next ?? player).id);
  };
  const closingDrawer = (choose: (id: string) => void) => (id: string) => {
    choose(id);
    drawer.close();
  };

  return (
    <SeatContext.Provider value={{ world, player, channel, commands, act }}>
      <div class="app" data-drawer={drawer.isOpen}>
        <Sidebar
          onPlace={closingDrawer(setPlace)}
          onPlayer={closingDrawer(setPlayerId)}
          locale={language.locale}
          onLocale={setLocale}
        />
        <button type="button" class="scrim" aria-label="Close the menu" onClick={drawer.close} />
        <main inert={drawer.isOpen}>
          <header class="bar">
            <button
              type="button"
              class="drawer-toggle"
              aria-label="Channels and players"
              ref={drawer.toggle}
              aria-expanded={drawer.isOpen}
              onClick={drawer.open}
            >
              <Icon name="menu" />
            </button>
            {channel ? <Icon name="hash" /> : <Avatar person={world.bot} />}
            <h1>{channel?.name ?? world.bot.name}</h1>
            <span class="topic">The real bot, on a local stand-in for Discord</span>
            <button type="button" class="playing-as" title="Switch to the next player" onClick={passTheSeat}>
              <Avatar person={player} /> {player.name}
            </button>
          </header>
          {!online && (
            <p class="offline" role="status">
              The playground has stopped. Waiting for it to come back…
            </p>
          )}
          <Channel key={`${address.channelId} ${player.id}`} messages={visible} />
          <Composer />
        </main>
      </div>
      {form && <ModalForm {...form} onClose={() => setForm(undefined)} />}
    </SeatContext.Provider>
  );
}
