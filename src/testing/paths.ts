export const ORDERS = '/validation/orders/list';
export const orderPath = ({ id }: { id: number }) => `/validation/orders/${id}`;
export const IMPORT = '/validation/orders/import';
export const ORDER_LIST_CALL = /\/api\/orders\?/;

export const USERS = '/validation/users';
export const customerPath = (id: number, tab?: string) =>
  [USERS, id, tab].filter(Boolean).join('/');

export const PROJECTS = '/validation/projects';
export const projectPath = (id: number) => `${PROJECTS}/${id}`;

export const EMAILS = '/validation/communication/emails';
