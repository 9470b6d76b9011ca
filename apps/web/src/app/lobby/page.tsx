export { LobbyScreen as default } from '../../features/lobby/LobbyScreen';
