import { createHmac, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

export const BOT = { token: 'xoxb-test', appToken: 'xapp-test', secret: 'test-signing', user: 'UBOT', id: 'BBOT' };

export async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listenOnLoopback(server);
  await once(server.close(), 'close');
  return port;
}

/** A loopback Slack: the Web API, response URLs (as the method `respond`), the socket, and signed requests. */
export class SlackServer {
  url = '';
  calls = [];
  /** By method. A handler gives the body, `{ status, retryAfter }` for an HTTP error, or `{ hangUp: true }`. */
  handlers = {
    'auth.test': () => ({ ok: true, user_id: BOT.user, bot_id: BOT.id, team_id: 'T1' }),
    'apps.connections.open': () => ({ ok: true, url: this.url.replace('http', 'ws') }),
  };
  private events = new EventEmitter().setMaxListeners(0);
  private http = createServer((request, response) =>
    this.handle(request, response).catch((error) => response.destroy(error)),
  );
  private sockets = new WebSocketServer({ server: this.http });

  get connections() {
    return [...this.sockets.clients];
  }

  async start() {
    this.url = `http://127.0.0.1:${await listenOnLoopback(this.http)}`;
    this.sockets.on('connection', (socket) => {
      socket.on('message', (data) => {
        const { envelope_id, payload } = JSON.parse(String(data));
        this.events.emit(envelope_id, payload);
      });
      socket.send(JSON.stringify({ type: 'hello' }));
    });
    return this;
  }

  async stop() {
    for (const socket of this.sockets.clients) socket.terminate();
    this.http.closeAllConnections();
    await once(this.http.close(), 'close');
  }

  refuse(method, error) {
    this.handlers[method] = () => ({ ok: false, error });
  }

  sent(method) {
    return this.calls.filter((call) => call.method === method).map((call) => call.args);
  }

  async next(method, count = 1) {
    while (this.sent(method).length < count) await once(this.events, 'call');
    return this.sent(method)[count - 1];
  }

  /** Resolves with the acknowledgement's payload. */
  async overSocket(type, payload, { retry = 0, socket = this.connections.at(-1), signal = undefined } = {}) {
    const envelope_id = randomUUID();
    const acknowledged = once(this.events, envelope_id, { signal });
    socket.send(JSON.stringify({ type, envelope_id, payload, retry_attempt: retry }));
    return (await acknowledged)[0];
  }

  overHttp(port, type, payload, { secret = BOT.secret, retry = 0, signal = undefined } = {}) {
    const isEvent = type === 'events_api';
    const form = type === 'interactive' ? { payload: JSON.stringify(payload) } : payload;
    const body = isEvent ? JSON.stringify(payload) : new URLSearchParams(form).toString();
    const time = String(Math.floor(Date.now() / 1000));
    return fetch(`http://127.0.0.1:${port}/slack/events`, {
      method: 'POST',
      body,
      signal,
      headers: {
        ...(retry > 0 && { 'x-slack-retry-num': String(retry) }),
        'content-type': isEvent ? 'application/json' : 'application/x-www-form-urlencoded',
        'x-slack-request-timestamp': time,
        'x-slack-signature': `v0=${createHmac('sha256', secret).update(`v0:${time}:${body}`).digest('hex')}`,
      },
    });
  }

  private async handle(request, response) {
    const method = request.url.split('/').at(-1);
    const args = parseArguments(request.headers['content-type'], await text(request));
    const handled = await this.handlers[method]?.(args, request.url);
    const { status = 200, retryAfter = 60, hangUp, ...body } = handled ?? { ok: true };
    this.calls.push({ method, args });
    if (hangUp) response.destroy();
    else
      response
        .writeHead(status, { 'content-type': 'application/json', 'retry-after': retryAfter })
        .end(JSON.stringify(body));
    this.events.emit('call');
  }
}

function parseArguments(type, body) {
  if (type === 'application/json') return JSON.parse(body);
  const isJson = (key, value) => ['blocks', 'view'].includes(key) || value === 'false';
  return Object.fromEntries(
    [...new URLSearchParams(body)].map(([key, value]) => [key, isJson(key, value) ? JSON.parse(value) : value]),
  );
}
