import communication from './communication.json';
import customers from './customers.json';
import invoices from './invoices.json';
import lists from './lists.json';
import orders from './orders.json';
import palette from './palette.json';
import projects from './projects.json';
import queues from './queues.json';
import shared from './shared.json';
import shell from './shell.json';
import statements from './statements.json';
import statistics from './statistics.json';

export const texts = {
  ...communication,
  ...customers,
  ...invoices,
  ...lists,
  ...orders,
  ...palette,

  ...projects,
  ...queues,
  ...shared,
  ...shell,
  ...statements,
  ...statistics,
};
