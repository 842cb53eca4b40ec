import type { Host } from '@tenon/core';
import type { Connection } from './connection.js';
import type { McpServerOptions } from './options.js';

type Change = Parameters<Parameters<Host['onChange']>[0]>[0];

/** Tells the client of each change to a list or a resource, until the connection ends. */
export function announceChanges(connection: Connection): void {
  const subscribed = Promise.resolve(connection.visit.starting).then(
    // A client that has gone, or not yet come, cannot be told, and will list everything when it comes.
    (host) => host.onChange((change) => void announce(connection, change)?.catch(() => {})),
    () => undefined,
  );
  connection.server.cleanUps.push(() => void subscribed.then((unsubscribe) => unsubscribe?.()));
}

function announce({ server, options, subscriptions }: Connection, change: Change): Promise<void> | undefined {
  if (server.getNegotiatedProtocolVersion() === undefined) return undefined;
  return notifyOf(change, options, {
    toolsChanged: () => server.sendToolListChanged(),
    promptsChanged: () => server.sendPromptListChanged(),
    resourcesChanged: () => server.sendResourceListChanged(),
    // In the 2026 era the SDK keeps the subscriptions, and drops what nobody listens for.
    resourceUpdated: (uri) =>
      server.isStateless || subscriptions.has(uri) ? server.sendResourceUpdated({ uri }) : undefined,
  });
}

interface Notifier<Sent> {
  toolsChanged(): Sent;
  promptsChanged(): Sent;
  resourcesChanged(): Sent;
  resourceUpdated(uri: string): Sent;
}

/** Sends the notification that a change calls for, if any. */
export function notifyOf<Sent>(change: Change, { search }: McpServerOptions, notify: Notifier<Sent>): Sent | undefined {
  switch (change.type) {
    case 'tools.changed':
      return search ? undefined : notify.toolsChanged();
    case 'prompts.changed':
      return notify.promptsChanged();
    case 'resources.changed':
      return notify.resourcesChanged();
    case 'resource.updated':
      return notify.resourceUpdated(change.uri);
    default:
      return undefined;
  }
}
