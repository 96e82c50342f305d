import lists from './lists.json';
import orders from './orders.json';
import statistics from './statistics.json';

export const texts = { ...lists, ...orders, ...statistics };
