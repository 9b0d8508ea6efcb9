import { useEffect, useState } from 'preact/hooks';
import type { ActRequest, ActResult, MessageView, PageEvent, World } from '../protocol.ts';

export interface Feed {
  world?: World;
  messages: MessageView[];
  online: boolean;
}

function applyEvent(feed: Feed, event: PageEvent): Feed {
  if (event.kind === 'hello') return { world: event.world, messages: event.messages, online: true };
  if (event.kind === 'deleted') return { ...feed, messages: feed.messages.filter(({ id }) => id !== event.id) };
  const { message } = event;
  const index = feed.messages.findIndex(({ id }) => id === message.id);
  return { ...feed, messages: index === -1 ? [...feed.messages, message] : feed.messages.with(index, message) };
}

/** The browser reconnects an EventSource by itself, and the server then sends everything afresh. */
export function useFeed(): Feed {
  const [feed, setFeed] = useState<Feed>({ messages: [], online: false });
  useEffect(() => {
    const events = new EventSource('/events');
    events.onmessage = ({ data }) => setFeed((before) => applyEvent(before, JSON.parse(data)));
    events.onerror = () => setFeed((before) => ({ ...before, online: false }));
    return () => events.close();
  }, []);
  return feed;
}

export async function post(request: ActRequest): Promise<ActResult> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch('/act', { method: 'POST', headers, body: JSON.stringify(request) });
    return response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    return { problem: 'The playground is not running. Start it again, and this page will carry on.' };
  }
}
