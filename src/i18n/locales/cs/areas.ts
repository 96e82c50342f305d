import lists from './lists.json';
import orders from './orders.json';
import palette from './palette.json';
import shared from './shared.json';
import shell from './shell.json';
import statistics from './statistics.json';

export const texts = { ...lists, ...orders, ...palette, ...shared, ...shell, ...statistics };
