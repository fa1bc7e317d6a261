import type { Dispatcher } from 'undici';

/** Sends `fetch` through the proxy that the environment names, and returns the same route for other clients. */
export async function useProxy(env: NodeJS.ProcessEnv): Promise<Dispatcher | undefined> {
  const httpProxy = env.http_proxy ?? env.HTTP_PROXY;
  const httpsProxy = env.https_proxy ?? env.HTTPS_PROXY;
  if (!httpProxy && !httpsProxy) return undefined;
  const { EnvHttpProxyAgent, setGlobalDispatcher } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy: env.no_proxy ?? env.NO_PROXY });
  setGlobalDispatcher(dispatcher);
  return dispatcher;
}
