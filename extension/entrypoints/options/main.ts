import { showOptions } from '../../options/page.js';

showOptions(document.querySelector('main')!);
