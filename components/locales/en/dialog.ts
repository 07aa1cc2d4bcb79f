export const dialogText = {
  close: 'Close',
  transfer: 'Export and import',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected. Copy it from the menu or with the keyboard.',
  share: 'Share',
};
