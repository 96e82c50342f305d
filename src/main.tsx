// First, because it sets the order of the CSS layers.
import '@/ui/theme/base.css';
import '@/ui/theme/media.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

import { showStartFailure } from '@/shell/start-failure';

import { createApp } from './app';

const root = document.getElementById('root') ?? document.body;

createApp().then(
  (app) => createRoot(root).render(<StrictMode>{app}</StrictMode>),
  (error: unknown) => showStartFailure(root, error),
);
