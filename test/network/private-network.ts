import { createServer, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { generate } from 'selfsigned';
import { listen } from '../doctor/support.js';
import { scratchFolder } from '../support/cli.js';

export const scratch = scratchFolder();

const issue = (name, extension, ca?) =>
  generate([{ name: 'commonName', value: name }], { keyType: 'ec', algorithm: 'sha256', extensions: [extension], ca });
const authority = await issue('Throwaway CA', { name: 'basicConstraints', cA: true });
const NAMES = ['slack.test', 'socket.test', 'hooks.test', 'model.test', 'cluster.test', 'files.slack.com', 'localhost'];
const leaf = await issue(
  'server',
  { name: 'subjectAltName', altNames: NAMES.map((value) => ({ type: 2, value })) },
  { key: authority.private, cert: authority.cert },
);

export const CA_FILE = scratch.write('ca.pem', authority.cert);
export const SERVER_KEYS = { key: leaf.private, cert: leaf.cert };

/** No name resolves in a command that is started with this, so one that skips the proxy reaches nothing. */
const NO_DNS = scratch.write(
  'no-dns.cjs',
  `const dns = require('node:dns');
  const { lookup } = dns;
  dns.lookup = (name, ...rest) => ['localhost', '127.0.0.1'].includes(name)
    ? lookup(name, ...rest)
    : process.nextTick(rest.at(-1), Object.assign(new Error('no DNS here'), { code: 'ENOTFOUND' }));`,
);
export const ISOLATED = { NODE_OPTIONS: `--require "${NO_DNS}"` };

export function splice(socket, port, host = '127.0.0.1') {
  const onward = connect(port, host);
  socket.pipe(onward).pipe(socket);
  onward.on('error', () => socket.destroy());
  socket.on('error', () => onward.destroy()).on('close', () => onward.destroy());
}

export const portOf = (url) => Number(new URL(url).port);

/** Puts TLS under the throwaway CA before a plain server, and gives the port. */
export const withTls = (url) => listen(createTlsServer(SERVER_KEYS, (socket) => splice(socket, portOf(url))));

/** A proxy that wants a password, and knows only the loopback ports in `routes`, by `host:port`. */
export async function startProxy(routes) {
  const seen = new Set();
  const refusalOf = ({ headers }, target) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('ana:hush#1')}`) return 407;
    seen.add(target);
    return routes[target] ? undefined : 403;
  };
  const server = createServer((request, response) => {
    const { hostname, pathname: path } = new URL(request.url);
    const refusal = refusalOf(request, `${hostname}:80`);
    if (refusal) return void response.writeHead(refusal).end();
    const { method, headers } = request;
    const onward = httpRequest({ host: '127.0.0.1', port: routes[`${hostname}:80`], path, method, headers });
    request.pipe(onward).on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
  }).on('connect', (request, socket) => {
    const refusal = request.url.endsWith(':443') ? refusalOf(request, request.url) : 403;
    if (refusal) return void socket.end(`HTTP/1.1 ${refusal} Refused\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    splice(socket, routes[request.url]);
  });
  const url = `http://ana:hush%231@127.0.0.1:${await listen(server)}`;
  return { url, seen, env: { ...ISOLATED, HTTPS_PROXY: url, NODE_EXTRA_CA_CERTS: CA_FILE } };
}
