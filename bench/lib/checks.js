import assert from 'node:assert/strict';

// The servers name different JSON Schema dialects, and some add fields of their own to a tool.
const essentials = ({ name, description, inputSchema: { $schema, ...schema } }) => ({ name, description, schema });

/** Fails unless a `tools/list` result holds all of the project's tools, in order and with the same schemas. */
export function checkListing(listing, project) {
  // Tenon also lists the tools of its bundled plugins.
  const tools = listing.tools.filter(({ name }) => !/^(http_request$|memory_)/.test(name));
  assert.equal(tools.length, project.listing.length, 'the number of tools listed');
  for (const [index, tool] of tools.entries()) assert.deepEqual(essentials(tool), essentials(project.listing[index]));
}

export const search = (connection, { name }, query) =>
  connection.request('tools/call', { name, arguments: { query, status: 'open', labels: ['bug', 'ui'], limit: 20 } });

/** Calls a tool, and fails unless the result answers this very query. */
export async function checkedSearch(connection, tool, query) {
  const result = await search(connection, tool, query);
  if (result.isError || result.content[0].text !== `No open records match ${query}.`) {
    throw new Error(`wrong result for "${query}": ${JSON.stringify(result)}`);
  }
}
