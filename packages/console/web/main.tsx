import { render } from 'preact';
import { App } from './shell/app.js';
import { stayLive } from './state/live.js';

void stayLive();
render(<App />, document.body);
