const game = document.getElementById('play')!;
const query = new URLSearchParams(location.search);

game.setAttribute('server', new URL('.', location.href).href);
for (const name of ['mode', 'table']) {
  const value = query.get(name);
  if (value) game.setAttribute(name, value);
}
void customElements.whenDefined('set-game').then(() => game.focus());
