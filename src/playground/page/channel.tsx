import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MessageView, Person } from '../protocol.ts';
import { Avatar } from './avatar.tsx';
import { Icon } from './icon.tsx';
import { Message } from './message/message.tsx';
import { useSeat } from './seat.ts';

/** Offered to a newcomer, if the bot has registered them. */
const starters = ['search', 'battle', 'trail', 'help'];

function Welcome(): VNode {
  const { world, channel, commands, t, act } = useSeat();
  const offered = starters.flatMap((starter) => commands.find(({ path }) => path.split(' ')[0] === starter) ?? []);
  return (
    <section class="welcome">
      <div class="badge">{channel ? <Icon name="hash" /> : <Avatar person={world.bot} />}</div>
      <h2>{channel ? t('playground.welcome.title', { channel: `#${channel.name}` }) : world.bot.name}</h2>
      <p>
        {t(channel ? 'playground.welcome.channel' : 'playground.welcome.dm')} {t('playground.welcome.start')}
      </p>
      <div class="starters">
        {offered.map(({ path, description }) => (
          <button key={path} type="button" onClick={() => act({ kind: 'command', path, values: {} })}>
            <strong>/{path}</strong> <span>{description}</span>
          </button>
        ))}
      </div>
      {channel && <p>{t('playground.welcome.seats')}</p>}
    </section>
  );
}

function continues(before: MessageView | undefined, message: MessageView): boolean {
  if (!before || before.origin || message.origin) return false;
  return before.author.id === message.author.id && message.createdAt - before.createdAt < 7 * 60_000;
}

function causedBy({ origin, author }: MessageView): Person {
  return origin ? origin.person : author;
}

export function Channel({ messages }: { messages: MessageView[] }): VNode {
  const { player, t } = useSeat();
  const scroller = useRef<HTMLDivElement>(null);
  const seen = useRef(new Set<string>());
  // Only what the player says or asks for scrolls them down. The scroller is a reversed column, so 0 is the bottom.
  useLayoutEffect(() => {
    const arrivals = messages.filter(({ id }) => !seen.current.has(id));
    for (const { id } of arrivals) seen.current.add(id);
    if (arrivals.some((message) => causedBy(message).id === player.id)) scroller.current?.scrollTo({ top: 0 });
  }, [messages, player.id]);
  return (
    <div class="scroller" ref={scroller}>
      <div>
        <Welcome />
        <div role="log" aria-label={t('playground.message.list')}>
          {messages.map((message, index) => (
            <Message key={message.id} message={message} continued={continues(messages[index - 1], message)} />
          ))}
        </div>
      </div>
    </div>
  );
}
