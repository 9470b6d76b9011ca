export { TournamentScreen as default } from '../../features/tournaments/TournamentScreen';
