import assert from 'node:assert/strict';

// The servers name different JSON Schema dialects, some forbid unknown keys, and some add fields of their own to a tool.
const essentials = ({ name, description, inputSchema: { $schema, additionalProperties, ...schema } }) => ({
  name,
  description,
  schema,
});

/** Fails unless a `tools/list` result holds all of the project's tools, in order and with the same schemas. */
export function checkListing(listing, project) {
  // Tenon also lists the tools of its bundled plugins.
  const tools = listing.tools.filter(({ name }) => /^search_\d/.test(name));
  assert.equal(tools.length, project.listing.length, 'the number of tools listed');
  for (const [index, tool] of tools.entries()) assert.deepEqual(essentials(tool), essentials(project.listing[index]));
}

export const inputFor = (query) => ({ query, status: 'open', labels: ['bug', 'ui'], limit: 20 });

/** Fails unless the result answers this very query. */
export function checkResult(result, query) {
  if (result.isError || result.content[0].text !== `No open records match ${query}.`) {
    throw new Error(`wrong result for "${query}": ${JSON.stringify(result)}`);
  }
}

/** Fails unless the guard of this name denied the call. */
export function checkDenial({ isError, content }, guard) {
  assert.ok(isError && content[0].text.includes(`Refused by ${guard}.`), `${guard} let its own name through`);
}

export const search = (connection, { name }, query) =>
  connection.request('tools/call', { name, arguments: inputFor(query) });

export const checkedSearch = async (connection, tool, query) =>
  checkResult(await search(connection, tool, query), query);
