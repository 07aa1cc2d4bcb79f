import { OptionsPage } from '../../options/element.js';
import { message, namePage } from '../../page.js';

namePage(message('options'));
customElements.define('set-options', OptionsPage);
document.querySelector('main')!.append(new OptionsPage());
