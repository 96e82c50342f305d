import { basename } from 'node:path';

import { assumedFields, assumedParameters, listing } from './extension-rules.js';

const VERBS =
  `accept add approve archive assign bill cancel count create delete end erase find finish get
  grant invite issue list mark match move pause prolong record refresh refund reissue reject remove
  resend restore retire retry return revoke send set sign start suspend update upload waive
  write`.split(/\s+/);

const VERB_FIRST = new RegExp(`^(${VERBS.join('|')})[A-Z][A-Za-z]*$`);

const CAPABILITIES = [
  ...['manage_users', 'manage_roles', 'view_logs'].map((name) => `administration.${name}`),
  ...['users', 'orders', 'projects', 'communication', 'affiliates', 'products'].map(
    (name) => `{area}.${name}`,
  ),
];

/** Makes a rule from a function that lists what is wrong with an operation. */
const operationRule = (findFaults) => () => ({
  Operation(operation, context) {
    for (const message of findFaults(operation, context)) context.report({ message });
  },
});

function* verbFirstId({ operationId = '' }) {
  if (!VERB_FIRST.test(operationId)) {
    yield 'The operation id must be camelCase and start with a verb that conventions.js lists.';
  }
}

function* oneArea({ tags }, { location }) {
  const area = basename(location.source.absoluteRef, '.yaml');
  if (tags?.join() !== area) yield `The only tag must be the file's name, "${area}".`;
}

function* capability({ 'x-capability': capabilities }) {
  if (!Array.isArray(capabilities)) {
    yield 'x-capability must be a list. An empty one asks for no capability.';
    return;
  }
  for (const name of capabilities) {
    if (!CAPABILITIES.includes(name)) yield `"${name}" is not a capability.`;
  }
}

function* origin(operation) {
  if (!['documented', 'assumed'].includes(operation['x-origin'])) {
    yield 'x-origin must be "documented" or "assumed".';
  }
}

function* idempotencyKey({ security, parameters = [], ...operation }, { key: method }) {
  const isNeeded = operation['x-origin'] === 'assumed' && method !== 'get' && !security;
  if (isNeeded === parameters.some(({ $ref }) => $ref?.endsWith('/IdempotencyKey'))) return;
  yield 'Every assumed write takes the IdempotencyKey parameter, and no other operation does.';
}

function* sharedErrors(operation, { parent: pathItem }) {
  const needed = {
    401: operation.security?.length !== 0,
    403: operation['x-capability']?.length > 0,
    404: pathItem.parameters !== undefined,
    422: operation.requestBody !== undefined || operation.parameters !== undefined,
    default: true,
  };
  for (const [status, isNeeded] of Object.entries(needed)) {
    const reference = operation.responses?.[status]?.$ref ?? '';
    if (isNeeded && !reference.includes('common.yaml#/responses/')) {
      yield `The ${status} response must refer to the shared one in common.yaml.`;
    }
  }
}

/** Tools compose a body's example from those of its values, so every value needs one. */
const examples = () => ({
  MediaType: {
    Schema(schema, { report }) {
      if (!schema.examples && !isSelfExplanatory(schema)) report({ message: 'Add `examples`.' });
    },
  },
  SchemaProperties(properties, { report, location }) {
    for (const [name, schema] of Object.entries(properties)) {
      const value = schema.items ?? schema;
      if (!value.$ref && !value.examples && !isSelfExplanatory(value)) {
        report({ message: 'Add `examples`.', location: location.child(name) });
      }
    }
  },
});

function isSelfExplanatory(schema) {
  const isComposed = schema.properties ?? schema.items ?? schema.allOf;
  return (
    Boolean(isComposed ?? schema.enum) || schema.type === 'boolean' || schema.format === 'binary'
  );
}

/** `validesk check` takes the ids for a read from the answers that link to it. */
function linkedReads() {
  const linked = new Set();
  const needed = [];
  return {
    Link({ operationId, parameters = {} }) {
      for (const name of Object.keys(parameters)) linked.add(`${operationId}.${name}`);
    },
    Operation({ operationId, parameters = [] }, { key, parent: pathItem, location, resolve }) {
      if (key !== 'get') return;
      for (const reference of [...(pathItem.parameters ?? []), ...parameters]) {
        const { name, required, schema } = resolve(reference).node;
        if (required && schema.$ref?.endsWith('/Id')) needed.push({ operationId, name, location });
      }
    },
    Root: {
      leave(_root, { report }) {
        for (const { operationId, name, location } of needed) {
          if (linked.has(`${operationId}.${name}`)) continue;
          report({ message: `Add a link to a list's answer that gives "${name}".`, location });
        }
      },
    },
  };
}

export default function conventions() {
  return {
    id: 'validesk',
    rules: {
      oas3: {
        'verb-first-id': operationRule(verbFirstId),
        'one-area': operationRule(oneArea),
        capability: operationRule(capability),
        origin: operationRule(origin),
        'shared-errors': operationRule(sharedErrors),
        'idempotency-key': operationRule(idempotencyKey),
        examples,
        'linked-reads': linkedReads,
        listing: operationRule(listing),
        'assumed-parameters': operationRule(assumedParameters),
        'assumed-fields': assumedFields,
      },
    },
  };
}
