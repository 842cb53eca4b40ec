import type { Context } from './context.js';
import type { InferInput, InferOutput, Schema } from './schema.js';

export const SETTING_SECTIONS = ['credentials', 'config', 'projectConfig'] as const;

export type SettingSection = (typeof SETTING_SECTIONS)[number];

/** A zod schema for each key. */
export type Shape = Record<string, Schema>;

export interface SettingShapes {
  /** Secrets. They are kept in a private file, and masked wherever Tenon shows or stores text. */
  credentials?: Shape;
  /** The user's preferences. */
  config?: Shape;
  /** Values that each project can set for itself. */
  projectConfig?: Shape;
}

type Section<Shapes, Name extends SettingSection> = Shapes extends Record<Name, infer S> ? S : unknown;
type Merged<Shapes> = Section<Shapes, 'credentials'> & Section<Shapes, 'config'> & Section<Shapes, 'projectConfig'>;
type Values<S> = { [Key in keyof S]: S[Key] extends Schema ? InferOutput<S[Key]> : never };
type Changes<S> = { [Key in keyof S]?: S[Key] extends Schema ? InferInput<S[Key]> | undefined : never };

type ProjectValues<Shapes> = { projectPath: string | undefined; values: Values<Merged<Shapes>> };

export interface Settings<Shapes extends SettingShapes = SettingShapes> {
  readonly shapes: Shapes;
  /** The current values, with defaults. If a required one is unset, this throws, with the command that sets it. */
  read(ctx: Pick<Context, 'settings'>): Values<Merged<Shapes>>;
  /**
   * The values as this project alone sets them, then as each trusted project around it does. `read` gives only the
   * nearest value, so use this for rules that must all hold.
   */
  readEach(ctx: Pick<Context, 'settings'>): ProjectValues<Shapes>[];
  /** Checks and stores some values. `undefined` unsets one. */
  write(ctx: Pick<Context, 'settings'>, values: Changes<Merged<Shapes>>): Promise<void>;
}

/**
 * Defines a plugin's settings. Give the result to `definePlugin` as `settings`.
 *
 * @example
 * const settings = defineSettings({
 *   credentials: { token: z.string().describe('An API token.') },
 *   config: { limit: z.number().default(20) },
 * });
 * const { token, limit } = settings.read(ctx);
 */
export function defineSettings<Shapes extends SettingShapes>(
  shapes: Shapes & Record<Exclude<keyof Shapes, SettingSection>, never>,
): Settings<Shapes> {
  return {
    shapes,
    read: (ctx) => settingsOf(ctx).read() as Values<Merged<Shapes>>,
    readEach: (ctx) => settingsOf(ctx).readEach() as ProjectValues<Shapes>[],
    write: (ctx, values) => settingsOf(ctx).write(values),
  };
}

// Plugins run without a type check, so nothing else points this out.
function settingsOf(ctx: Pick<Context, 'settings'> | undefined): Context['settings'] {
  if (ctx?.settings) return ctx.settings;
  throw new TypeError('The settings need the context, as in: handler: (input, ctx) => settings.read(ctx)');
}
