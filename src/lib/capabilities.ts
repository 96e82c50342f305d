export const ADMINISTRATION_CAPABILITIES = [
  'administration.manage_users',
  'administration.manage_roles',
  'administration.view_logs',
] as const;

export const AREA_CAPABILITIES = [
  '{area}.users',
  '{area}.orders',
  '{area}.projects',
  '{area}.communication',
  '{area}.affiliates',
  '{area}.products',
] as const;

export const CAPABILITIES = [...ADMINISTRATION_CAPABILITIES, ...AREA_CAPABILITIES];

export type Capability = (typeof CAPABILITIES)[number];

/** Those of the capabilities, as the server names them, that the holder lacks. */
export const notHeld = (
  holder: { capabilities?: string[] } | undefined,
  capabilities: string[] = [],
) => capabilities.filter((capability) => !holder?.capabilities?.includes(capability));
