import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { buildLanguage } from '../../words/language.ts';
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

/** The rest join on request, so that passing the seat round for a trade stays quick. */
const USUAL_PLAYERS = 3;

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
  const { world, messages, notice, online } = useFeed();
  const [playerId, setPlayerId] = useTabState('player');
  const [place, setPlace] = useTabState('place');
  const [party, setParty] = useTabState('party');
  const drawer = useDrawer();
  const [form, setForm] = useState<{ modal: Modal; messageId: string | undefined }>();

  const player = world?.players.find(({ id }) => id === playerId) ?? world?.players[0];
  const [locale, setLocale] = useTabState(`language of ${player?.id}`);
  const language = world?.languages.find((one) => one.locale === locale) ?? world?.languages[0];
  const words = useMemo(
    () => language && buildLanguage(language.locale, new Map(language.texts), ({ name }) => name),
    [language],
  );
  useLayoutEffect(() => {
    if (language) document.documentElement.lang = language.locale;
  }, [language]);
  if (!world || !player || !language || !words) return <p class="connecting">Connecting…</p>;
  const { t } = words;
  const seated = party === 'everybody' ? world.players : world.players.slice(0, USUAL_PLAYERS);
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
    return result.failure ? { problem: t(`playground.failure.${result.failure}`) } : result;
  }
  const passTheSeat = (): void => {
    const next = seated[(seated.indexOf(player) + 1) % seated.length];
    setPlayerId((next ?? player).id);
  };
  const closingDrawer = (choose: (id: string) => void) => (id: string) => {
    choose(id);
    drawer.close();
  };

  return (
    <SeatContext.Provider value={{ world, player, channel, commands, locale: language.locale, t, act }}>
      <div class="app" data-drawer={drawer.isOpen}>
        <Sidebar
          onPlace={closingDrawer(setPlace)}
          onPlayer={closingDrawer(setPlayerId)}
          seated={seated}
          onMorePlayers={() => setParty('everybody')}
          onLocale={setLocale}
        />
        <button type="button" class="scrim" aria-label={t('playground.sidebar.close')} onClick={drawer.close} />
        <main inert={drawer.isOpen}>
          <header class="bar">
            <button
              type="button"
              class="drawer-toggle"
              aria-label={t('playground.sidebar.name')}
              ref={drawer.toggle}
              aria-expanded={drawer.isOpen}
              onClick={drawer.open}
            >
              <Icon name="menu" />
            </button>
            {channel ? <Icon name="hash" /> : <Avatar person={world.bot} />}
            <h1>{channel?.name ?? world.bot.name}</h1>
            <span class="topic">{t('playground.topic')}</span>
            <button type="button" class="playing-as" title={t('playground.nextPlayer')} onClick={passTheSeat}>
              <Avatar person={player} /> {player.name}
            </button>
          </header>
          {!online && (
            <p class="offline" role="status">
              {t('playground.offline')}
            </p>
          )}
          {notice && (
            <p class="pack-problems" role="alert" lang="en">
              {notice}
            </p>
          )}
          <Channel key={`${address.channelId} ${player.id}`} messages={visible} />
          <Composer key={player.id} />
        </main>
      </div>
      {form && <ModalForm {...form} onClose={() => setForm(undefined)} />}
    </SeatContext.Provider>
  );
}
