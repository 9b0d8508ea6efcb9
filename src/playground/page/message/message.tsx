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

/** `continued` leaves out the name and avatar, after a message by the same author. */
export function Message({ message, continued }: { message: MessageView; continued: boolean }): VNode {
  const { player, act } = useSeat();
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
          <Avatar person={origin.person} /> <b>{origin.person.name}</b> used{' '}
          <span class="mention">/{origin.command}</span>
        </p>
      )}
      {!continued && (
        <header>
          <Avatar person={author} />
          <b>{author.name}</b>
          {author.bot && <span class="app-tag">APP</span>}
          <time>{formatTime(createdAt, today ? 't' : 'f')}</time>
        </header>
      )}
      {message.thinking && <p class="thinking">{author.name} is thinking…</p>}
      {content && <Markdown text={content} />}
      {files.map((file) => !file.embedded && <Attachment key={file.url} file={file} />)}
      {embeds.map((embed, index) => (
        <EmbedCard key={index} embed={embed} files={files} />
      ))}
      <Controls message={message} />
      {ephemeral && (
        <p class="only-you">
          <Icon name="eye" /> Only you can see this •
          <button type="button" onClick={() => act({ kind: 'dismiss', messageId: id })}>
            Dismiss message
          </button>
        </p>
      )}
    </article>
  );
}
