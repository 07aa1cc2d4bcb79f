import { showGame } from '../../game.js';

showGame();
