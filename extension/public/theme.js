// Runs before the first paint, when browser.storage cannot have answered yet. page.ts leaves the note.
try {
  document.documentElement.dataset.theme = localStorage.getItem('theme') ?? 'auto';
} catch {
  // Without the note, the empty page follows the system until the game is drawn.
}
