import lists from './lists.json';
import orders from './orders.json';
import palette from './palette.json';
import statistics from './statistics.json';

export const texts = { ...lists, ...orders, ...palette, ...statistics };
