// The rules that keep `x-listing`, `x-assumed` and `x-aliases` in step with what they name.

/** The keys of `TESTS` in src/api/lists/filter-tests.ts, which Redocly cannot import. */
export const FILTER_TESTS = `equal after before present future overdue demoEnding overLimit
  reached among stopped creditLow usageFalling outgrowing validity service`.split(/\s+/);

const NOT_FILTERS = ['limit', 'offset', 'search', 'sort', 'order', 'filter'];

/** Follows `$ref`s. A node keeps its file, since the references in it start from there. */
function open({ node, file }, resolve) {
  if (!node?.$ref) return { node: node ?? {}, file };
  const target = resolve(node, file);
  return open({ node: target.node, file: target.location?.source.absoluteRef }, resolve);
}

/** A schema's parts: itself, and those of its `allOf`. A list stands for its items. */
function partsOf(schema, resolve) {
  const { node, file } = open(schema, resolve);
  const inner = node.items ? [node.items] : (node.allOf ?? []);
  return [{ node, file }, ...inner.flatMap((part) => partsOf({ node: part, file }, resolve))];
}

const fieldsOf = (schema, resolve) =>
  Object.fromEntries(
    partsOf(schema, resolve).flatMap(({ node, file }) =>
      Object.entries(node.properties ?? {}).map(([name, field]) => [name, { node: field, file }]),
    ),
  );

const hasField = (schema, path, resolve) =>
  path.split('.').reduce((outer, name) => outer && fieldsOf(outer, resolve)[name], schema);

/** The schemas of an operation's query parameters, by name. */
function queryOf({ parameters = [] }, { location, resolve }) {
  const opened = parameters.map((node) =>
    open({ node, file: location.source.absoluteRef }, resolve),
  );
  return Object.fromEntries(
    opened.map(({ node, file }) => [node.name, { node: node.schema, file }]),
  );
}

function* sameKeys(kind, offered, entries) {
  for (const key of offered) if (!(key in entries)) yield `x-listing lacks the ${kind} "${key}".`;
  for (const key of Object.keys(entries))
    if (!offered.includes(key)) yield `x-listing has the ${kind} "${key}", which is not offered.`;
}

export function* listing(operation, context) {
  const { location, resolve } = context;
  const query = queryOf(operation, context);
  if (!query.offset) return;
  const { search = [], sort = {}, filter = {} } = operation['x-listing'] ?? {};

  if (Boolean(query.search) !== search.length > 0)
    yield 'x-listing must have `search` exactly where the list takes one.';
  // Where `sort` is any text, x-listing alone says which there are.
  const sorts = query.sort ? (open(query.sort, resolve).node.enum ?? Object.keys(sort)) : [];
  yield* sameKeys('sort', sorts, sort);
  const ownFilters = Object.keys(query).filter((name) => !NOT_FILTERS.includes(name));
  const nestedFilters = Object.keys(fieldsOf(query.filter ?? {}, resolve));
  yield* sameKeys('filter', [...ownFilters, ...nestedFilters], filter);

  for (const [key, rule] of Object.entries(filter)) {
    const [test, another] = Object.keys(rule);
    if (another || (test && !FILTER_TESTS.includes(test)))
      yield `The filter "${key}" may have one test, out of ${FILTER_TESTS.join(', ')}.`;
  }

  const page = operation.responses?.[200]?.content?.['application/json']?.schema;
  const row = fieldsOf({ node: page, file: location.source.absoluteRef }, resolve).data;
  const paths = [search, Object.values(sort), Object.values(filter).map(Object.values)].flat(2);
  for (const path of new Set(paths))
    if (!hasField(row, path, resolve)) yield `x-listing names "${path}", which a row lacks.`;
}

export function* assumedParameters(operation, context) {
  const query = queryOf(operation, context);
  for (const name of operation['x-assumed'] ?? [])
    if (name !== 'path' && !query[name]) yield `x-assumed names "${name}", which is no parameter.`;
}

export const assumedFields = () => ({
  Schema(node, { report, location, resolve }) {
    if (node.items) return;
    const parts = partsOf({ node, file: location.source.absoluteRef }, resolve);
    const listed = (keyword) => parts.flatMap((part) => part.node[keyword] ?? []);

    for (const name of [...(node['x-assumed'] ?? []), ...Object.keys(node['x-aliases'] ?? {})])
      if (!node.properties?.[name]) report({ message: `"${name}" is not a field of this schema.` });
    for (const name of listed('x-assumed'))
      if (listed('required').includes(name))
        report({ message: `"${name}" is assumed, so it must not be required.` });
  },
});
