/** Where the focus goes when the control that had it is gone. */
export const focusHome = () => document.querySelector('main');
