import type { Completer, Resource } from '@tenon/sdk';
import uriTemplates from 'uri-templates';
import * as v from 'valibot';
import { requirementList } from '../requirements/format.js';
import { closedObject, nonEmptyString } from '../support/shape.js';
import { type BlockSet, compileBlocks, completersFor, completersShape } from './compile-blocks.js';
import type { ResourceOutline } from './outline.js';

export interface RunnableResource {
  handler: Resource['handler'];
  completers: Map<string, Completer>;
}

const address = v.optional(
  v.pipe(v.string(), v.regex(/^[a-z][a-z0-9+.-]*:\S*$/i, 'must be a URI, such as notes://today')),
);

const resourceShape = closedObject({
  name: nonEmptyString,
  title: v.optional(v.string()),
  description: v.optional(v.string()),
  mimeType: v.optional(v.string()),
  uri: address,
  uriTemplate: address,
  complete: completersShape,
  requirements: v.optional(requirementList),
  handler: v.function(),
});

export function compileResources(definitions: readonly unknown[]): BlockSet<ResourceOutline, RunnableResource> {
  return compileBlocks('resource', resourceShape, definitions, (resource) => {
    const { uri, uriTemplate, complete, requirements, handler, ...about } = resource;
    const key = uri ?? uriTemplate;
    if (key === undefined || (uri && uriTemplate)) throw new Error('it needs either a "uri" or a "uriTemplate"');
    if (uri && /[{}]/.test(uri)) throw new Error('its "uri" has a variable, so call it "uriTemplate"');
    if (!/^[^{}]*(\{[^{}]+\}[^{}]*)*$/.test(key)) throw new Error('the braces in its "uriTemplate" do not pair up');
    return {
      key,
      outline: { listed: uri ? { ...about, uri } : { ...about, uriTemplate: key }, requirements },
      runnable: {
        handler: handler as Resource['handler'],
        completers: completersFor(complete, uriTemplates(key).varNames),
      },
    };
  });
}
