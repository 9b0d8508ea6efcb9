import type { VNode } from 'preact';
import type { Embed, FileView } from '../../protocol.ts';
import { useSeat } from '../seat.ts';
import { Picture } from './files.tsx';
import { inline, link } from './inline.tsx';
import { Markdown } from './markdown.tsx';
import { formatTime } from './timestamp.tsx';

type Field = NonNullable<Embed['fields']>[number];

/** Neighbouring inline fields share a row. */
function fieldRows(fields: Field[], perRow: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < perRow) last.push(field);
    else rows.push([field]);
  }
  return rows;
}

export function EmbedCard({ embed, files }: { embed: Embed; files: FileView[] }): VNode {
  const { color, author, title, url, description, fields = [], footer, timestamp, image, thumbnail } = embed;
  const { locale } = useSeat();
  // Only the message's own files are drawn: the page loads nothing from outside.
  const fileAt = (address: string | undefined) => files.find(({ name }) => address === `attachment://${name}`);
  const footnote = [footer?.text, timestamp && formatTime(locale, Date.parse(timestamp), 'f')]
    .filter(Boolean)
    .join(' • ');
  const borderLeftColor = color ? `#${color.toString(16).padStart(6, '0')}` : undefined;
  return (
    <div class="embed" style={{ borderLeftColor }}>
      <div class="embed-top">
        <div class="embed-words">
          {author && (
            <div class="embed-author">
              <Picture file={fileAt(author.icon_url)} kind="embed-icon" />
              {author.name}
            </div>
          )}
          {title && <h3>{url ? link(url, inline(title)) : inline(title)}</h3>}
          {description && <Markdown text={description} />}
          {fieldRows(fields, thumbnail ? 2 : 3).map((row, rowIndex) => (
            <dl key={rowIndex}>
              {row.map(({ name, value }, index) => (
                <div key={index}>
                  <dt>{inline(name)}</dt>
                  <dd>
                    <Markdown text={value} />
                  </dd>
                </div>
              ))}
            </dl>
          ))}
        </div>
        <Picture file={fileAt(thumbnail?.url)} kind="thumbnail" />
      </div>
      <Picture file={fileAt(image?.url)} kind="picture" />
      {footnote && (
        <footer>
          <Picture file={fileAt(footer?.icon_url)} kind="embed-icon" />
          {footnote}
        </footer>
      )}
    </div>
  );
}
