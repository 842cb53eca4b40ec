import type { Tone as PluginTone } from '@tenon/sdk';
import type { Tone } from '../components/badge.js';

const TONES: Record<PluginTone, Tone> = { neutral: 'neutral', good: 'success', warning: 'warning', bad: 'danger' };

export const toneOf = (tone: PluginTone = 'neutral'): Tone => TONES[tone];
