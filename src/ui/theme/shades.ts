// Chakra's shades. Importing its tokens would bring every recipe in use into the first load.

export const BLUE = {
  100: '#dbeafe',
  300: '#a3cfff',
  400: '#60a5fa',
  500: '#3b82f6',
  600: '#2563eb',
  700: '#173da6',
  900: '#14204a',
};

export const GREEN = {
  100: '#dcfce7',
  300: '#86efac',
  400: '#4ade80',
  500: '#22c55e',
  600: '#16a34a',
  700: '#116932',
  900: '#042713',
};

export const ORANGE = {
  100: '#ffedd5',
  300: '#fdba74',
  400: '#fb923c',
  500: '#f97316',
  600: '#ea580c',
  700: '#92310a',
  900: '#3b1106',
};

export const RED = {
  100: '#fee2e2',
  300: '#fca5a5',
  400: '#f87171',
  500: '#ef4444',
  600: '#dc2626',
  700: '#991919',
  900: '#300c0c',
};

export const TEAL = {
  100: '#ccfbf1',
  300: '#5eead4',
  400: '#2dd4bf',
  500: '#14b8a6',
  600: '#0d9488',
  700: '#0c5d56',
  900: '#032726',
};
