// What only the members of a club need, as one download.
export { logOffAsMember } from './devices.js';
export { ClubRoom } from './room.js';
