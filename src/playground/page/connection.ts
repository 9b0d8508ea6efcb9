import { useEffect, useState } from 'preact/hooks';
import type { ActRequest, ActResult, MessageView, PageEvent, World } from '../protocol.ts';

const reconnectMs = 500;

export interface Feed {
  world?: World;
  messages: MessageView[];
  notice?: string;
  online: boolean;
}

function applyEvent(feed: Feed, event: PageEvent): Feed {
  if (event.kind === 'hello')
    return { world: event.world, messages: event.messages, notice: event.notice, online: true };
  if (event.kind === 'deleted') return { ...feed, messages: feed.messages.filter(({ id }) => id !== event.id) };
  const { message } = event;
  const index = feed.messages.findIndex(({ id }) => id === message.id);
  return { ...feed, messages: index === -1 ? [...feed.messages, message] : feed.messages.with(index, message) };
}

/** Keeps trying to connect for as long as the page is open. On each connection, the server sends everything afresh. */
export function useFeed(): Feed {
  const [feed, setFeed] = useState<Feed>({ messages: [], online: false });
  useEffect(() => {
    function connect(): void {
      const socket = new WebSocket(`ws://${location.host}/events`);
      socket.onmessage = ({ data }) => setFeed((before) => applyEvent(before, JSON.parse(data)));
      socket.onclose = () => {
        setFeed((before) => ({ ...before, online: false }));
        setTimeout(connect, reconnectMs);
      };
    }
    connect();
  }, []);
  return feed;
}

export async function post(request: ActRequest): Promise<ActResult> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch('/act', { method: 'POST', headers, body: JSON.stringify(request) });
    return response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    return { failure: 'offline' };
  }
}
