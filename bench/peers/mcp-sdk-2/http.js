import { listen } from '../shared/http.js';
import { bothEras } from './both-eras.js';
import { newServer } from './server.js';

listen(bothEras(newServer));
