// The values of the contract that a host checks plugins against. Kept apart from the index, which loads zod.
import { version } from '../package.json';

export const SDK_VERSION: string = version;
export { BLOCK_LISTS, SELECTABLE_KINDS } from './block.js';
export { asContent, embeddedResource, isContent, toolError } from './content.js';
export { CATEGORIES, TIERS, UI_CATEGORIES } from './plugin.js';
export { REQUIREMENT_KINDS, REQUIREMENT_STATES } from './requirement.js';
export { SETTING_SECTIONS } from './settings.js';
export { ICON_NAMES, TONES, WIDGET_TYPES } from './ui.js';
