import { showGame } from '../../game.js';
import { offerMoves } from '../../moves.js';

offerMoves(showGame(), 'popup');
