import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Access } from './http/access.js';
import { Refusal, refuse, statusFor } from './http/refusal.js';
import { type Api, apiOn, type Services } from './http/route.js';
import { callRoutes } from './routes/calls.js';
import { installRoutes } from './routes/install.js';
import { pluginRoutes } from './routes/plugins.js';
import { projectRoutes } from './routes/project.js';
import { settingsRoutes } from './routes/settings.js';
import { stateRoutes } from './routes/state.js';
import { uiRoutes } from './routes/ui.js';

const ROUTES: ((api: Api, services: Services) => void)[] = [
  stateRoutes,
  pluginRoutes,
  installRoutes,
  projectRoutes,
  settingsRoutes,
  callRoutes,
  uiRoutes,
];

const [SELF, NONE] = [["'self'"], ["'none'"]];
const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  referrerPolicy: 'no-referrer',
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
});

export function createApp({ access, webRoot, ...services }: Services & { access: Access; webRoot: string }): Hono {
  const app = new Hono();
  app.use(HEADERS, async (c, next) => {
    await next();
    const isHashed = c.req.path.startsWith('/assets/') && c.res.ok;
    c.res.headers.set('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-store');
  });
  app.use(access.checkNames);
  app.get('/launch/:code', (c) => c.redirect(access.redeem(c.req.param('code'))));
  app.use('/api/*', access.checkToken);
  for (const addRoutes of ROUTES) addRoutes(apiOn(app), services);
  app.get('*', serveStatic({ root: webRoot }));

  app.notFound((c) => refuse(404, `There is nothing at ${c.req.method} ${c.req.path}`, 'Reload the page.'));
  app.onError((error, c) => {
    const more = error instanceof Refusal ? services.live.options.secrets.maskJson(error.more) : {};
    return c.json({ error: services.live.problemFor(error), ...more }, statusFor(error));
  });
  return app;
}
