export { LobbyScreen as default } from '../../lobby/LobbyScreen';
