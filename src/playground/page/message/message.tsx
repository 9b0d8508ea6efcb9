import type { VNode } from 'preact';
import type { MessageView } from '../../protocol.ts';
import { Avatar } from '../avatar.tsx';
import { Icon } from '../icon.tsx';
import { useSeat } from '../seat.ts';
import { Controls } from './controls.tsx';
import { EmbedCard } from './embed-card.tsx';
import { Attachment } from './files.tsx';
import { Markdown } from './markdown.tsx';
import { formatTime } from './timestamp.tsx';

/** "Robin used /search". Languages order its parts differently, so the message is split at two markers. */
function Usage({ name, command }: { name: string; command: string }): VNode {
  const parts = useSeat()
    .t('playground.message.used', { name: '<name>', command: '<command>' })
    .split(/(<\w+>)/);
  const marked: Record<string, VNode> = {
    '<name>': <b>{name}</b>,
    '<command>': <span class="mention">/{command}</span>,
  };
  return <>{parts.map((part) => marked[part] ?? part)}</>;
}

/** `continued` leaves out the name and avatar, after a message by the same author. */
export function Message({ message, continued }: { message: MessageView; continued: boolean }): VNode {
  const { player, locale, t, act } = useSeat();
  const { id, author, origin, content, embeds, files, ephemeral, pinged, createdAt } = message;
  const today = new Date(createdAt).toDateString() === new Date().toDateString();
  return (
    <article
      class="message"
      data-continued={continued}
      data-ephemeral={ephemeral}
      data-pinged={pinged.includes(player.id) || pinged.includes('everyone')}
    >
      {origin?.command && (
        <p class="origin">
          <Avatar person={origin.person} /> <Usage name={origin.person.name} command={origin.command} />
        </p>
      )}
      {!continued && (
        <header>
          <Avatar person={author} />
          <b>{author.name}</b>
          {author.bot && <span class="app-tag">APP</span>}
          <time>{formatTime(locale, createdAt, today ? 't' : 'f')}</time>
        </header>
      )}
      {message.thinking && <p class="thinking">{t('playground.message.thinking', { name: author.name })}</p>}
      {content && <Markdown text={content} />}
      {files.map((file) => !file.embedded && <Attachment key={file.url} file={file} />)}
      {embeds.map((embed, index) => (
        <EmbedCard key={index} embed={embed} files={files} />
      ))}
      <Controls message={message} />
      {ephemeral && (
        <p class="only-you">
          <Icon name="eye" /> {t('playground.message.onlyYou')} •
          <button type="button" onClick={() => act({ kind: 'dismiss', messageId: id })}>
            {t('playground.message.dismiss')}
          </button>
        </p>
      )}
    </article>
  );
}
