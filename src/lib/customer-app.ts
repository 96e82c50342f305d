import { getConfig } from './config';

/** A page of the app that customers use. */
export const customerAppUrl = (path: string) =>
  getConfig().customerAppUrl.replace(/\/$/, '') + path;
