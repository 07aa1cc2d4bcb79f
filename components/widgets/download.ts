/** Has the browser save a file. */
export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  // A blob address would die with a toolbar popup, which closes as the download begins.
  link.href = `data:${type},${encodeURIComponent(text)}`;
  link.click();
}
